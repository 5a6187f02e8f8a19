// Runs an interactive stage: in a window, or with --out or --replay, into files.
#pragma once

#include "stage/stage.hpp"
#include "window/app.hpp"

bool opens_window(const Stage& stage);

// The stage's controls are drawn over each frame. A recording states `world`, if there is one.
void play(const Stage& stage, const App& app, std::optional<int> world = {});

// STEM-1.EXTENSION in the current folder, or the first after it that does not exist.
std::string unused_name(const std::string& stem, const std::string& extension);
