// Binary glTF, OBJ and binary STL, written by Assimp.
#pragma once

#include "io/export_scene.hpp"

// `type` is ".glb", ".obj" or ".stl". The main file is the one called `name`.
ExportFiles export_with_assimp(const ExportScene& scene, const std::string& type,
                               const std::string& name);
