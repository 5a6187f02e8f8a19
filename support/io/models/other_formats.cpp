#include "io/models/other_formats.hpp"

#include <assimp/DefaultIOSystem.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <assimp/Importer.hpp>
#include <span>

#include "io/gamma.hpp"
#include "io/image_file.hpp"
#include "io/isolation.hpp"
#include "io/models/other_settings.hpp"
#include "io/sparing.hpp"
#include "io/text.hpp"

namespace {

// Every file that Assimp opens is an input.
struct NotingFiles : Assimp::DefaultIOSystem {
    Assimp::IOStream* Open(const char* file, const char* mode) override {
        if (!fs::is_regular_file(file)) return nullptr;
        note_input(file);
        allow_work_on(fs::file_size(file) / 4.0);  // it opens each several times
        return DefaultIOSystem::Open(file, mode);
    }
};

glm::dmat4 matrix_of(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, 0, m.a2, m.b2, m.c2, 0, m.a3, m.b3, m.c3, 0, m.a4, m.b4, m.c4, 1};
}

glm::dmat4 place_of(const aiNode* node) {
    return node == nullptr ? glm::dmat4(1)
                           : place_of(node->mParent) * matrix_of(node->mTransformation);
}

// A small file can use one mesh many times.
double count_triangles(const aiScene& scene, const aiNode& node) {
    double count = 0;
    for (unsigned i = 0; i < node.mNumMeshes; ++i)
        count += scene.mMeshes[node.mMeshes[i]]->mNumFaces;
    for (unsigned i = 0; i < node.mNumChildren; ++i)
        count += count_triangles(scene, *node.mChildren[i]);
    return count;
}

Image embedded_picture(const aiTexture& embedded, const fs::path& file) {
    if (embedded.mHeight == 0) {
        return decode_image({reinterpret_cast<const char*>(embedded.pcData), embedded.mWidth},
                            file);
    }
    check_picture_size(file, static_cast<int>(embedded.mWidth), static_cast<int>(embedded.mHeight));
    Image image(static_cast<int>(embedded.mWidth), static_cast<int>(embedded.mHeight));
    std::ranges::transform(embedded.pcData, embedded.pcData + image.pixels.size(),
                           image.pixels.begin(),
                           [](aiTexel texel) { return rgb(texel.r, texel.g, texel.b); });
    return image;
}

struct Reader {
    SourceModel& model;
    const aiScene& scene;
    bool is_gltf = extension_of(model.file).starts_with(".gl");

    std::shared_ptr<const Image> texture(const std::string& name) {
        const aiTexture* embedded = scene.GetEmbeddedTexture(name.c_str());
        if (embedded == nullptr) return model.texture_file(model.file.parent_path(), name);
        return model.texture(name, Transparency::left_out,
                             [&] { return embedded_picture(*embedded, model.file); });
    }

    vec3 color_of(const aiColor4D& c) const {
        const vec3 color(c.r, c.g, c.b);
        return is_gltf ? from_linear(color) : color;
    }

    void dress(Part& part, const aiMesh& mesh) {
        const aiMaterial& material = *scene.mMaterials[mesh.mMaterialIndex];
        aiString name;
        unsigned channel = 0;
        material.GetTexture(aiTextureType_DIFFUSE, 0, &name, nullptr, &channel);
        if (!mesh.HasTextureCoords(channel)) channel = 0;
        for (unsigned i = 0; mesh.HasTextureCoords(channel) && i < mesh.mNumVertices; ++i) {
            part.uvs.emplace_back(mesh.mTextureCoords[channel][i].x,
                                  1 - mesh.mTextureCoords[channel][i].y);
        }
        if (name.length > 0 && !part.uvs.empty()) part.texture = texture(name.C_Str());

        // Only glTF means its colour to tint a texture or vertex colours. Elsewhere it is a
        // stand-in.
        if (!is_gltf && (part.texture || !part.colors.empty())) return;
        aiColor4D diffuse;
        const bool has_color = material.GetName() != aiString(AI_DEFAULT_MATERIAL_NAME) &&
                               material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse) == aiReturn_SUCCESS;
        part.color = has_color ? color_of(diffuse) : clay;
    }

    SourcePart read_part(const aiMesh& mesh) {
        SourcePart part;
        for (unsigned i = 0; i < mesh.mNumVertices; ++i) {
            part.positions.emplace_back(mesh.mVertices[i].x, mesh.mVertices[i].y,
                                        mesh.mVertices[i].z);
            if (mesh.HasVertexColors(0)) part.look.colors.push_back(color_of(mesh.mColors[0][i]));
            if (!mesh.HasNormals()) continue;
            part.look.normals.emplace_back(mesh.mNormals[i].x, mesh.mNormals[i].y,
                                           mesh.mNormals[i].z);
        }
        for (unsigned i = 0; i < mesh.mNumFaces; ++i) {
            const unsigned* corners = mesh.mFaces[i].mIndices;
            if (mesh.mFaces[i].mNumIndices != 3) continue;  // points and lines
            part.look.mesh.triangles.push_back({static_cast<int>(corners[0]),
                                                static_cast<int>(corners[1]),
                                                static_cast<int>(corners[2])});
        }
        dress(part.look, mesh);
        return part;
    }

    std::vector<glm::dmat4> mixes_of_bones(const aiMesh& mesh) const {
        std::vector<glm::dmat4> mixes(mesh.mNumVertices, glm::dmat4(0));
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            const aiNode* joint = scene.mRootNode->FindNode(bone->mName);
            if (joint == nullptr) continue;
            const glm::dmat4 matrix = place_of(joint) * matrix_of(bone->mOffsetMatrix);
            for (const aiVertexWeight& share : std::span(bone->mWeights, bone->mNumWeights)) {
                mixes.at(share.mVertexId) += matrix * static_cast<double>(share.mWeight);
            }
        }
        return mixes;
    }

    void read_node(const aiNode& node, const glm::dmat4& parent) {
        const glm::dmat4 matrix = parent * matrix_of(node.mTransformation);
        for (unsigned i = 0; i < node.mNumMeshes; ++i) {
            const aiMesh& mesh = *scene.mMeshes[node.mMeshes[i]];
            SourcePart part = read_part(mesh);
            mesh.HasBones() ? part.skin(mixes_of_bones(mesh), matrix) : part.transform(matrix);
            if (mesh.mNumAnimMeshes > 0) model.left_out.insert("morph targets");
            model.add(std::move(part));
        }
        for (unsigned i = 0; i < node.mNumChildren; ++i) read_node(*node.mChildren[i], matrix);
    }
};

}  // namespace

void read_other_format(SourceModel& model) {
    Assimp::Importer importer;
    importer.SetIOHandler(new NotingFiles);  // the importer deletes it
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* scene = importer.ReadFile(model.file.string(), aiProcess_ValidateDataStructure |
                                                                      aiProcess_Triangulate |
                                                                      aiProcess_TransformUVCoords);
    if (scene == nullptr) refuse_unread(model.file, importer.GetErrorString());
    if (scene->mRootNode == nullptr) return;
    model.expect_triangles(count_triangles(*scene, *scene->mRootNode));
    read_settings(*scene, model);
    Reader{model, *scene}.read_node(*scene->mRootNode, glm::dmat4(1));
}

bool is_other_format(const std::string& extension) {
    static const Assimp::Importer importer;
    const bool is_other_data = extension.empty() || extension == ".raw" || extension == ".xml";
    return !is_other_data && importer.IsExtensionSupported(extension);
}
