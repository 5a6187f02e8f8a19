#include "io/exports/collada.hpp"

#include <glm/gtc/vec1.hpp>
#include <pugixml.hpp>
#include <sstream>

#include "geometry/up_axis.hpp"

namespace {

using Xml = pugi::xml_node;
using Text = const std::string&;

Xml add(Xml parent, const char* tag,
        std::initializer_list<std::pair<const char*, std::string>> attributes = {},
        Text text = "") {
    Xml node = parent.append_child(tag);
    for (const auto& [key, value] : attributes) node.append_attribute(key) = value.c_str();
    if (!text.empty()) node.text() = text.c_str();
    return node;
}

template <typename Vector>
std::string numbers_of(const std::vector<Vector>& vectors) {
    std::string text;
    for (const Vector& vector : vectors) append_numbers(text, vector);
    return text;
}

// `fields` has one letter for each coordinate.
template <typename Vector>
void add_source(Xml mesh, Text id, const std::vector<Vector>& values, Text fields) {
    if (values.empty()) return;
    const Xml source = add(mesh, "source", {{"id", id}});
    add(source, "float_array",
        {{"id", id + "-array"}, {"count", std::to_string(values.size() * fields.size())}},
        numbers_of(values));
    const Xml accessor = add(add(source, "technique_common"), "accessor",
                             {{"source", "#" + id + "-array"},
                              {"count", std::to_string(values.size())},
                              {"stride", std::to_string(fields.size())}});
    for (const char field : fields) {
        add(accessor, "param", {{"name", std::string(1, field)}, {"type", "float"}});
    }
}

void add_geometry(Xml library, Text id, const Part& part) {
    const Xml mesh = add(add(library, "geometry", {{"id", id}}), "mesh");
    std::vector<vec2> uvs = part.uvs;
    for (vec2& uv : uvs) uv.y = 1 - uv.y;  // COLLADA's v runs up
    add_source(mesh, id + "-positions", part.mesh.positions, "XYZ");
    add_source(mesh, id + "-normals", part.normals, "XYZ");
    add_source(mesh, id + "-colors", part.colors, "RGB");
    add_source(mesh, id + "-uvs", uvs, "ST");
    add(add(mesh, "vertices", {{"id", id + "-vertices"}}), "input",
        {{"semantic", "POSITION"}, {"source", "#" + id + "-positions"}});

    const Xml triangles =
        add(mesh, "triangles",
            {{"count", std::to_string(part.mesh.triangles.size())}, {"material", "skin"}});
    const auto input = [&](const char* semantic, const char* source) {
        return add(triangles, "input",
                   {{"semantic", semantic}, {"source", "#" + id + source}, {"offset", "0"}});
    };
    input("VERTEX", "-vertices");
    if (!part.normals.empty()) input("NORMAL", "-normals");
    if (!part.colors.empty()) input("COLOR", "-colors").append_attribute("set") = 0;
    if (!uvs.empty()) input("TEXCOORD", "-uvs").append_attribute("set") = 0;
    std::string corners;
    for (const Triangle& triangle : part.mesh.triangles) {
        for (const int vertex : triangle) corners += std::to_string(vertex) + ' ';
    }
    add(triangles, "p", {}, corners);
}

// An effect reaches its image through a sampler and a surface.
void add_effect(Xml library, Text id, const Part& part, Text image) {
    const Xml profile = add(add(library, "effect", {{"id", id}}), "profile_COMMON");
    if (part.texture) {
        add(add(add(profile, "newparam", {{"sid", "surface"}}), "surface", {{"type", "2D"}}),
            "init_from", {}, image);
        add(add(add(profile, "newparam", {{"sid", "sampler"}}), "sampler2D"), "source", {},
            "surface");
    }
    const Xml diffuse =
        add(add(add(profile, "technique", {{"sid", "common"}}), "lambert"), "diffuse");
    if (part.texture) add(diffuse, "texture", {{"texture", "sampler"}, {"texcoord", "uv"}});
    if (!part.texture) add(diffuse, "color", {}, numbers_of<vec4>({{part.color, 1}}));
}

void add_node(Xml parent, const Node& from, const glm::dmat4& transform, const Model& parts) {
    const Xml node = add(parent, "node", {{"name", plain_name(from.name)}});
    const glm::dmat4 rows = transpose(transform);
    add(node, "matrix", {}, numbers_of<glm::dvec4>({rows[0], rows[1], rows[2], rows[3]}));
    for (const int part : from.parts) {
        const Xml instance =
            add(node, "instance_geometry", {{"url", "#geometry-" + std::to_string(part)}});
        const Xml material =
            add(add(add(instance, "bind_material"), "technique_common"), "instance_material",
                {{"symbol", "skin"}, {"target", "#material-" + std::to_string(part)}});
        if (parts[part].texture) {
            add(material, "bind_vertex_input",
                {{"semantic", "uv"}, {"input_semantic", "TEXCOORD"}, {"input_set", "0"}});
        }
    }
    for (const Node& child : from.children) add_node(node, child, child.transform, parts);
}

}  // namespace

ExportFiles export_collada(const ExportScene& scene, char up, const std::string& name) {
    pugi::xml_document document;
    const Xml root =
        add(document, "COLLADA",
            {{"xmlns", "http://www.collada.org/2005/11/COLLADASchema"}, {"version", "1.4.1"}});
    const Xml asset = add(root, "asset");
    for (const char* date : {"created", "modified"}) {
        add(asset, date, {}, "1970-01-01T00:00:00Z");  // the same bytes each time
    }
    add(asset, "unit",
        {{"name", "unit"},
         {"meter", numbers_of<glm::dvec1>({glm::dvec1(scene.metres_per_unit.value_or(1))})}});
    add(asset, "up_axis", {}, up == 'x' ? "X_UP" : up == 'y' ? "Y_UP" : "Z_UP");

    // The schema forbids a library with nothing in it.
    const auto library = [&](const char* tag) {
        return root.child(tag) ? root.child(tag) : add(root, tag);
    };
    const TextureList textures(scene.parts);
    for (int i = 0; i < std::ssize(textures.images); ++i) {
        add(add(library("library_images"), "image", {{"id", "image-" + std::to_string(i)}}),
            "init_from", {}, TextureList::file_name(name, i));
    }
    for (std::size_t i = 0; i < scene.parts.size(); ++i) {
        const Part& part = scene.parts[i];
        const std::string number = std::to_string(i);
        add_effect(library("library_effects"), "effect-" + number, part,
                   "image-" + std::to_string(textures.number_of(part)));
        add(add(library("library_materials"), "material", {{"id", "material-" + number}}),
            "instance_effect", {{"url", "#effect-" + number}});
        add_geometry(library("library_geometries"), "geometry-" + number, part);
    }
    add_node(add(library("library_visual_scenes"), "visual_scene", {{"id", "scene"}}), scene.root,
             glm::dmat4(turn_up_to(up)) * scene.root_matrix(), scene.parts);
    add(add(root, "scene"), "instance_visual_scene", {{"url", "#scene"}});

    std::ostringstream text;
    document.save(text, " ");
    ExportFiles files = {{name, text.str()}};
    textures.add_pictures(files, name);
    return files;
}
