// Models in any format that Assimp reads.
#pragma once

#include <string>

#include "geometry/model.hpp"

// Each part is where its nodes put it, in triangles, with finite coordinates. A texture that cannot
// be read is named on standard error and left out.
Model load_model(const std::string& file);

// The model files in a folder, by name.
std::vector<std::string> model_files_in(const std::string& folder);

// glTF's colours are amounts of light, while ours are what a screen is sent.
vec3 to_linear(vec3 color);
