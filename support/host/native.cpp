// Runs a stage from the command line: into files, or in a window.
#include "host/command_line.hpp"
#include "host/extras.hpp"
#include "host/files.hpp"
#include "io/file.hpp"
#include "io/sparing.hpp"

namespace {

void host_stage(const Options& options, void (*run)(const Stage&)) {
    start_sparing_inputs();
    for (const std::string& input : {options.map, options.textures, options.volume, options.model,
                                     options.replay, options.world}) {
        note_input(input);
    }
    Stage stage{options, file_host(options)};
    stage.host.has_player = !options.out_given && options.replay.empty();
    if (!stage.host.has_player && !options.record.empty()) {
        throw BadInput("--record needs the window, so leave out --out and --replay");
    }
    std::shared_ptr<const Session> session;
    stage.host.play = [&](const std::shared_ptr<const Session>& given) { session = given; };
    run(stage);
    if (session) play_to_the_end(stage, *session);
}

}  // namespace

// Bad input ends the stage with one line and status 2.
int run_stage(int argc, char** argv, std::initializer_list<Option> accepted,
              void (*run)(const Stage&), const std::string& controls) {
    const std::string name = fs::path(argv[0]).stem().string();
    return report_errors(name, [&] {
        if (const auto options = parse_options(name, argc, argv, accepted, controls)) {
            with_threads(options->threads, [&] { host_stage(*options, run); });
        }
        return 0;
    });
}
