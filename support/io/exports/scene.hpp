// What an exporter is given, and what it gives back.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "geometry/scene.hpp"
#include "io/origin.hpp"

// y is up, as everywhere in the course.
struct ExportScene : Scene {
    dvec3 origin = dvec3(0);  // where the scene's (0, 0, 0) belongs in the file
    std::optional<double> metres_per_unit = {};

    // The root node's matrix, with the origin.
    glm::dmat4 root_matrix() const;

    // Each use of a part: its number, and a copy that its nodes have moved, all but the origin.
    void for_each_use(const std::function<void(int, const Part&)>& visit) const;
};

// Files to write side by side: their bytes, by their names.
using ExportFiles = std::map<std::string, std::string>;

// Only glTF multiplies a part's colour with its texture and its vertex colours. For other formats
// that must be done beforehand.
ExportScene with_tints_applied(ExportScene scene);

// The scene's different textures, and the number among them of a part's.
struct TextureList {
    std::vector<const Image*> images;
    std::map<const Image*, int> numbers;

    explicit TextureList(const Model& parts);
    int number_of(const Part& part) const {
        return part.texture ? numbers.at(part.texture.get()) : -1;
    }

    // Of the picture beside the file `owner`. It has no character that a format would mind.
    static std::string file_name(const std::string& owner, int number);
    void add_pictures(ExportFiles& files, const std::string& owner) const;
};

std::string plain_name(const std::string& name);

// A blank if the text needs one, and the shortest digits that read back as the very same number.
void append_number(std::string& text, float number);
void append_number(std::string& text, double number);

template <typename Vector>
void append_numbers(std::string& text, const Vector& vector) {
    for (int i = 0; i < Vector::length(); ++i) append_number(text, vector[i]);
}
