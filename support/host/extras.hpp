// What the native host needs a library for. Each has two bodies, and cmake/sources.cmake links a
// stage with the one that its options call for, so that no other stage needs that library.
#pragma once

#include "stage/stage.hpp"

// In sessions.cpp, or no_sessions.cpp.
void play_to_the_end(const Stage& stage, const Session& session);

// In tbb_threads.cpp, or one_thread.cpp. Parallel loops within `work` use that many threads.
void with_threads(std::optional<int> count, const Work& work);
