// COLLADA, FBX, 3MF and the many other formats that Assimp reads.
#pragma once

#include "io/models/source.hpp"

void read_other_format(SourceModel& model);

bool is_other_format(const std::string& extension);
