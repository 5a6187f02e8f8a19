#include "io/exports/scene.hpp"

#include <charconv>

#include "image/color_vector.hpp"
#include "io/image_file.hpp"

namespace {

void visit_uses(const Model& parts, const Node& node, const mat4& parent,
                const std::function<void(int, const Part&)>& visit) {
    const mat4 matrix = parent * node.transform;
    for (const int part : node.parts) {
        matrix == mat4(1) ? visit(part, parts[part])
                          : visit(part, transformed(parts[part], matrix));
    }
    for (const Node& child : node.children) visit_uses(parts, child, matrix, visit);
}

Image tinted(Image image, vec3 tint) {
    for (Color& texel : image.pixels) texel = to_color(to_vector(texel) * tint);
    return image;
}

template <typename Number>
void append_shortest(std::string& text, Number number) {
    std::array<char, 32> digits{};
    if (!text.empty()) text += ' ';
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

}  // namespace

glm::dmat4 ExportScene::root_matrix() const {
    glm::dmat4 matrix = root.transform;
    matrix[3] += glm::dvec4(origin, 0);
    return matrix;
}

void ExportScene::for_each_use(const std::function<void(int, const Part&)>& visit) const {
    visit_uses(parts, root, mat4(1), visit);
}

ExportScene with_tints_applied(ExportScene scene) {
    std::map<std::pair<std::shared_ptr<const Image>, Color>, std::shared_ptr<const Image>> copies;
    for (Part& part : scene.parts) {
        if (part.color == vec3(1) || (!part.texture && part.colors.empty())) continue;
        if (part.texture) {
            std::shared_ptr<const Image>& copy = copies[{part.texture, to_color(part.color)}];
            if (!copy) copy = std::make_shared<Image>(tinted(*part.texture, part.color));
            part.texture = copy;
        } else {
            for (vec3& color : part.colors) color *= part.color;
        }
        part.color = vec3(1);
    }
    return scene;
}

void append_number(std::string& text, float number) {
    append_shortest(text, number);
}

void append_number(std::string& text, double number) {
    append_shortest(text, number);
}

TextureList::TextureList(const Model& parts) {
    for (const Part& part : parts) {
        if (part.texture && numbers.try_emplace(part.texture.get(), images.size()).second) {
            images.push_back(part.texture.get());
        }
    }
}

std::string TextureList::file_name(const std::string& owner, int number) {
    return plain_name(owner) + "." + std::to_string(number) + ".png";
}

void TextureList::add_pictures(ExportFiles& files, const std::string& owner) const {
    for (int i = 0; i < std::ssize(images); ++i) {
        files[file_name(owner, i)] = encode_png(*images[i]);
    }
}

// Other characters become their codes, so that different names stay different.
std::string plain_name(const std::string& name) {
    std::string plain;
    for (const unsigned char c : name) {
        const bool is_plain =
            std::isalnum(c) != 0 || c == '.' || c == '_' || (c == '-' && !plain.empty());
        plain += is_plain ? std::string(1, static_cast<char>(c)) : "_" + std::to_string(c) + "_";
    }
    return plain;
}
