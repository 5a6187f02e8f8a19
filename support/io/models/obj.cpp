#include "io/models/obj.hpp"

#define TINYOBJLOADER_IMPLEMENTATION
#define TINYOBJLOADER_USE_DOUBLE
#include <tiny_obj_loader.h>

#include <algorithm>
#include <utility>

#include "io/models/obj_text.hpp"
#include "io/models/polygon.hpp"

namespace {

struct Converter {
    SourceModel& model;
    const ObjText& text;
    const tinyobj::attrib_t& lists;
    const std::vector<tinyobj::material_t>& materials;
    SourcePart part = {};
    bool has_uvs = false;

    const double* entry(const std::vector<double>& list, int index, std::size_t size) const {
        if (index < 0 || (index + 1) * size > list.size()) {
            refuse(model.file, "has a face with a vertex that does not exist");
        }
        return &list[index * size];
    }

    dvec3 triple(const std::vector<double>& list, int index) const {
        const double* first = entry(list, index, 3);
        return {first[0], first[1], first[2]};
    }

    // Each corner picks its own position, normal and uv, so it becomes a vertex of its own.
    void add_face(std::span<const tinyobj::index_t> face) {
        std::vector<int> corners;
        for (const tinyobj::index_t& corner : face) {
            corners.push_back(static_cast<int>(part.positions.size()));
            part.positions.push_back(triple(lists.vertices, corner.vertex_index));
            if (text.has_vertex_colors)
                part.look.colors.emplace_back(triple(lists.colors, corner.vertex_index));
            if (corner.normal_index >= 0 && !lists.normals.empty()) {
                part.look.normals.emplace_back(triple(lists.normals, corner.normal_index));
            }
            vec2& uv = part.look.uvs.emplace_back(0);
            if (corner.texcoord_index < 0 || lists.texcoords.empty()) continue;
            const double* first = entry(lists.texcoords, corner.texcoord_index, 2);
            uv = {first[0], first[1]};
            has_uvs = true;
        }
        add_polygon(part, corners);
    }

    // Beside a texture or vertex colours, Kd is only a stand-in for them.
    void dress(const tinyobj::material_t& material) {
        const tinyobj::texture_option_t& option = material.diffuse_texopt;
        if (!material.diffuse_texname.empty() && has_uvs) {
            part.look.texture =
                model.texture_file(text.folder_of.at(material.name), material.diffuse_texname);
            for (vec2& uv : part.look.uvs) {
                uv = uv * vec2(option.scale[0], option.scale[1]) +
                     vec2(option.origin_offset[0], option.origin_offset[1]);
            }
            if (option.clamp) model.left_out.insert("textures that do not repeat");
        }
        if (!part.look.texture && material.diffuse[0] >= 0) {
            part.look.color = {material.diffuse[0], material.diffuse[1], material.diffuse[2]};
        }
        if (material.dissolve < 1 || !material.alpha_texname.empty())
            model.left_out.insert("transparency");
    }

    void end_part(int material) {
        part.look.color = clay;
        if (material >= 0) dress(materials.at(material));
        // The library makes a vertex white if only others have colours.
        if (std::ranges::count(part.look.colors, vec3(1)) == std::ssize(part.look.colors))
            part.look.colors.clear();
        if (part.look.texture || !part.look.colors.empty()) part.look.color = vec3(1);
        for (vec2& uv : part.look.uvs) uv.y = 1 - uv.y;  // OBJ's v runs up
        if (!std::exchange(has_uvs, false)) part.look.uvs.clear();
        model.add(std::exchange(part, {}));
    }
};

// Some programs write vertex colours from 0 to 255.
void scale_colors(std::vector<double>& colors) {
    if (colors.empty() || std::ranges::max(colors) < 2) return;
    for (double& channel : colors) channel /= 255;
}

}  // namespace

void read_obj(SourceModel& model) {
    const ObjText text = read_obj_text(model);
    double triangles = 0;
    for (const std::size_t size : text.face_sizes) triangles += size - 2;
    model.expect_triangles(triangles);

    tinyobj::ObjReaderConfig config;
    config.triangulate = false;  // its way fails on some concave faces
    tinyobj::ObjReader reader;
    if (!reader.ParseFromString(text.geometry, text.materials, config)) {
        refuse(model.file, "has a face with a vertex that does not exist");
    }
    tinyobj::attrib_t lists = reader.GetAttrib();
    scale_colors(lists.colors);
    Converter converter{model, text, lists, reader.GetMaterials()};
    std::size_t face = 0;
    for (const tinyobj::shape_t& shape : reader.GetShapes()) {
        const std::vector<int>& materials = shape.mesh.material_ids;
        std::span<const tinyobj::index_t> corners = shape.mesh.indices;
        for (std::size_t i = 0; i < materials.size(); ++i) {
            const std::size_t size = text.face_sizes.at(face++);
            converter.add_face(corners.first(size));
            corners = corners.subspan(size);
            if (i + 1 == materials.size() || materials[i + 1] != materials[i])
                converter.end_part(materials[i]);
        }
    }
}
