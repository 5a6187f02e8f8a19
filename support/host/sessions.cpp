// Plays an interactive stage: in a window, or from a recording into files.
#include <cmath>

#include "host/extras.hpp"
#include "host/files.hpp"
#include "host/sdl_window.hpp"
#include "io/replay_file.hpp"

namespace {

// With --stats, every tick is drawn and timed, as in a window that never waits.
void replay_into_files(const Options& options, const App& app) {
    const std::vector<Input> inputs =
        options.replay.empty() ? std::vector<Input>() : load_replay(options.replay).inputs;
    std::vector<double> times;
    std::size_t done = 0;
    const auto advance = [&](Image& frame, float progress) {
        const auto tick = [&] {
            if (app.tick(inputs[done]) == After::quit) done = inputs.size();
            if (options.stats) app.draw(frame);
        };
        for (; done < static_cast<std::size_t>(static_cast<double>(progress) * inputs.size());
             ++done) {
            options.stats ? times.push_back(milliseconds_for(tick)) : tick();
        }
    };
    if (!inputs.empty()) {
        write_numbered_frames(options, [&](Image& frame, float progress) {
            advance(frame, progress);
            app.draw(frame);
        });
    }
    Image last(options.width, options.height);
    advance(last, 1);
    write_still(options, app.draw);
    if (times.empty()) return;
    std::ranges::sort(times);
    report(options, "median_frame_ms", std::round(times[times.size() / 2] * 100) / 100);
    report(options, "p99_frame_ms", std::round(times[times.size() * 99 / 100] * 100) / 100);
}

}  // namespace

void play_to_the_end(const Stage& stage, const Session& session) {
    stage.host.has_player ? play_in_window(stage.options, session)
                          : replay_into_files(stage.options, session.app);
    session.finish();
}
