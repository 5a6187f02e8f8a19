// The model of --model, or else the course's own, and how it is shown.
#pragma once

#include "geometry/model.hpp"
#include "raster/viewpoint.hpp"
#include "stage/stage.hpp"

// --textures dresses the parts that have no texture, if the model names none at all.
Model choose_model(const Stage& stage, const std::string& file);

// A three-quarter view of all of it, with whatever --eye and --target change.
Viewpoint view_of(const Stage& stage, const Model& model, ivec2 frame_size);

// Draws a model over the backdrop that the image already has.
using DrawModel = std::function<void(Image&, const Model&, const Viewpoint&)>;

// Saves the still frame of one model, and reports on it.
void show_model(const Stage& stage, const Model& model, const DrawModel& draw);

// The same for --model, or a sheet of thumbnails if that is a folder.
void show_chosen_models(const Stage& stage, const DrawModel& draw);
