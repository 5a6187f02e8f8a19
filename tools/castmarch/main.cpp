// The castmarch command: its subcommands and their arguments.
#include <CLI/CLI.hpp>

#include "castmarch/check/check.hpp"
#include "castmarch/check/exercise.hpp"
#include "castmarch/check/grade.hpp"
#include "castmarch/compare/compare.hpp"
#include "castmarch/edits.hpp"
#include "castmarch/kit/kit.hpp"
#include "castmarch/listings.hpp"
#include "castmarch/page.hpp"
#include "castmarch/refresh.hpp"
#include "castmarch/render.hpp"
#include "castmarch/renumber.hpp"
#include "castmarch/steps.hpp"

namespace {

// The subcommands share these, and each sets the exit status when it has run.
struct Request {
    Course course;
    Arguments names;
    RefreshOptions refreshing;
    bool trusts = false;
    std::string out;
    Allowance allowance;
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

    CLI::App* attempt =
        app.add_subcommand("try", "render a lesson's \"try this\" edit, leaving your files alone");
    attempt->add_option("STAGE", r.names, "and then the edit; without one, they are listed")
        ->required()
        ->expected(1, 2);
    attempt->add_option("--out", r.out, "default out/NN-name/try-EDIT");
    attempt->callback([&] {
        try_edit(r.course, r.course.stage(r.names[0]), r.names.size() == 2 ? r.names[1] : "",
                 r.out);
    });

    CLI::App* update = app.add_subcommand(
        "refresh", "for authors: regenerate excerpts, diffs, frames and the index");
    update->add_option("STAGE", r.names, "redraw the pictures of only these");
    update->add_flag("--check", r.refreshing.check_only, "name what is stale, and change nothing");
    update->add_flag("--edits", r.refreshing.with_edits,
                     "also build and run each \"try this\" edit");
    update->add_flag("--exercises", r.refreshing.with_exercises,
                     "also run each exercise's solutions and mistakes");
    update->callback([&] { r.status = refresh(r.course, r.stages(), r.refreshing); });

    // ./course refresh calls this one before it builds.
    app.add_subcommand("renumber", "")->group("")->callback([&] { renumber_folders(r.course); });
}

void show_page(const Course& course) {
    const fs::path page = write_page(course, "out");
    std::cout << "Open " << page.string() << " in a browser.\n";
}

void add_practice_commands(CLI::App& app, Request& r) {
    CLI::App* judge =
        app.add_subcommand("compare", "judge frame A against B, and name the mistake");
    judge->add_option("FRAMES", r.names, "A and B: pictures, folders of frames, or stages")
        ->required()
        ->expected(2);
    judge->add_option("--tolerance", r.allowance.tolerance, "how far off a channel may be")
        ->check(CLI::Range(0, 255));
    judge->add_option("--max-pixels", r.allowance.max_pixels, "how many pixels may be further off")
        ->check(CLI::Range(0, 1 << 30));
    judge->add_option("--out", r.out, "write A, B and a heat map to this .png or .ppm");
    judge->callback(
        [&] { r.status = compare(r.course, r.names[0], r.names[1], r.allowance, r.out); });

    CLI::App* exercise = app.add_subcommand(
        "exercise", "make a project in which a stage's key function is yours to write");
    exercise->add_option("STAGE", r.names)->required()->expected(1);
    exercise->add_option("--out", r.out, "a new folder; default exercises/NN-name");
    exercise->callback([&] {
        const StageFolder& stage = r.course.stage(r.names[0]);
        write_exercise(r.course, stage, r.out.empty() ? exercise_folder(stage) : fs::path(r.out));
    });

    CLI::App* check = app.add_subcommand("check", "judge an exercise, and say what is wrong");
    check->add_option("DIR", r.names)->required()->expected(1);
    check->callback([&] { r.status = check_exercise(r.course, r.names[0]); });

    CLI::App* many =
        app.add_subcommand("grade", "judge many hand-ins, each isolated, and print CSV");
    many->add_option("STAGE", r.names, "and then the folders")->required()->expected(2, -1);
    many->add_flag("--trust", r.trusts, "run the students' code with your own rights");
    many->callback([&] {
        grade(r.course, r.course.stage(r.names[0]), {r.names.begin() + 1, r.names.end()},
              r.trusts ? Trust::full : Trust::none);
    });

    CLI::App* kit =
        app.add_subcommand("kit", "write what it takes to draw a stage's frame in any language");
    kit->add_option("STAGE", r.names)->required()->expected(1);
    kit->add_option("--out", r.out, "a new folder; default kits/NN-name");
    kit->callback([&] {
        const StageFolder& stage = r.course.stage(r.names[0]);
        write_kit(r.course, stage, r.out.empty() ? "kits/" + stage.numbered() : r.out);
    });

    CLI::App* steps =
        app.add_subcommand("steps", "write a git repository with one commit for each stage");
    steps->add_option("DIR", r.names, "a new folder")->required()->expected(1);
    steps->callback([&] { write_steps(r.course, r.names[0]); });

    app.add_subcommand("page", "rewrite out/index.html from what is in out/")->callback([&] {
        show_page(r.course);
    });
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
    add_practice_commands(app, request);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        return app.exit(help);
    }
    if (app.got_subcommand("run")) throw BadInput("usage: castmarch run STAGE [OPTIONS]");
    if (app.get_subcommands().empty()) {
        request.status = render_course(request.course, "out");
        if (request.status == 0) show_page(request.course);
    }
    return request.status;
}

}  // namespace

int main(int argc, char** argv) {
    return report_errors("castmarch", [&] { return run(argc, argv); });
}
