// The frame of a stage that draws models: one of them, or a folder's as a sheet of thumbnails.
#pragma once

#include "stage/choose_model.hpp"

// Draws a model over the backdrop that the image already has.
using DrawModel = std::function<void(Image&, const Model&, const Viewpoint&)>;

// Saves the still frame of one model, and reports on it.
void show_model(const Stage& stage, const ModelFile& model, const DrawModel& draw);

// The same for --model, or a sheet if that is a folder.
void show_chosen_models(const Stage& stage, const DrawModel& draw);
