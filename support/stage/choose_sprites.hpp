// The sprites that the map places, and their pictures.
#pragma once

#include "raycast/sprites.hpp"
#include "stage/stage.hpp"

std::vector<Sprite> choose_sprites(const Stage& stage);

// A barrel, a lamp, a monster and a ghost.
Atlas load_sprite_atlas();
