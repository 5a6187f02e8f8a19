#include "io/exports/obj.hpp"

namespace {

template <typename Vector>
void add_line(std::string& text, const char* keyword, const Vector& vector) {
    text += keyword;
    append_numbers(text, vector);
    text += '\n';
}

// Positions, uvs and normals are three lists, each numbered from 1 through the whole file.
struct Counts {
    std::size_t positions = 1;
    std::size_t uvs = 1;
    std::size_t normals = 1;
};

void add_part(std::string& text, const Part& part, dvec3 origin, Counts& next) {
    for (std::size_t i = 0; i < part.mesh.positions.size(); ++i) {
        const vec3 position = part.mesh.positions[i];
        text += 'v';
        origin == dvec3(0) ? append_numbers(text, position)
                           : append_numbers(text, origin + dvec3(position));
        if (!part.colors.empty()) append_numbers(text, clamp(part.colors[i], 0.0f, 1.0f));
        text += '\n';
    }
    for (const vec2 uv : part.uvs) add_line(text, "vt", vec2(uv.x, 1 - uv.y));
    for (const vec3 normal : part.normals)
        add_line(text, "vn", normal == vec3(0) ? vec3(0, 1, 0) : normal);
    for (const Triangle& triangle : part.mesh.triangles) {
        text += 'f';
        for (const int vertex : triangle) {
            text.append(" ").append(std::to_string(next.positions + vertex));
            if (!part.uvs.empty() || !part.normals.empty()) text += '/';
            if (!part.uvs.empty()) text += std::to_string(next.uvs + vertex);
            if (!part.normals.empty())
                text.append("/").append(std::to_string(next.normals + vertex));
        }
        text += '\n';
    }
    next.positions += part.mesh.positions.size();
    next.uvs += part.uvs.size();
    next.normals += part.normals.size();
}

}  // namespace

ExportFiles export_obj(const ExportScene& scene, const std::string& name) {
    const TextureList textures(scene.parts);
    const std::string library = plain_name(name) + ".mtl";
    ExportFiles files;
    textures.add_pictures(files, name);

    std::string& materials = files[library];
    for (std::size_t i = 0; i < scene.parts.size(); ++i) {
        const Part& part = scene.parts[i];
        materials += "newmtl material-" + std::to_string(i) + "\n";
        add_line(materials, "Kd", clamp(part.color, 0.0f, 1.0f));
        if (part.texture)
            materials += "map_Kd " + TextureList::file_name(name, textures.number_of(part)) + "\n";
    }
    std::string& text = files[name] = "mtllib " + library + "\n";
    Counts next;
    scene.for_each_use([&](int number, const Part& part) {
        text += "o part-" + std::to_string(number) + "\nusemtl material-" + std::to_string(number) +
                "\n";
        add_part(text, part, scene.origin, next);
    });
    return files;
}
