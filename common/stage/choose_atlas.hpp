// The tiles of --textures, or else the course's own. All their texels are opaque.
#pragma once

#include "image/atlas.hpp"
#include "stage/stage.hpp"

Atlas choose_atlas(const Stage& stage);
