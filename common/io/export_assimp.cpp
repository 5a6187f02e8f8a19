#include "io/export_assimp.hpp"

#include <assimp/scene.h>

#include <assimp/Exporter.hpp>
#include <cstring>

#include "io/image_file.hpp"
#include "io/model_file.hpp"

// An aiScene owns everything that it points to, and frees it with delete and delete[].
namespace {

template <typename Result, typename Items, typename Convert>
Result* new_array(const Items& items, Convert convert) {
    Result* array = items.empty() ? nullptr : new Result[items.size()];
    std::ranges::transform(items, array, convert);
    return array;
}

aiVector3D to_assimp(vec3 v) {
    return {v.x, v.y, v.z};
}

aiColor4D color_for(vec3 color, const std::string& type) {
    const vec3 c = type == ".glb" ? to_linear(color) : clamp(color, 0.0f, 1.0f);
    return {c.r, c.g, c.b, 1};
}

// Assimp scales glTF's normals to length 1, and on Arm it fuses the multiplications with the
// additions. Squares of 2048ths add up exactly, so then every machine writes the same bytes.
aiVector3D normal_for(vec3 normal, const std::string& type) {
    if (!(length(normal) > 0.5f)) return {0, 1, 0};
    return to_assimp(type == ".glb" ? round(normal * 2048.0f) / 2048.0f : normal);
}

aiMesh* new_mesh(const Part& part, const std::string& type) {
    auto* mesh = new aiMesh;
    mesh->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    mesh->mNumVertices = part.mesh.positions.size();
    mesh->mVertices = new_array<aiVector3D>(part.mesh.positions, to_assimp);
    mesh->mNumFaces = part.mesh.triangles.size();
    mesh->mFaces = new aiFace[mesh->mNumFaces];
    for (unsigned i = 0; i < mesh->mNumFaces; ++i) {
        mesh->mFaces[i].mNumIndices = 3;
        mesh->mFaces[i].mIndices =
            new_array<unsigned>(part.mesh.triangles[i], [](int vertex) { return vertex; });
    }

    mesh->mNormals =
        new_array<aiVector3D>(part.normals, [&](vec3 normal) { return normal_for(normal, type); });
    mesh->mColors[0] =
        new_array<aiColor4D>(part.colors, [&](vec3 color) { return color_for(color, type); });
    mesh->mTextureCoords[0] = new_array<aiVector3D>(part.uvs, [](vec2 uv) {
        return to_assimp({uv.x, 1 - uv.y, 0});
    });
    mesh->mNumUVComponents[0] = part.uvs.empty() ? 0 : 2;
    return mesh;
}

// STL shares no vertices, and wants each triangle's own normal.
Part as_facets(const Part& part) {
    Part facets;
    for (const auto [a, b, c] : part.mesh.triangles) {
        const std::vector<vec3>& at = part.mesh.positions;
        facets.mesh.triangles.push_back({facets.mesh.add_vertex(at[a]),
                                         facets.mesh.add_vertex(at[b]),
                                         facets.mesh.add_vertex(at[c])});
        facets.normals.insert(facets.normals.end(), 3, face_normal(part.mesh, {a, b, c}));
    }
    return facets;
}

aiMaterial* new_material(const Part& part, const std::string& type, const std::string& name,
                         const std::string& texture) {
    auto* material = new aiMaterial;
    const aiString label(name);
    const aiString picture(texture);
    const aiColor4D color = color_for(part.color, type);
    const float not_metal = 0;
    const int two_sided = 1;
    material->AddProperty(&label, AI_MATKEY_NAME);
    material->AddProperty(&color, 1, AI_MATKEY_COLOR_DIFFUSE);
    material->AddProperty(&not_metal, 1, AI_MATKEY_METALLIC_FACTOR);
    material->AddProperty(&two_sided, 1, AI_MATKEY_TWOSIDED);
    if (part.texture) material->AddProperty(&picture, AI_MATKEY_TEXTURE_DIFFUSE(0));
    return material;
}

aiTexture* new_embedded_texture(const Image* image) {
    const std::string png = encode_png(*image);
    auto* texture = new aiTexture;
    texture->mWidth = png.size();
    texture->pcData = new aiTexel[png.size() / sizeof(aiTexel) + 1];
    png.copy(reinterpret_cast<char*>(texture->pcData), png.size());
    std::strcpy(texture->achFormatHint, "png");
    return texture;
}

aiNode* new_node(const Node& from, const mat4& m) {
    auto* node = new aiNode(from.name);
    node->mTransformation = {m[0].x, m[1].x, m[2].x, m[3].x, m[0].y, m[1].y, m[2].y, m[3].y,
                             m[0].z, m[1].z, m[2].z, m[3].z, 0,      0,      0,      1};
    node->mNumMeshes = from.parts.size();
    node->mMeshes = new_array<unsigned>(from.parts, [](int part) { return part; });
    node->mNumChildren = from.children.size();
    node->mChildren = new_array<aiNode*>(from.children, [&](const Node& child) {
        aiNode* made = new_node(child, child.transform);
        made->mParent = node;
        return made;
    });
    return node;
}

}  // namespace

ExportFiles export_with_assimp(const ExportScene& scene, const std::string& type,
                               const std::string& name) {
    const bool is_gltf = type == ".glb";
    const TextureList textures(scene.parts);
    aiScene out;
    out.mNumMeshes = out.mNumMaterials = scene.parts.size();
    out.mMeshes = new_array<aiMesh*>(scene.parts, [&](const Part& part) {
        return type == ".stl" ? new_mesh(as_facets(part), type) : new_mesh(part, type);
    });
    out.mMaterials = new aiMaterial*[out.mNumMaterials];
    for (unsigned i = 0; i < out.mNumMeshes; ++i) {
        const int number = textures.number_of(scene.parts[i]);
        const std::string picture =
            is_gltf ? "*" + std::to_string(number) : TextureList::file_name(name, number);
        out.mMaterials[i] =
            new_material(scene.parts[i], type, "material-" + std::to_string(i), picture);
        out.mMeshes[i]->mMaterialIndex = i;
    }
    if (is_gltf) {
        out.mNumTextures = textures.images.size();
        out.mTextures = new_array<aiTexture*>(textures.images, new_embedded_texture);
    }
    // glTF is always in metres with y up. The others say nothing, so their numbers are left alone.
    const mat4 to_file = is_gltf ? mat4(mat3(scene.metres_per_unit)) * scene.upright : mat4(1);
    out.mRootNode = new_node(scene.root, to_file * scene.root.transform);

    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(&out, is_gltf          ? "glb2"
                                                               : type == ".stl" ? "stlb"
                                                                                : "obj");
    if (blob == nullptr) {
        refuse(name, std::string("cannot be exported: ") + exporter.GetErrorString());
    }
    const auto bytes_of = [](const aiExportDataBlob* of) {
        return std::string(static_cast<const char*>(of->data), of->size);
    };
    ExportFiles files;
    std::string& main = files[name] = bytes_of(blob);
    if (type == ".obj") {
        const std::string materials = plain_name(name) + ".mtl";
        const std::size_t at = main.find("mtllib ") + 7;
        main.replace(at, main.find('\n', at) - at, materials);
        files[materials] = bytes_of(blob->next);
        textures.add_pictures(files, name);
    }
    return files;
}
