// GLM's vectors: vec2 is two floats, ivec2 two ints, and + - * / work on each coordinate.
#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

using glm::ivec2, glm::ivec3;
using glm::vec2, glm::vec3, glm::vec4;
