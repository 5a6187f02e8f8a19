// STL, for a printer: z is up, and a scene that knows its unit is in millimetres.
#pragma once

#include "io/exports/scene.hpp"

// In binary, unless the scene lies so far out that its floats would be too coarse.
ExportFiles export_stl(const ExportScene& scene, const std::string& name);
