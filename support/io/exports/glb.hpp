// Binary glTF, written by tinygltf. It is always in metres.
#pragma once

#include "io/exports/scene.hpp"

ExportFiles export_glb(const ExportScene& scene, const std::string& name);
