#include "io/models/gltf_material.hpp"

#include <algorithm>

#include "io/gamma.hpp"
#include "io/image_file.hpp"

namespace {

using tinygltf::Value;

// A value that is not there reads as a null, and a null as the `usual` number.
Value field(const Value& object, const std::string& name) {
    return object.Has(name) ? object.Get(name) : Value();
}

Value field(const tinygltf::ExtensionMap& extensions, const std::string& name) {
    return extensions.contains(name) ? extensions.at(name) : Value();
}

double number(const Value& value, double usual) {
    return value.IsNumber() ? value.GetNumberAsDouble() : usual;
}

int index(const Value& value, int usual) {
    return value.IsInt() ? value.GetNumberAsInt() : usual;
}

double item(const Value& array, int place, double usual) {
    return place < static_cast<int>(array.ArrayLen()) ? number(array.Get(place), usual) : usual;
}

struct BaseColor {
    vec3 factor;
    int texture;
    int uv_set;
    Value transform;
};

BaseColor base_color_of(const tinygltf::Material& material) {
    const Value older = field(material.extensions, "KHR_materials_pbrSpecularGlossiness");
    if (older.IsObject()) {
        const Value factor = field(older, "diffuseFactor");
        const Value use = field(older, "diffuseTexture");
        return {{item(factor, 0, 1), item(factor, 1, 1), item(factor, 2, 1)},
                index(field(use, "index"), -1),
                index(field(use, "texCoord"), 0),
                field(field(use, "extensions"), "KHR_texture_transform")};
    }
    const std::vector<double>& factor = material.pbrMetallicRoughness.baseColorFactor;
    const tinygltf::TextureInfo& use = material.pbrMetallicRoughness.baseColorTexture;
    return {{factor.at(0), factor.at(1), factor.at(2)},
            use.index,
            use.texCoord,
            field(use.extensions, "KHR_texture_transform")};
}

// Scaled, then turned, then moved. With v running down, the turn is counter-clockwise.
std::vector<vec2> transformed_uvs(const std::vector<glm::dvec4>& uvs, const Value& transform) {
    const Value offset = field(transform, "offset");
    const Value scale = field(transform, "scale");
    const double angle = number(field(transform, "rotation"), 0);
    const glm::dvec2 u_way = glm::dvec2(std::cos(angle), -std::sin(angle)) * item(scale, 0, 1);
    const glm::dvec2 v_way = glm::dvec2(std::sin(angle), std::cos(angle)) * item(scale, 1, 1);
    const glm::dvec2 start(item(offset, 0, 0), item(offset, 1, 0));
    std::vector<vec2> result;
    for (const glm::dvec4& uv : uvs) result.emplace_back(start + u_way * uv.x + v_way * uv.y);
    return result;
}

void note_left_out(SourceModel& model, const tinygltf::Material& material) {
    if (material.alphaMode != "OPAQUE" ||
        material.extensions.contains("KHR_materials_transmission")) {
        model.left_out.insert("transparency");
    }
    if (material.normalTexture.index >= 0) model.left_out.insert("normal maps");
    if (std::ranges::any_of(material.emissiveFactor, [](double light) { return light > 0; })) {
        model.left_out.insert("glow");
    }
}

void note_wrapping(SourceModel& model, const tinygltf::Sampler& sampler,
                   const std::vector<vec2>& uvs) {
    const auto is_wrong = [&](vec2 uv) {
        return (sampler.wrapS != TINYGLTF_TEXTURE_WRAP_REPEAT && std::abs(uv.x - 0.5f) > 0.51f) ||
               (sampler.wrapT != TINYGLTF_TEXTURE_WRAP_REPEAT && std::abs(uv.y - 0.5f) > 0.51f);
    };
    if (std::ranges::any_of(uvs, is_wrong)) model.left_out.insert("textures that do not repeat");
}

Image picture_of(const SourceModel& model, const tinygltf::Model& gltf, int source) {
    if (source < 0) refuse(model.file, "its texture is neither PNG nor JPEG");
    const tinygltf::Image& image = gltf.images.at(source);
    if (image.image.empty()) refuse(image.uri, "was not found");
    return decode_image({reinterpret_cast<const char*>(image.image.data()), image.image.size()},
                        image.uri.empty() ? model.file : fs::path(image.uri));
}

}  // namespace

void dress_gltf_part(SourceModel& model, const tinygltf::Model& gltf,
                     const tinygltf::Primitive& primitive, Part& look) {
    const auto attribute = [&](const std::string& name) {
        const auto found = primitive.attributes.find(name);
        return found == primitive.attributes.end() ? std::vector<glm::dvec4>()
                                                   : read_vectors(gltf, found->second);
    };
    for (const glm::dvec4& color : attribute("COLOR_0"))
        look.colors.push_back(from_linear(vec3(color)));
    if (primitive.material < 0) {
        look.uvs = transformed_uvs(attribute("TEXCOORD_0"), {});
        if (look.colors.empty()) look.color = clay;
        return;
    }
    const tinygltf::Material& material = gltf.materials.at(primitive.material);
    const BaseColor base = base_color_of(material);
    const int uv_set = index(field(base.transform, "texCoord"), base.uv_set);
    look.color = from_linear(base.factor);
    look.uvs = transformed_uvs(attribute("TEXCOORD_" + std::to_string(uv_set)), base.transform);
    note_left_out(model, material);
    if (base.texture < 0 || look.uvs.empty()) return;

    const tinygltf::Texture& texture = gltf.textures.at(base.texture);
    look.texture = model.texture(
        std::to_string(texture.source),
        material.alphaMode == "OPAQUE" ? Transparency::ignored : Transparency::left_out,
        [&] { return picture_of(model, gltf, texture.source); });
    if (texture.sampler >= 0) note_wrapping(model, gltf.samplers.at(texture.sampler), look.uvs);
}
