#include "host/command_line.hpp"

#include <CLI/CLI.hpp>

#include "io/bad_input.hpp"
#include "io/netpbm.hpp"
#include "io/text.hpp"

namespace {

using Text = const std::string&;

// Each of these throws what it expected; `add` puts the option's name and value in front.

int whole_number(std::string_view text, int least, int most) {
    const std::optional<long long> number = parse_integer(text);
    if (number && *number >= least && *number <= most) return static_cast<int>(*number);
    throw BadInput("a whole number from " + std::to_string(least) + " to " + std::to_string(most));
}

double real_number(std::string_view text, double least, double most) {
    const std::optional<double> number = parse_number(text);
    if (number && *number >= least && *number <= most) return *number;
    throw BadInput("a number from " + number_text(least) + " to " + number_text(most));
}

Options::Triple triple(Text text) {
    const auto fields = split(text, ",");
    if (fields.size() != 3) throw BadInput("three numbers with commas between them");
    return {real_number(fields[0], -1e9, 1e9), real_number(fields[1], -1e9, 1e9),
            real_number(fields[2], -1e9, 1e9)};
}

std::string export_name(Text text) {
    const std::string type = extension_of(text);
    if (type == ".glb" || type == ".obj" || type == ".stl" || type == ".dae") return text;
    throw BadInput("a name that ends in .glb, .obj, .stl or .dae");
}

char axis_name(Text text) {
    const std::string axis = lower_case(text);
    if (axis == "x" || axis == "y" || axis == "z") return axis[0];
    throw BadInput("x, y or z");
}

void read_size(Options& options, Text text) {
    const auto sides = split(text, "xX");
    if (sides.size() != 2) throw BadInput("WIDTHxHEIGHT, such as 640x480");
    options.width = whole_number(sides[0], 1, largest_side);
    options.height = whole_number(sides[1], 1, largest_side);
}

void add(CLI::App& app, Text name, Text value, Text help, const std::function<void(Text)>& store) {
    const auto checked = [=](Text text) {
        try {
            if (text.empty()) throw BadInput(value);
            store(text);
        } catch (const BadInput& expected) {
            throw BadInput(name + " '" + text + "': expected " + expected.what());
        }
    };
    app.add_option_function<std::string>(name, checked, help)
        ->type_name(value)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void add_scan_options(CLI::App& app, Options& o) {
    add(app, "--volume", "FILE", "a scan: NRRD, NIfTI, raw, or a folder of DICOM",
        [&](Text t) { o.volume = t; });
    add(app, "--series", "N", "which of a DICOM folder's scans",
        [&](Text t) { o.series = whole_number(t, 1, 1'000'000); });
    add(app, "--inside", "above|below", "which side of the level is inside; default above",
        [&](Text text) {
            o.inside_is_below = lower_case(text) == "below";
            if (!o.inside_is_below && lower_case(text) != "above") throw BadInput("above or below");
        });
}

void add_model_options(CLI::App& app, Options& o) {
    add(app, "--model", "FILE", "OBJ, STL, PLY, glTF, COLLADA and more",
        [&](Text t) { o.model = t; });
    add(app, "--model-up", "x|y|z", "its up axis, perhaps after a minus; default by its format",
        [&](Text text) {
            const std::string sign = text.starts_with('-') ? "-" : "";
            o.model_up = sign + axis_name(text.substr(sign.size()));
        });
    add(app, "--textures", "FILE", "a picture for a model that names none",
        [&](Text t) { o.textures = t; });
}

void add(CLI::App& app, Options& o, Option option) {
    switch (option) {
        case Option::frames:
            return add(app, "--frames", "N", "how many frames/00000.ppm and on; default 36",
                       [&](Text text) { o.frames = whole_number(text, 1, 100'000); });
        case Option::map:
            add(app, "--map", "FILE", "your own map: .txt, .map, .csv, .cub or a picture",
                [&](Text text) { o.map = text; });
            return add(app, "--walls", "CHARS", "the characters or tile numbers that are walls",
                       [&](Text text) { o.walls = text; });
        case Option::pose:
            return add(app, "--pose", "X,Y,DEGREES", "where the player stands and looks",
                       [&](Text text) { o.pose = triple(text); });
        case Option::fov:
            return add(app, "--fov", "DEGREES", "the horizontal field of view; default 60",
                       [&](Text text) { o.fov = static_cast<float>(real_number(text, 1, 179)); });
        case Option::textures:
            add(app, "--textures", "FILE", "your own picture of square tiles",
                [&](Text text) { o.textures = text; });
            return add(app, "--tile", "N", "a tile's side, if the picture does not show it",
                       [&](Text text) { o.tile = whole_number(text, 1, largest_side); });
        case Option::camera:
            add(app, "--eye", "X,Y,Z", "where the camera is", [&](Text t) { o.eye = triple(t); });
            return add(app, "--target", "X,Y,Z", "the point that the camera looks at",
                       [&](Text text) { o.target = triple(text); });
        case Option::seed:
            return add(app, "--seed", "N", "picks another random world; default 1",
                       [&](Text text) { o.seed = whole_number(text, 0, 2'147'483'647); });
        case Option::iso:
            return add(app, "--iso", "VALUE", "the level: samples at or above it are inside",
                       [&](Text text) { o.iso = real_number(text, -3e38, 3e38); });
        case Option::volume:
            return add_scan_options(app, o);
        case Option::model:
            return add_model_options(app, o);
        case Option::threads:
            return add(app, "--threads", "N", "how many workers; default one per core",
                       [&](Text t) { o.threads = whole_number(t, 1, 256); });
        case Option::window:
            add(app, "--replay", "FILE", "play recorded input into frames, with no window",
                [&](Text t) { o.replay = t; });
            return add(app, "--record", "FILE", "save your input to a new file",
                       [&](Text t) { o.record = t; });
        case Option::world:
            return add(app, "--world", "FILE", "where the world is kept; default world.txt",
                       [&](Text t) { o.world = t; });
        case Option::screensaver:
            app.add_flag("--screensaver", o.screensaver,
                         "fly over endless islands until any input");
            return;
        case Option::cull:
            app.add_flag("--cull", o.cull, "leave out the backs of triangles");
            return;
        case Option::exporting:
            add(app, "--export", "FILE", "write the mesh: .glb, .obj, .stl or .dae",
                [&](Text t) { o.export_file = export_name(t); });
            return add(app, "--up", "x|y|z", "the up axis of a .dae file; default y",
                       [&](Text t) { o.up = axis_name(t); });
    }
}

}  // namespace

std::optional<Options> parse_options(const std::string& stage, int argc, const char* const* argv,
                                     std::initializer_list<Option> accepted,
                                     const std::string& controls) {
    Options options;
    options.controls = controls;
    options.out = "out/" + stage;
    CLI::App app("Renders stage " + stage + " of castmarch.", stage);
    app.allow_extras();
    if (!controls.empty()) {
        app.footer("Opens a window, unless --out or --replay is given.\n" + controls + "\n" +
                   window_controls);
    }
    add(app, "--out", "DIR", "receives frame.ppm and frame.png; default " + options.out,
        [&](Text text) { options.out = text; });
    add(app, "--size", "WxH", "default 1024x512", [&](Text text) { read_size(options, text); });
    for (const Option option : accepted) add(app, options, option);
    app.add_flag("--stats", options.stats, "print times and counts");
    add(app, "--repeat", "N", "times are medians of N runs",
        [&](Text text) { options.repeat = whole_number(text, 1, 100'000); });
    try {
        app.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        std::cout << app.help();
        return std::nullopt;
    }
    if (!app.remaining().empty()) {
        throw BadInput(app.remaining()[0] + " is not an option of this stage; see --help");
    }
    options.out_given = app.count("--out") > 0;
    if (!options.model.empty() && !options.volume.empty()) {
        throw BadInput("give --model or --volume, not both");
    }
    return options;
}
