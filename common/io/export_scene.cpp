#include "io/export_scene.hpp"

#include <algorithm>

#include "io/image_file.hpp"

TextureList::TextureList(const Model& parts) {
    for (const Part& part : parts) {
        if (part.texture && number_of(part) == std::ssize(images)) {
            images.push_back(part.texture.get());
        }
    }
}

int TextureList::number_of(const Part& part) const {
    return static_cast<int>(std::ranges::find(images, part.texture.get()) - images.begin());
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
