#include "host/files.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <future>

#include "host/progress.hpp"
#include "io/frame_folder.hpp"
#include "io/netpbm.hpp"

double milliseconds_for(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

void report(const Options& options, const std::string& name, double value) {
    if (options.stats) std::printf("%s: %.9g\n", name.c_str(), value);
}

static void report_time(const Options& options, const std::string& name, const Work& work) {
    std::vector<double> times;
    for (int run = 0; run < options.repeat; ++run) {
        const Progress progress(name.substr(0, name.find('_')));
        times.push_back(milliseconds_for(work));
    }
    std::ranges::sort(times);
    if (options.stats) std::printf("%s: %.3f\n", name.c_str(), times[times.size() / 2]);
}

void write_still(const Options& options, const Draw& draw) {
    Image frame(options.width, options.height);
    report_time(options, "render_ms", [&] { draw(frame); });
    save_still(options.out, frame);
    if (!options.out_given)
        std::printf("frame: %s\n", (fs::path(options.out) / "frame.png").string().c_str());
}

// One frame is written while the next is drawn.
void write_numbered_frames(const Options& options, const DrawMoment& draw) {
    remove_numbered_frames(options.out);
    std::array frames = {Image(options.width, options.height),
                         Image(options.width, options.height)};
    std::future<void> writing;
    for (int number = 0; number < options.frames; ++number) {
        Image& frame = frames[number % 2];
        draw(frame, static_cast<float>(number) / options.frames);
        if (writing.valid()) writing.get();
        writing = std::async(std::launch::async, [&options, &frame, number] {
            write_file(numbered_frame(options.out, number), encode_ppm(frame));
        });
    }
    writing.get();
    if (!options.out_given) {
        std::printf("animation: %s, which 'castmarch page' can play\n",
                    (fs::path(options.out) / "frames").string().c_str());
    }
}

Host file_host(const Options& options) {
    Host host;
    host.still = [options](const Draw& draw) { write_still(options, draw); };
    host.animate = [options](const DrawMoment& draw, float poster) {
        write_still(options, [&](Image& frame) { draw(frame, poster); });
        write_numbered_frames(options, draw);
    };
    host.time = [options](const std::string& name, const Work& work) {
        report_time(options, name, work);
    };
    host.report = [options](const std::string& name, double value) {
        report(options, name, value);
    };
    host.wait_for = [](const std::string& doing, const Work& work) {
        const Progress progress(doing);
        work();
    };
    return host;
}
