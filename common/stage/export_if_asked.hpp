// --export for the stages whose scene is made in code.
#pragma once

#include "geometry/scene.hpp"
#include "stage/stage.hpp"

void export_if_asked(const Stage& stage, const Scene& scene);

void export_if_asked(const Stage& stage, const Model& model);

// A node for each part that has triangles.
Scene scene_of_parts(const Model& model);
