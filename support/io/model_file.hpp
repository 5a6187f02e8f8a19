// Models from files. docs/scans-and-models.md lists the formats.
#pragma once

#include "io/loaded_model.hpp"

// The axis that points up, as "x", "y" or "z", perhaps after a minus. If it is empty, the format
// says.
ModelFile load_model(const std::string& file, const std::string& up = "");

// The model files in a folder, by name.
std::vector<std::string> model_files_in(const std::string& folder);
