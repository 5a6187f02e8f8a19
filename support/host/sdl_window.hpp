// The host that opens a window, with what every interactive stage has: mouse, screenshots and
// recording.
#pragma once

#include "stage/play.hpp"

// Returns when the window has been closed.
void play_in_window(const Options& options, const Session& session);
