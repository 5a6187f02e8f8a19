#include "io/exports/stl.hpp"

#include <bit>

#include "geometry/up_axis.hpp"

namespace {

void append_bits(std::string& bytes, std::uint32_t bits) {
    const std::array<char, 4> low_first = {static_cast<char>(bits), static_cast<char>(bits >> 8),
                                           static_cast<char>(bits >> 16),
                                           static_cast<char>(bits >> 24)};
    bytes.append(low_first.data(), low_first.size());
}

// The normal, and then the three corners.
using Facet = std::array<dvec3, 4>;

void append_binary(std::string& bytes, const Facet& facet) {
    for (const vec3 vector : facet) {
        for (int axis = 0; axis < 3; ++axis)
            append_bits(bytes, std::bit_cast<std::uint32_t>(vector[axis]));
    }
    bytes.append(2, '\0');
}

void append_text(std::string& text, const Facet& facet) {
    append_numbers(text += "facet normal", vec3(facet[0]));
    text += "\nouter loop";
    for (int corner = 1; corner <= 3; ++corner) append_numbers(text += "\nvertex", facet[corner]);
    text += "\nendloop\nendfacet\n";
}

}  // namespace

ExportFiles export_stl(const ExportScene& scene, const std::string& name) {
    const bool is_binary = scene.origin == dvec3(0);
    const glm::dmat3 to_file =
        glm::dmat3(mat3(turn_up_to('z'))) * (scene.metres_per_unit.value_or(1e-3) / 1e-3);
    std::size_t count = 0;
    scene.for_each_use([&](int, const Part& part) { count += part.mesh.triangles.size(); });

    ExportFiles files;
    std::string& bytes = files[name] = is_binary ? "castmarch" : "solid castmarch\n";
    if (is_binary) {
        bytes.reserve(84 + 50 * count);
        bytes.resize(80, ' ');
        append_bits(bytes, count);
    }
    scene.for_each_use([&](int, const Part& part) {
        for (const Triangle& triangle : part.mesh.triangles) {
            Facet facet;
            for (int i = 0; i < 3; ++i)
                facet[i + 1] = to_file * (scene.origin + dvec3(part.mesh.positions[triangle[i]]));
            const dvec3 area = cross(facet[2] - facet[1], facet[3] - facet[1]);
            facet[0] = length(area) > 0 ? normalize(area) : area;
            is_binary ? append_binary(bytes, facet) : append_text(bytes, facet);
        }
    });
    if (!is_binary) bytes += "endsolid castmarch\n";
    return files;
}
