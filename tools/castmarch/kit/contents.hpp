// What goes into a kit besides its page.
#pragma once

#include "castmarch/kit/json.hpp"
#include "castmarch/project.hpp"
#include "image/image.hpp"

constexpr Color transparent = 0;

struct Kit {
    Image target;      // the stage's frame, transparent where it is not the learner's to draw
    JsonFields scene;  // becomes scene.json
    Project files;
};

// Adds some files or values to a kit, or clears part of its target. A page asks for it by name.
using Ingredient = void (*)(Kit& kit);
using Ingredients = std::map<std::string, Ingredient>;

// Those of the stages from map to doors.
Ingredients raycaster_ingredients();
