// --export: a scene into a file, in the format that the extension names.
#pragma once

#include "io/exports/scene.hpp"
#include "io/loaded_model.hpp"
#include "stage/stage.hpp"

// A scene of one node.
ExportScene scene_of(ModelFile model);

// A node for each part that has triangles.
Scene scene_of_parts(const Model& model);

// The file and those beside it are written whole, or not at all.
void export_scene(const Stage& stage, const ExportScene& scene, const std::string& file);

void export_if_asked(const Stage& stage, const Scene& scene);
void export_if_asked(const Stage& stage, const Model& model);

// That of --export, or else model.glb in the output folder. If an input or another program's file
// has that name, it is model-1.glb, and so on.
std::string choose_export_file(const Stage& stage);
