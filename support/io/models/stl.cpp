#include "io/models/stl.hpp"

#include "io/models/polygon.hpp"
#include "io/scalar.hpp"
#include "io/text.hpp"
#include "io/words.hpp"

namespace {

constexpr std::size_t header_size = 84;
constexpr std::size_t facet_size = 50;

double stated_facets(std::string_view bytes) {
    return bytes.size() < header_size ? -1 : scalar_at(&bytes[80], Scalar::uint32);
}

// Binary files may start with "solid" too, but then come bytes that no text has.
bool is_text(std::string_view bytes) {
    if (bytes.size() == header_size + facet_size * stated_facets(bytes)) return false;
    const std::string start = lower_case(bytes.substr(0, 512));
    return start.find("solid") != std::string::npos && start.find('\0') == std::string::npos;
}

SourcePart read_text(const fs::path& file, std::string_view text) {
    SourcePart part{{}, {.mesh = {}, .color = clay}};
    std::vector<int> corners;
    bool has_ended = false;
    Words words{text};
    for (std::string word; !(word = lower_case(words.take())).empty();) {
        has_ended = word == "endsolid" || word == "end";
        if (word.ends_with("solid") || word == "end") words.skip_line();  // its name
        if (word == "vertex") {
            corners.push_back(static_cast<int>(part.positions.size()));
            dvec3& position = part.positions.emplace_back();
            for (int axis = 0; axis < 3; ++axis) position[axis] = words.take_number(file);
        } else if (word == "endloop") {
            if (corners.size() < 3) refuse(file, "has a facet with fewer than three vertices");
            add_polygon(part, corners);
            corners.clear();
        }
    }
    if (!has_ended) refuse(file, "is truncated: it does not end with 'endsolid'");
    return part;
}

// Materialise's programs put "COLOR=" in the header, and may give a facet five bits a channel.
void read_colors(std::string_view bytes, Part& look) {
    const std::size_t mark = bytes.substr(0, 77).find("COLOR=");
    if (mark == std::string_view::npos) return;
    vec3 plain;
    for (int i = 0; i < 3; ++i) plain[i] = static_cast<unsigned char>(bytes[mark + 6 + i]);
    for (std::size_t i = 0; i < look.mesh.triangles.size(); ++i) {
        const auto bits =
            static_cast<int>(scalar_at(&bytes[header_size + i * facet_size + 48], Scalar::uint16));
        const vec3 own = vec3(bits & 31, bits >> 5 & 31, bits >> 10 & 31) / 31.0f;
        look.colors.insert(look.colors.end(), 3,
                           bits >> 15 == 0 && bits != 0 ? own : plain / 255.0f);
    }
    look.color = vec3(1);
}

SourcePart read_binary(const SourceModel& model, std::string_view bytes) {
    const double stated = stated_facets(bytes);
    const std::size_t count = stated < 0 ? 0 : (bytes.size() - header_size) / facet_size;
    // A program that writes as it goes may leave the count at 0.
    if (stated != count && (stated != 0 || (bytes.size() - header_size) % facet_size != 0)) {
        refuse(model.file,
               "is truncated, or is not STL: it does not hold the triangles that it states");
    }
    model.expect_triangles(count);
    SourcePart part{std::vector<dvec3>(3 * count), {.mesh = {}, .color = clay}};
    for (int vertex = 0; vertex < std::ssize(part.positions); ++vertex) {
        const char* place = &bytes[header_size + vertex / 3 * facet_size + 12 * (1 + vertex % 3)];
        for (int axis = 0; axis < 3; ++axis) {
            part.positions[vertex][axis] = scalar_at(place + 4 * axis, Scalar::float32);
        }
        if (vertex % 3 == 2) part.look.mesh.triangles.push_back({vertex - 2, vertex - 1, vertex});
    }
    read_colors(bytes, part.look);
    return part;
}

}  // namespace

void read_stl(SourceModel& model) {
    const std::string bytes = read_file(model.file, largest_model_file);
    model.up = "z";
    model.metres_per_unit = 1e-3;
    model.add(is_text(bytes) ? read_text(model.file, bytes) : read_binary(model, bytes));
}
