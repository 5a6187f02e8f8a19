#include "stage/play.hpp"

#include "io/file.hpp"
#include "io/replay_file.hpp"
#include "scenes/sketch.hpp"
#include "stage/play_in_window.hpp"

namespace {

// With --stats, every tick is drawn and timed, as in a window that never waits.
void play_into_files(const Stage& stage, const App& app) {
    const std::vector<Input> inputs = stage.options.replay.empty()
                                          ? std::vector<Input>()
                                          : load_replay(stage.options.replay).inputs;
    std::vector<double> times;
    std::size_t done = 0;
    const auto advance = [&](Image& frame, float progress) {
        for (; done < static_cast<std::size_t>(static_cast<double>(progress) * inputs.size());
             ++done) {
            const double start = seconds_now();
            if (app.tick(inputs[done]) == After::quit) done = inputs.size();
            if (!stage.options.stats) continue;
            app.draw(frame);
            times.push_back((seconds_now() - start) * 1000);
        }
    };
    if (!inputs.empty()) {
        stage.number_frames([&](Image& frame, float progress) {
            advance(frame, progress);
            app.draw(frame);
        });
    }
    Image last(stage.options.width, stage.options.height);
    advance(last, 1);
    stage.still(app.draw);
    if (times.empty()) return;
    std::ranges::sort(times);
    stage.report("median_frame_ms", std::round(times[times.size() / 2] * 100) / 100);
    stage.report("p99_frame_ms", std::round(times[times.size() * 99 / 100] * 100) / 100);
}

}  // namespace

bool opens_window(const Stage& stage) {
    return !stage.options.out_given && stage.options.replay.empty();
}

std::string unused_name(const std::string& stem, const std::string& extension) {
    for (int number = 1;; ++number) {
        const std::string name = stem + "-" + std::to_string(number) + extension;
        if (!fs::exists(name)) return name;
    }
}

void play(const Stage& stage, const App& app, std::optional<int> world) {
    const auto draw = [&](Image& frame) {
        app.draw(frame);
        if (!stage.options.screensaver) {
            draw_footer(frame, {stage.options.controls, window_controls});
        }
    };
    if (!opens_window(stage) && !stage.options.record.empty()) {
        throw BadInput("--record needs the window, so leave out --out and --replay");
    }
    opens_window(stage) ? play_in_window(stage, {app.tick, draw}, world)
                        : play_into_files(stage, {app.tick, draw});
}
