#include "io/import_assimp.hpp"

#include <assimp/scene.h>

#include <iostream>
#include <map>

#include "io/image_file.hpp"
#include "io/model_file.hpp"
#include "io/text.hpp"

namespace {

constexpr std::size_t most_triangles = 50'000'000;

vec3 to_power(vec3 color, double power) {
    const glm::dvec3 c = clamp(color, 0.0f, 1.0f);
    return {std::pow(c.r, power), std::pow(c.g, power), std::pow(c.b, power)};
}

// Files name textures by paths from other people's machines, in any letter case.
fs::path find_texture(const fs::path& folder, std::string name) {
    std::ranges::replace(name, '\\', '/');
    for (std::size_t space = name.find("%20");
         space != std::string::npos && !fs::exists(folder / name); space = name.find("%20")) {
        name.erase(space, 2)[space] = ' ';
    }
    if (fs::exists(folder / name)) return folder / name;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (lower_case(entry.path().filename().string()) ==
            lower_case(fs::path(name).filename().string()))
            return entry;
    }
    return folder / name;
}

// A small file can use one mesh many times.
std::size_t count_triangles(const aiScene& scene, const aiNode& node) {
    std::size_t count = 0;
    for (unsigned i = 0; i < node.mNumMeshes; ++i)
        count += scene.mMeshes[node.mMeshes[i]]->mNumFaces;
    for (unsigned i = 0; i < node.mNumChildren; ++i)
        count += count_triangles(scene, *node.mChildren[i]);
    return count;
}

struct Reader {
    fs::path file;
    const aiScene& scene;
    bool is_gltf;
    std::map<std::string, std::shared_ptr<const Image>> textures = {};
    Model model = {};

    Image read_texture(const std::string& name) const {
        const aiTexture* embedded = scene.GetEmbeddedTexture(name.c_str());
        if (embedded == nullptr) {
            return load_image(find_texture(fs::absolute(file).parent_path(), name));
        }
        if (embedded->mHeight == 0) {
            return decode_image({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth},
                                file);
        }
        check_picture_size(file, static_cast<int>(embedded->mWidth),
                           static_cast<int>(embedded->mHeight));
        Image image(static_cast<int>(embedded->mWidth), static_cast<int>(embedded->mHeight));
        std::ranges::transform(embedded->pcData, embedded->pcData + image.pixels.size(),
                               image.pixels.begin(),
                               [](aiTexel texel) { return rgb(texel.r, texel.g, texel.b); });
        return image;
    }

    std::shared_ptr<const Image> texture(const std::string& name) {
        if (textures.contains(name)) return textures[name];
        try {
            textures[name] =
                std::make_shared<Image>(flattened(read_texture(name), rgb(200, 200, 200)));
        } catch (const std::runtime_error& error) {
            std::cerr << "drawn without a texture: " << error.what() << "\n";
        }
        return textures[name];
    }

    vec3 color_of(const aiColor4D& c) const {
        const vec3 color(c.r, c.g, c.b);
        return is_gltf ? to_power(color, 1 / 2.2) : color;
    }

    void dress(Part& part, const aiMesh& mesh) {
        const aiMaterial& material = *scene.mMaterials[mesh.mMaterialIndex];
        aiString name;
        unsigned channel = 0;
        material.GetTexture(aiTextureType_DIFFUSE, 0, &name, nullptr, &channel);
        if (!mesh.HasTextureCoords(channel)) channel = 0;
        for (unsigned i = 0; mesh.HasTextureCoords(channel) && i < mesh.mNumVertices; ++i) {
            const vec2 uv(mesh.mTextureCoords[channel][i].x, 1 - mesh.mTextureCoords[channel][i].y);
            part.uvs.push_back(std::abs(uv.x) + std::abs(uv.y) < 1e9f ? uv : vec2(0));
        }
        if (name.length > 0 && !part.uvs.empty()) part.texture = texture(name.C_Str());

        // Only glTF means its colour to tint a texture or vertex colours. Elsewhere it is a
        // stand-in.
        aiColor4D diffuse(0.8f, 0.8f, 0.8f, 1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
        if (is_gltf || (!part.texture && part.colors.empty())) part.color = color_of(diffuse);
    }

    Part read_part(const aiMesh& mesh) {
        Part part;
        bool normals_are_sound = mesh.HasNormals();
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            part.mesh.add_vertex({mesh.mVertices[i].x, mesh.mVertices[i].y, mesh.mVertices[i].z});
            if (mesh.HasVertexColors(0)) part.colors.push_back(color_of(mesh.mColors[0][i]));
            if (!normals_are_sound) continue;
            part.normals.emplace_back(mesh.mNormals[i].x, mesh.mNormals[i].y, mesh.mNormals[i].z);
            normals_are_sound = std::isnormal(length(part.normals.back()));
        }
        if (!normals_are_sound) part.normals.clear();
        for (unsigned i = 0; i < mesh.mNumFaces; ++i) {
            const unsigned* corners = mesh.mFaces[i].mIndices;
            if (mesh.mFaces[i].mNumIndices != 3) continue;  // points and lines
            part.mesh.triangles.push_back({static_cast<int>(corners[0]),
                                           static_cast<int>(corners[1]),
                                           static_cast<int>(corners[2])});
        }
        dress(part, mesh);
        return part;
    }

    void read_node(const aiNode& node, const aiMatrix4x4& parent) {
        const aiMatrix4x4 m = parent * node.mTransformation;
        const mat4 matrix(m.a1, m.b1, m.c1, 0, m.a2, m.b2, m.c2, 0, m.a3, m.b3, m.c3, 0, m.a4, m.b4,
                          m.c4, 1);
        for (unsigned i = 0; i < node.mNumMeshes; ++i) {
            Part part = transformed(read_part(*scene.mMeshes[node.mMeshes[i]]), matrix);
            if (!std::ranges::all_of(part.mesh.positions,
                                     [](vec3 p) { return length(p) < 1e15f; })) {
                refuse(file, "has a coordinate that is not a number, or is beyond 1e15");
            }
            if (!part.mesh.triangles.empty()) model.push_back(std::move(part));
        }
        for (unsigned i = 0; i < node.mNumChildren; ++i) read_node(*node.mChildren[i], m);
    }
};

}  // namespace

vec3 to_linear(vec3 color) {
    return to_power(color, 2.2);
}

Model import_scene(const aiScene& scene, const fs::path& file) {
    if (scene.mRootNode != nullptr && count_triangles(scene, *scene.mRootNode) > most_triangles) {
        refuse(file, "is past the limit of 50 million triangles");
    }
    Reader reader{file, scene, extension_of(file) == ".glb" || extension_of(file) == ".gltf"};
    if (scene.mRootNode != nullptr) reader.read_node(*scene.mRootNode, {});
    if (reader.model.empty()) refuse(file, "has no triangles");
    return std::move(reader.model);
}
