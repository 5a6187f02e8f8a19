// The castmarch command: its subcommands and their arguments.
#include <CLI/CLI.hpp>

#include "castmarch/listings.hpp"
#include "castmarch/refresh.hpp"
#include "castmarch/render.hpp"

namespace {

// The subcommands share these, and each sets the exit status when it has run.
struct Request {
    Course course;
    Arguments names;
    bool check_only = false;
    int status = 0;

    // Those named, or all of them.
    std::vector<StageFolder> stages() const {
        std::vector<StageFolder> named;
        for (const std::string& name : names) named.push_back(course.stage(name));
        return named.empty() ? course.stages : named;
    }
};

void add_stage_commands(CLI::App& app, Request& r) {
    CLI::App* list = app.add_subcommand("list", "one line for each stage");
    list->add_option("STAGE", r.names, "only these");
    list->callback([&] { print_stages(r.stages()); });

    CLI::App* run = app.add_subcommand("run", "render one stage: run STAGE [OPTIONS]");
    run->add_option("STAGE", r.names,
                    "such as 8, 08, fisheye or 08-fisheye; add --help for its options")
        ->required();

    CLI::App* diff =
        app.add_subcommand("diff", "the code that a stage changes, or from one stage to another");
    diff->add_option("STAGE", r.names)->required()->expected(1, 2);
    diff->callback([&] { print_diff(r.course, r.names); });

    CLI::App* update = app.add_subcommand(
        "refresh", "for authors: regenerate excerpts, diffs, frames and the index");
    update->add_option("STAGE", r.names, "redraw the pictures of only these");
    update->add_flag("--check", r.check_only, "name what is stale, and change nothing");
    update->callback([&] { r.status = refresh(r.course, r.stages(), r.check_only); });
}

int run(int argc, char** argv) {
    Request request;
    // Everything after "run STAGE" belongs to the stage, --help included.
    if (argc >= 3 && argv[1] == std::string("run") && argv[2][0] != '-') {
        return render_stage(request.course.stage(argv[2]), {argv + 3, argv + argc});
    }
    CLI::App app(
        "A course in software rendering. With no subcommand, renders every stage into out/.",
        "castmarch");
    app.require_subcommand(0, 1);
    add_stage_commands(app, request);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        return app.exit(help);
    }
    if (app.got_subcommand("run")) throw BadInput("usage: castmarch run STAGE [OPTIONS]");
    if (app.get_subcommands().empty()) {
        request.status = render_course(request.course, "out");
    }
    return request.status;
}

}  // namespace

int main(int argc, char** argv) {
    return report_errors("castmarch", [&] { return run(argc, argv); });
}
