// Our fast paths and their peers, in turn, on the same work. Arguments pick among the benchmarks.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <map>
#include <numbers>

#include "bench.hpp"
#include "io/bad_input.hpp"

double median_ms(const std::function<void()>& work, std::chrono::milliseconds least_time) {
    using Clock = std::chrono::steady_clock;
    work();
    std::vector<double> times;
    for (const auto start = Clock::now(); times.size() < 5 || Clock::now() - start < least_time;) {
        const auto before = Clock::now();
        work();
        times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - before).count());
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Table::Table(const std::string& title, const std::string& other) {
    std::printf(
        "\n| %s | Ours, ms | %s, ms | Ratio | Check |\n| --- | ---: | ---: | ---: | --- |\n",
        title.c_str(), other.c_str());
}

void Table::add(const std::string& work, double ours, double theirs, const std::string& check) {
    ratios.push_back(theirs / ours);
    std::printf("| %s | %.2f | %.2f | %.1f | %s |\n", work.c_str(), ours, theirs, theirs / ours,
                check.c_str());
    std::fflush(stdout);
}

Table::~Table() {
    double sum = 0;
    for (const double ratio : ratios) sum += std::log(ratio);
    if (ratios.size() > 1) {
        std::printf("| Geometric mean | | | **%.1f** | |\n", std::exp(sum / ratios.size()));
    }
}

Volume gyroid(int side, int periods) {
    std::vector<vec2> waves;
    for (int i = 0; i < side; ++i) {
        const double angle = 2 * std::numbers::pi * periods * (i + 0.37) / side;
        waves.emplace_back(std::sin(angle), std::cos(angle));
    }
    return sample_volume(ivec3(side), [&](ivec3 p) {
        return waves[p.x].x * waves[p.y].y + waves[p.y].x * waves[p.z].y +
               waves[p.z].x * waves[p.x].y;
    });
}

int main(int argc, char** argv) {
    return report_errors("bench", [&] {
        const std::map<std::string, void (*)()> all = {{"triangles", bench_triangles},
                                                       {"cubes", bench_cubes},
                                                       {"rays", bench_rays},
                                                       {"worlds", bench_worlds}};
        std::vector<std::string> names(argv + 1, argv + argc);
        if (names.empty()) names = {"triangles", "cubes", "rays", "worlds"};
        for (const std::string& name : names) {
            if (!all.contains(name)) {
                throw BadInput("usage: ./course bench [triangles] [cubes] [rays] [worlds]");
            }
            all.at(name)();
        }
        return 0;
    });
}
