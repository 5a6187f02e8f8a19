// Opens the window, and adds what every interactive stage has: mouse, screenshots and recording.
#pragma once

#include "stage/stage.hpp"
#include "window/app.hpp"

void play_in_window(const Stage& stage, const App& app, std::optional<int> world);
