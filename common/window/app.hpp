// An interactive program: a state that advances in fixed ticks, and a picture of that state.
#pragma once

#include <algorithm>
#include <functional>

#include "image/image.hpp"
#include "window/input.hpp"

constexpr int ticks_per_second = 60;
constexpr float tick_seconds = 1.0f / ticks_per_second;

enum class After { still, changed, quit };

struct App {
    std::function<After(const Input&)> tick;
    std::function<void(Image&)> draw;
};

// Turns real time, which comes in uneven pieces, into whole ticks. The rest is kept for later.
struct Ticker {
    double owed = 0;

    // After a long pause we give up on the lost time, or catching up would cause the next pause.
    int ticks_in(double seconds) {
        owed += std::min(seconds, 0.25) * ticks_per_second;
        const int ticks = static_cast<int>(owed);
        owed -= ticks;
        return ticks;
    }
};
