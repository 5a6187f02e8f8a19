#include "stage/stage.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <future>

#include "io/frame_folder.hpp"
#include "io/netpbm.hpp"
#include "io/sparing.hpp"
#include "stage/progress.hpp"

void Stage::still(const std::function<void(Image&)>& draw) const {
    Image frame(options.width, options.height);
    time("render_ms", [&] { draw(frame); });
    save_still(options.out, frame);
    if (!options.out_given)
        std::printf("frame: %s\n", (fs::path(options.out) / "frame.png").string().c_str());
}

void Stage::animate(const std::function<void(Image&, float)>& draw, float poster) const {
    still([&](Image& frame) { draw(frame, poster); });
    number_frames(draw);
}

void Stage::number_frames(const std::function<void(Image&, float)>& draw) const {
    remove_numbered_frames(options.out);

    // One frame is written while the next is drawn.
    std::array frames = {Image(options.width, options.height),
                         Image(options.width, options.height)};
    std::future<void> writing;
    for (int number = 0; number < options.frames; ++number) {
        Image& frame = frames[number % 2];
        draw(frame, static_cast<float>(number) / options.frames);
        if (writing.valid()) writing.get();
        writing = std::async(std::launch::async, [this, &frame, number] {
            write_file(numbered_frame(options.out, number), encode_ppm(frame));
        });
    }
    writing.get();
    if (!options.out_given)
        std::printf("animation: %s, which 'castmarch page' can play\n",
                    (fs::path(options.out) / "frames").string().c_str());
}

void Stage::time(const std::string& name, const std::function<void()>& work) const {
    using Clock = std::chrono::steady_clock;
    std::vector<double> times;
    for (int run = 0; run < options.repeat; ++run) {
        const Progress progress(name.substr(0, name.find('_')));
        const Clock::time_point start = Clock::now();
        work();
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    std::ranges::sort(times);
    if (options.stats) std::printf("%s: %.3f\n", name.c_str(), times[times.size() / 2]);
}

void Stage::report(const std::string& name, double value) const {
    if (options.stats) std::printf("%s: %.9g\n", name.c_str(), value);
}

const MapFile& Stage::map_file(const std::string& ours) const {
    if (!loaded_map) {
        const std::string file =
            options.map.empty() ? (course_folder() / ours).string() : options.map;
        loaded_map = load_map(file, options.walls);
    }
    return *loaded_map;
}

int run_stage(int argc, char** argv, std::initializer_list<Option> accepted,
              void (*run)(const Stage&), const std::string& controls) {
    const std::string name = fs::path(argv[0]).stem().string();
    return report_errors(name, [&] {
        if (const auto options = parse_options(name, argc, argv, accepted, controls)) {
            start_sparing_inputs();
            for (const std::string& input : {options->map, options->textures, options->volume,
                                             options->model, options->replay, options->world}) {
                note_input(input);
            }
            run(Stage{*options});
        }
        return 0;
    });
}
