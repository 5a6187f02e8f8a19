// Recorded input: one Input for each tick. docs/window.md describes the format.
#pragma once

#include <string>
#include <vector>

#include "window/input.hpp"

std::vector<Input> load_replay(const std::string& file);
void save_replay(const std::string& file, const std::vector<Input>& inputs);
