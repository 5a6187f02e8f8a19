#include "scenes/workshop.hpp"

#include "geometry/angle.hpp"
#include "image/atlas.hpp"
#include "io/image_file.hpp"
#include "march/cube.hpp"
#include "scenes/box_map.hpp"
#include "scenes/shapes.hpp"

std::map<std::string, Material> load_materials() {
    std::map<std::string, Material> materials = {
        {"iron", {{0.2f, 0.2f, 0.26f}}},   {"wood", {{0.45f, 0.28f, 0.17f}}},
        {"leaves", {{0.2f, 0.5f, 0.3f}}},  {"gold", {{1, 0.76f, 0.26f}}},
        {"velvet", {{0.7f, 0.12f, 0.2f}}}, {"glass", {{0.2f, 0.3f, 0.45f}}},
        {"water", {{0.25f, 0.55f, 0.8f}}}, {"dunes", {{0.86f, 0.64f, 0.42f}}},
        {"ice", {{0.76f, 0.82f, 0.96f}}},  {"hills", {{0.3f, 0.44f, 0.42f}}}};
    const auto add_tiles = [&](const char* file, const std::vector<std::string>& names) {
        const Atlas atlas = cut_into_tiles(load_image(course_folder() / file), 64);
        for (std::size_t i = 0; i < names.size(); ++i) {
            materials[names[i]].texture = std::make_shared<Image>(atlas.tiles[i]);
        }
    };
    add_tiles("textures/walls.png",
              {"sandstone", "brick", "moss", "timber", "blue stone", "banner", "books", "window",
               "rock", "sign", "paving", "planks", "door", "crate"});
    add_tiles("textures/outdoors.png",
              {"grass", "sand", "mud", "snow", "tiles", "slates", "thatch", "adobe"});
    materials["grass"].size = 12;
    materials["paving"].size = 3;
    return materials;
}

Mesh box(vec3 from, vec3 to) {
    Mesh mesh;
    for (int corner = 0; corner < 8; ++corner) {
        mesh.add_vertex(mix(from, to, glm::bvec3(cube_corner(corner))));
    }
    for (const CubeFace& face : cube_faces) {
        const auto [a, b, c, d] = face.corners;
        mesh.triangles.insert(mesh.triangles.end(), {{a, c, b}, {a, d, c}});
    }
    return mesh;
}

Mesh gable(vec3 from, vec3 to) {
    Mesh mesh = box(from, to);
    for (const int corner : {2, 3, 6, 7}) mesh.positions[corner].z = (from.z + to.z) / 2;
    std::erase_if(mesh.triangles,
                  [&](const Triangle& triangle) { return area_vector(mesh, triangle) == vec3(0); });
    return mesh;
}

Mesh turned(const std::vector<vec2>& outline, int sides) {
    PaintedMesh solid;
    add_lathe(solid, vec3(0), outline, sides, plain(0));
    return solid.mesh;
}

mat4 placed(vec3 position, float degrees, float scale) {
    const vec2 turn = direction_of(degrees) * scale;
    return {{turn.x, 0, -turn.y, 0}, {0, scale, 0, 0}, {turn.y, 0, turn.x, 0}, {position, 1}};
}

int Workshop::add(const std::string& material, const std::vector<Mesh>& solids) {
    const Material& look = materials.at(material);
    Part part{.mesh = {}, .color = look.color, .texture = look.texture};
    for (const Mesh& solid : solids) {
        const int first = static_cast<int>(part.mesh.positions.size());
        part.mesh.positions.insert(part.mesh.positions.end(), solid.positions.begin(),
                                   solid.positions.end());
        for (const auto [a, b, c] : solid.triangles) {
            part.mesh.triangles.push_back({first + a, first + b, first + c});
        }
    }
    scene.parts.push_back(look.texture ? box_mapped(part, look.size) : part);
    material_names.push_back(material);
    return static_cast<int>(scene.parts.size()) - 1;
}
