// The files that a model names: its materials, textures and buffers.
#pragma once

#include "io/file.hpp"

// Models name them by paths from other people's machines: in any letter case, with either slash, or
// escaped like a web address. If nothing fits, the result is the name as it stands, in `folder`.
fs::path find_companion(const fs::path& folder, std::string name);
