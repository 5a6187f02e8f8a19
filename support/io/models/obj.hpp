// Wavefront OBJ and its materials, parsed by tinyobjloader.
#pragma once

#include "io/models/source.hpp"

void read_obj(SourceModel& model);
