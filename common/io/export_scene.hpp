// What an exporter is given, and what it gives back.
#pragma once

#include <map>
#include <string>

#include "geometry/scene.hpp"

struct ExportScene : Scene {
    mat4 upright = mat4(1);  // from the scene's coordinates to y-up ones
    float metres_per_unit = 1;
};

// Files to write side by side: their bytes, by their names.
using ExportFiles = std::map<std::string, std::string>;

// The scene's different textures, and the number among them of a part's.
struct TextureList {
    std::vector<const Image*> images;

    explicit TextureList(const Model& parts);
    int number_of(const Part& part) const;

    // Of the picture beside the file `owner`. It has no character that a format would mind.
    static std::string file_name(const std::string& owner, int number);
    void add_pictures(ExportFiles& files, const std::string& owner) const;
};

std::string plain_name(const std::string& name);
