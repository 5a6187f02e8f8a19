// The fast raycasters against the doors stage, through the programs that users run.
#include "bench.hpp"
#include "castmarch/render.hpp"
#include "io/text.hpp"
#include "scenes/noise.hpp"

void bench_rays() {
    const ScratchFolder scratch;
    std::string maze;
    for (int y = 0; y < 512; ++y, maze += '\n') {
        for (int x = 0; x < 512; ++x) {
            maze +=
                (x % 2 == 0 && y % 2 == 0) || ((x + y) % 2 == 1 && random_at({x, y, 0}, 1) > 0.1f)
                    ? '#'
                    : '.';
        }
    }
    write_file(scratch.path / "maze.txt", maze);

    Table table("Raycaster", "doors");
    const auto race = [&](const std::string& name, const std::string& stage,
                          const Arguments& options) {
        const auto render_ms = [&](const std::string& program) {
            Arguments words = {program_of(Course().stage(program)).string(),
                               "--stats",
                               "--repeat",
                               "61",
                               "--frames",
                               "1",
                               "--out",
                               program};
            words.insert(words.end(), options.begin(), options.end());
            run_command({words, scratch.path, scratch.path / "log"});
            return parse_number(trim(split(read_file(scratch.path / "log"), ":").at(1), " \n"))
                .value();
        };
        const double ours = render_ms(stage);
        const double plain = render_ms("doors");
        const bool same = read_file(scratch.path / stage / "frame.ppm") ==
                          read_file(scratch.path / "doors/frame.ppm");
        table.add(name, ours, plain, same ? "identical" : "DIFFERENT");
    };
    race("threads, 1920x1080", "threads", {"--size", "1920x1080"});
    for (const std::string size : {"1920x1080", "640x480", "3840x2160"}) {
        race("fast-rays, " + size, "fast-rays", {"--size", size});
    }
    race("fast-rays, 1920x1080, 512x512 maze", "fast-rays",
         {"--size", "1920x1080", "--map", "maze.txt"});
    table.ratios.clear();  // their mean would mean nothing
}
