#include "io/models/ply.hpp"

#include <algorithm>
#include <utility>

#include "io/models/ply_table.hpp"
#include "io/models/polygon.hpp"

namespace {

// Three columns side by side, or nothing if one of them is missing.
template <typename Vector>
std::vector<Vector> vectors_of(const PlyColumn* x, const PlyColumn* y, const PlyColumn* z) {
    std::vector<Vector> vectors;
    for (std::size_t i = 0; x != nullptr && y != nullptr && z != nullptr && i < x->values.size();
         ++i) {
        vectors.emplace_back(x->values[i], y->values.at(i), z->values.at(i));
    }
    return vectors;
}

std::vector<vec3> colors_of(const PlyTable& table) {
    const PlyColumn* red = table.find({"red", "diffuse_red", "r"});
    std::vector<vec3> colors = vectors_of<vec3>(red, table.find({"green", "diffuse_green", "g"}),
                                                table.find({"blue", "diffuse_blue", "b"}));
    if (colors.empty()) return colors;
    float most = 0;
    for (const vec3 color : colors) most = std::max({most, color.r, color.g, color.b});
    const float full = red->type >= Scalar::float32 && most < 2 ? 1 : most <= 255 ? 255 : 65535;
    for (vec3& color : colors) color /= full;
    return colors;
}

SourcePart read_vertices(const PlyTable& table) {
    SourcePart part{vectors_of<dvec3>(table.find({"x"}), table.find({"y"}), table.find({"z"})), {}};
    part.look.normals =
        vectors_of<vec3>(table.find({"nx"}), table.find({"ny"}), table.find({"nz"}));
    part.look.colors = colors_of(table);
    const PlyColumn* u = table.find({"s", "u", "texture_u", "texture_s"});
    const PlyColumn* v = table.find({"t", "v", "texture_v", "texture_t"});
    for (const vec3 uv : vectors_of<vec3>(u, v, v)) part.look.uvs.emplace_back(uv.x, 1 - uv.y);
    return part;
}

std::vector<int> corners_of(std::span<const double> list, const SourcePart& vertices,
                            const fs::path& file) {
    std::vector<int> corners;
    for (const double corner : list) {
        if (!(corner >= 0 && corner < vertices.positions.size())) {
            refuse(file, "has a face with a vertex that does not exist");
        }
        corners.push_back(static_cast<int>(corner));
    }
    return corners;
}

// A face with a colour or uvs of its own needs vertices of its own. There is a part for each
// texture.
std::map<int, SourcePart> read_separate_faces(const PlyTable& faces, const PlyColumn& lists,
                                              const SourcePart& vertices, const fs::path& file) {
    const std::vector<vec3> colors = colors_of(faces);
    const PlyColumn* uvs = faces.find({"texcoord"});
    const PlyColumn* textures = faces.find({"texnumber"});
    const Part& shared = vertices.look;
    std::map<int, SourcePart> parts;
    for (std::size_t row = 0; row < faces.rows; ++row) {
        SourcePart& part =
            parts[textures ? static_cast<int>(std::clamp(textures->values.at(row), -1.0, 1e6)) : 0];
        std::vector<int> corners = corners_of(lists.list(row), vertices, file);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const int vertex = std::exchange(corners[i], static_cast<int>(part.positions.size()));
            part.positions.push_back(vertices.positions[vertex]);
            if (!shared.normals.empty()) part.look.normals.push_back(shared.normals[vertex]);
            if (!shared.colors.empty()) part.look.colors.push_back(shared.colors[vertex]);
            if (shared.colors.empty() && !colors.empty())
                part.look.colors.push_back(colors.at(row));
            if (uvs && uvs->list(row).size() == 2 * corners.size()) {
                part.look.uvs.emplace_back(uvs->list(row)[2 * i], 1 - uvs->list(row)[2 * i + 1]);
            } else if (uvs || !shared.uvs.empty()) {
                part.look.uvs.push_back(shared.uvs.empty() ? vec2(0) : shared.uvs[vertex]);
            }
        }
        add_polygon(part, corners);
    }
    return parts;
}

// -1 ends one strip and starts the next.
void read_strips(const PlyColumn& lists, SourcePart& part, const fs::path& file) {
    for (std::size_t row = 0; row < lists.ends.size(); ++row) {
        for (std::span<const double> rest = lists.list(row); !rest.empty();) {
            const std::size_t length = std::ranges::find(rest, -1) - rest.begin();
            add_strip(part, corners_of(rest.first(length), part, file));
            rest = rest.subspan(std::min(length + 1, rest.size()));
        }
    }
}

}  // namespace

void read_ply(SourceModel& model) {
    PlyFile ply = read_ply_tables(model.file, read_file(model.file, largest_model_file));
    const PlyTable& faces = ply.tables["face"];
    const PlyColumn* lists = faces.find({"vertex_indices", "vertex_index"});
    if (lists) model.expect_triangles(lists->values.size() - 2.0 * faces.rows);

    std::map<int, SourcePart> parts = {{0, read_vertices(ply.tables["vertex"])}};
    if (lists && faces.find({"texcoord", "texnumber", "red"})) {
        parts = read_separate_faces(faces, *lists, parts[0], model.file);
    } else if (lists) {
        for (std::size_t row = 0; row < faces.rows; ++row) {
            add_polygon(parts[0], corners_of(lists->list(row), parts[0], model.file));
        }
    }
    if (const PlyColumn* strips = ply.tables["tristrips"].find({"vertex_indices"})) {
        read_strips(*strips, parts[0], model.file);
    }
    for (auto& [texture, part] : parts) {
        if (texture >= 0 && texture < std::ssize(ply.textures) && !part.look.uvs.empty()) {
            part.look.texture = model.texture_file(model.file.parent_path(), ply.textures[texture]);
        }
        if (!part.look.texture && part.look.colors.empty()) part.look.color = clay;
        model.add(std::move(part));
    }
}
