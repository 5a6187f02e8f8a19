// run_stage() for a stage that is linked with the memory host. Its one argument is the stage's
// name.
#include <iostream>

#include "castmarch/render.hpp"
#include "host/memory.hpp"
#include "io/image_file.hpp"
#include "io/replay_file.hpp"

namespace {

bool check(const Image& frame, const Image& expected, const std::string& what) {
    if (frame.pixels != expected.pixels) std::cerr << "the frame is not " << what << "\n";
    return frame.pixels == expected.pixels;
}

}  // namespace

int run_stage(int, char** argv, std::initializer_list<Option>, void (*run)(const Stage&),
              const std::string& controls) {
    const Course course;
    const StageFolder& stage = course.stage(argv[1]);
    const ScratchFolder scratch;
    Options options;
    options.controls = controls;
    options.out = scratch.path.string();  // the export stage writes a model
    MemoryHost host(options, run);
    if (!check(host.frame, load_image(stage.reference()), "the reference")) return 1;
    if (!host.session) return 0;

    const std::string replay = (scratch.path / "replay.txt").string();
    write_file(replay, "castmarch-replay 2\n1 2\n20 w look 3 1\n1 space f\n5 d\nend\n");
    host.play(load_replay(replay).inputs);
    return check(host.frame, render_still(stage, {"--replay", replay}),
                 "the file host's, after a replay")
               ? 0
               : 1;
}
