// The model of --model, or else the course's own.
#pragma once

#include "io/model_file.hpp"
#include "raster/viewpoint.hpp"
#include "stage/stage.hpp"

// --textures dresses a model that names no texture. What is missing or left out goes to standard
// error.
ModelFile choose_model(const Stage& stage, const std::string& file);

// A three-quarter view of all of it, with whatever --eye and --target change.
Viewpoint view_of(const Stage& stage, const ModelFile& model, ivec2 frame_size);
