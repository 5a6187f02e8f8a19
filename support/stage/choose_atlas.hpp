// The tiles of --textures, or else the course's own. All their texels are opaque.
// An atlas that is too short to have a floor, a ceiling and a door gets ours.
#pragma once

#include "image/atlas.hpp"
#include "stage/stage.hpp"

Atlas choose_atlas(const Stage& stage);
