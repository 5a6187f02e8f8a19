// What the benchmarks share.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

#include "march/volume.hpp"

// The median of some runs, after a warm-up, in milliseconds.
double median_ms(const std::function<void()>& work,
                 std::chrono::milliseconds least_time = std::chrono::milliseconds(500));

// A table of our times beside another's. It ends with the geometric mean of the ratios.
struct Table {
    std::vector<double> ratios;

    Table(const std::string& title, const std::string& other);
    void add(const std::string& work, double ours, double theirs, const std::string& check);
    ~Table();
};

// sin x cos y + sin y cos z + sin z cos x, which is 0 on a surface that fills space evenly.
Volume gyroid(int side, int periods);

void bench_triangles();
void bench_cubes();
void bench_rays();
void bench_worlds();
