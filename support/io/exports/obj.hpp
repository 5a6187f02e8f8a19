// Wavefront OBJ, with its materials and textures beside it. Its numbers are the scene's own.
#pragma once

#include "io/exports/scene.hpp"

ExportFiles export_obj(const ExportScene& scene, const std::string& name);
