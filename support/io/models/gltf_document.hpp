// A glTF file as tinygltf parses it, and the numbers that its accessors stand for.
#pragma once

#include "geometry/vec.hpp"
#include "io/file.hpp"
#include "io/tinygltf.hpp"

// Each image holds the bytes of its picture file, or none if that was not found.
tinygltf::Model parse_gltf(const fs::path& file, std::string_view bytes);

// All the components of all the accessor's items, in order. It must have `width` of them in each.
std::vector<double> read_accessor(const tinygltf::Model& gltf, int number, int width);

// For items of two to four components. Those that an item does not have are 0.
std::vector<glm::dvec4> read_vectors(const tinygltf::Model& gltf, int number);
