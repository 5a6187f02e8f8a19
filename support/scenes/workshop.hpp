// Building scenes out of closed solids and named materials.
#pragma once

#include <map>

#include "geometry/scene.hpp"

// A colour, or a texture that repeats every `size` units.
struct Material {
    vec3 color = vec3(1);
    std::shared_ptr<const Image> texture = nullptr;
    float size = 2;
};

// Those of the course's own art, by name.
std::map<std::string, Material> load_materials();

Mesh box(vec3 from, vec3 to);

// A box whose top has shrunk to a ridge along x.
Mesh gable(vec3 from, vec3 to);

// An outline of (radius, height) points, from the bottom's middle to the top's, swept round y.
Mesh turned(const std::vector<vec2>& outline, int sides);

// Moved to a place, and turned by degrees from +z toward +x.
mat4 placed(vec3 position, float degrees = 0, float scale = 1);

struct Workshop {
    std::map<std::string, Material> materials = load_materials();
    Scene scene = {};
    std::vector<std::string> material_names = {};  // of each part

    // Adds one part made of these solids, and returns its number.
    int add(const std::string& material, const std::vector<Mesh>& solids);
};
