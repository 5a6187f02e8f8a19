// glTF 2.0, as .gltf or .glb, parsed by tinygltf.
#pragma once

#include "io/models/source.hpp"

void read_gltf(SourceModel& model);
