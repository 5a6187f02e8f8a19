// --export: a scene into a file, in the format that the extension names.
#pragma once

#include "io/export_scene.hpp"
#include "stage/stage.hpp"

// A scene of one node.
ExportScene scene_of(Model model);

// The file and those beside it are written whole, or not at all.
void export_scene(const Stage& stage, const ExportScene& scene, const std::string& file);

// What a reader of that file must still do to stand the scene upright.
mat4 left_to_reader(const ExportScene& scene, const std::string& file);
