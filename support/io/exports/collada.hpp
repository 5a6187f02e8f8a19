// COLLADA 1.4.1. Assimp's own output fails the schema, so we write it with pugixml.
#pragma once

#include "io/exports/scene.hpp"

// `up` is 'x', 'y' or 'z'. The main file is the one called `name`.
ExportFiles export_collada(const ExportScene& scene, char up, const std::string& name);
