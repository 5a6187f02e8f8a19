// A model as a reader builds it: in the file's own coordinates, and in double precision.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>

#include "geometry/model.hpp"
#include "io/file.hpp"
#include "io/origin.hpp"

constexpr std::uintmax_t largest_model_file = 2047 * megabyte;

// The colour of a part that names none.
constexpr vec3 clay = {0.74f, 0.58f, 0.44f};

struct SourcePart {
    std::vector<dvec3> positions;
    Part look;  // all the rest. Its mesh has the triangles, and no positions yet.

    void transform(const glm::dmat4& matrix);

    // Moves each vertex by its own sum of its joints' matrices, each times its weight. One that
    // follows no joint is moved by `rest`.
    void skin(const std::vector<glm::dmat4>& mixes, const glm::dmat4& rest);
};

enum class Transparency { ignored, left_out };

struct SourceModel {
    fs::path file;
    std::vector<SourcePart> parts = {};
    std::string up = "y";
    std::optional<double> metres_per_unit = {};
    std::set<std::string> missing = {};   // each a sentence
    std::set<std::string> left_out = {};  // each a noun, such as "transparency"
    std::map<std::string, std::shared_ptr<const Image>> textures = {};

    // Keeps only the vertices that are drawn, and only a part that has some.
    void add(SourcePart part);

    // Calls `load` only once for each name. A picture that it cannot read is missing, and null.
    std::shared_ptr<const Image> texture(const std::string& name, Transparency transparency,
                                         const std::function<Image()>& load);

    // The same for a file that the model names. It is looked for from `folder`.
    std::shared_ptr<const Image> texture_file(const fs::path& folder, const std::string& name);

    // To be called before building that many triangles in all.
    void expect_triangles(double count) const;

    std::vector<std::string> remarks() const;
};
