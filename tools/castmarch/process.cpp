#include "castmarch/process.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <random>
#include <thread>

void on_every_core(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers;
    for (unsigned n = 0; n < std::max(std::thread::hardware_concurrency(), 1U); ++n) {
        workers.push_back(std::async(std::launch::async, [&] {
            for (std::size_t i = next++; i < count; i = next++) work(i);
        }));
    }
    for (std::future<void>& worker : workers) worker.get();
}

ScratchFolder::ScratchFolder(const fs::path& parent) {
    do {
        path = parent / ("castmarch-" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path));
    fs::permissions(path, fs::perms::owner_all);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}
