#include "io/models/source.hpp"

#include <algorithm>

#include "io/companion.hpp"
#include "io/image_file.hpp"
#include "io/isolation.hpp"

namespace {

// `numbers` has each item's new place, or -1. The order stays.
template <typename Item>
void keep_numbered(std::vector<Item>& items, const std::vector<int>& numbers) {
    std::size_t count = 0;
    for (std::size_t i = 0; items.size() == numbers.size() && i < items.size(); ++i) {
        if (numbers[i] >= 0) items[count++] = items[i];
    }
    items.resize(count);
}

}  // namespace

void SourcePart::transform(const glm::dmat4& matrix) {
    for (dvec3& position : positions) position = matrix * glm::dvec4(position, 1);
    // Normals and winding do not depend on the scale, which may be more than a float can cube.
    const glm::dmat3 turn(matrix);
    const double scale = std::max({length(turn[0]), length(turn[1]), length(turn[2])});
    look = transformed(std::move(look), mat4(mat3(turn / scale)));
}

void SourcePart::skin(const std::vector<glm::dmat4>& mixes, const glm::dmat4& rest) {
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const double total_weight = mixes.at(i)[3][3];
        const glm::dmat4 matrix = total_weight > 0 ? mixes[i] / total_weight : rest;
        positions[i] = matrix * glm::dvec4(positions[i], 1);
        if (i < look.normals.size())
            look.normals[i] = normalize(glm::dmat3(matrix) * dvec3(look.normals[i]));
    }
}

void SourceModel::add(SourcePart part) {
    Part& look = part.look;
    if (look.mesh.triangles.empty()) return;
    std::vector<int> numbers(part.positions.size(), -1);
    for (const Triangle& triangle : look.mesh.triangles) {
        for (const int vertex : triangle) {
            if (vertex < 0 || vertex >= std::ssize(numbers)) {
                refuse(file, "has a face with a vertex that does not exist");
            }
            numbers[vertex] = 0;
        }
    }
    int count = 0;
    for (int& number : numbers) number = number < 0 ? -1 : count++;
    for (Triangle& triangle : look.mesh.triangles) {
        for (int& vertex : triangle) vertex = numbers[vertex];
    }
    keep_numbered(part.positions, numbers);
    keep_numbered(look.normals, numbers);
    keep_numbered(look.colors, numbers);
    keep_numbered(look.uvs, numbers);

    const auto is_sound = [](vec3 normal) { return std::isnormal(length(normal)); };
    if (!std::ranges::all_of(look.normals, is_sound)) look.normals.clear();
    for (vec2& uv : look.uvs) uv = std::abs(uv.x) + std::abs(uv.y) < 1e9f ? uv : vec2(0);
    if (look.uvs.empty()) look.texture = nullptr;
    parts.push_back(std::move(part));
}

std::shared_ptr<const Image> SourceModel::texture(const std::string& name,
                                                  Transparency transparency,
                                                  const std::function<Image()>& load) {
    const bool is_opaque = transparency == Transparency::ignored;
    const auto [entry, is_new] = textures.try_emplace((is_opaque ? "opaque " : "clear ") + name);
    if (!is_new) return entry->second;
    try {
        Image image = load();
        allow_work_on(image.pixels.size() / 4.0);
        for (Color& texel : image.pixels) texel |= is_opaque ? rgb(0, 0, 0) : 0;
        if (std::ranges::any_of(image.pixels, [](Color texel) { return texel >> 24 < 255; })) {
            left_out.insert("transparency");
        }
        entry->second = std::make_shared<Image>(flattened(std::move(image), rgb(200, 200, 200)));
    } catch (const BadInput& error) {
        missing.insert("drawn without a texture: " + std::string(error.what()));
    }
    return entry->second;
}

std::shared_ptr<const Image> SourceModel::texture_file(const fs::path& folder,
                                                       const std::string& name) {
    return texture((folder / name).string(), Transparency::left_out, [&] {
        const fs::path found = find_companion(folder, name);
        return load_image(fs::exists(found) ? found : find_companion(file.parent_path(), name));
    });
}

void SourceModel::expect_triangles(double count) const {
    if (count > 50e6) refuse(file, "is past the limit of 50 million triangles");
    allow_work_on(count * 2);
}

std::vector<std::string> SourceModel::remarks() const {
    std::vector<std::string> lines(missing.begin(), missing.end());
    std::string list;
    for (const std::string& thing : left_out) list += (list.empty() ? "" : ", ") + thing;
    if (!list.empty())
        lines.push_back(file.string() + ": left out, since no stage draws it on a model: " + list);
    return lines;
}
