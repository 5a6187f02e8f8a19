// From the scene that Assimp has read to our Model.
#pragma once

#include "geometry/model.hpp"
#include "io/file.hpp"

struct aiScene;

// `file` is where it came from: textures are looked for beside it.
Model import_scene(const aiScene& scene, const fs::path& file);
