#include "io/exports/glb.hpp"

#include <glm/gtc/type_ptr.hpp>
#include <sstream>

#include "io/gamma.hpp"
#include "io/image_file.hpp"
#include "io/tinygltf.hpp"

namespace {

template <typename Item>
int add_to(std::vector<Item>& list, Item item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

struct Writer {
    const ExportScene& scene;
    TextureList textures{scene.parts};
    tinygltf::Model gltf = {};
    std::vector<tinygltf::Primitive> primitives = {};  // one for each part
    std::map<std::vector<int>, int> meshes = {};       // by their parts

    template <typename List>
    int add_view(const List& list, int target) {
        std::vector<unsigned char>& data = gltf.buffers[0].data;
        tinygltf::BufferView view;
        view.buffer = 0;
        view.byteOffset = data.size();
        view.byteLength = list.size() * sizeof(list[0]);
        view.target = target;
        const auto* first = reinterpret_cast<const unsigned char*>(list.data());
        data.insert(data.end(), first, first + view.byteLength);
        data.resize((data.size() + 3) / 4 * 4);
        return add_to(gltf.bufferViews, view);
    }

    template <typename Vector>
    int add_attribute(const std::vector<Vector>& values) {
        tinygltf::Accessor accessor;
        accessor.bufferView = add_view(values, TINYGLTF_TARGET_ARRAY_BUFFER);
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
        accessor.type = Vector::length() == 2 ? TINYGLTF_TYPE_VEC2 : TINYGLTF_TYPE_VEC3;
        accessor.count = values.size();
        return add_to(gltf.accessors, accessor);
    }

    int add_positions(const std::vector<vec3>& positions) {
        vec3 low(INFINITY);
        vec3 high(-INFINITY);
        for (const vec3 position : positions) {
            low = min(low, position);
            high = max(high, position);
        }
        const int number = add_attribute(positions);
        gltf.accessors[number].minValues = {low.x, low.y, low.z};
        gltf.accessors[number].maxValues = {high.x, high.y, high.z};
        return number;
    }

    int add_indices(const std::vector<Triangle>& triangles) {
        tinygltf::Accessor accessor;
        accessor.bufferView = add_view(triangles, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
        accessor.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        accessor.type = TINYGLTF_TYPE_SCALAR;
        accessor.count = 3 * triangles.size();
        return add_to(gltf.accessors, accessor);
    }

    int add_material(const Part& part) {
        const vec3 color = to_linear(part.color);
        tinygltf::Material material;
        material.name = "material-" + std::to_string(gltf.materials.size());
        material.doubleSided = true;
        material.emissiveFactor = {0, 0, 0};
        material.pbrMetallicRoughness.baseColorFactor = {color.r, color.g, color.b, 1};
        material.pbrMetallicRoughness.baseColorTexture.index = textures.number_of(part);
        material.pbrMetallicRoughness.metallicFactor = 0;
        return add_to(gltf.materials, material);
    }

    void add_part(const Part& part) {
        tinygltf::Primitive& primitive = primitives.emplace_back();
        if (part.mesh.triangles.empty()) return;
        std::vector<vec3> normals = part.normals;
        std::vector<vec3> colors = part.colors;
        for (vec3& normal : normals)
            normal = length(normal) > 0 ? normalize(normal) : vec3(0, 1, 0);
        for (vec3& color : colors) color = to_linear(color);
        primitive.mode = TINYGLTF_MODE_TRIANGLES;
        primitive.attributes["POSITION"] = add_positions(part.mesh.positions);
        if (!normals.empty()) primitive.attributes["NORMAL"] = add_attribute(normals);
        if (!colors.empty()) primitive.attributes["COLOR_0"] = add_attribute(colors);
        if (!part.uvs.empty()) primitive.attributes["TEXCOORD_0"] = add_attribute(part.uvs);
        primitive.indices = add_indices(part.mesh.triangles);
        primitive.material = add_material(part);
    }

    void add_texture(const Image& picture) {
        tinygltf::Image image;
        image.bufferView = add_view(encode_png(picture), 0);
        image.mimeType = "image/png";
        tinygltf::Texture texture;
        texture.source = add_to(gltf.images, image);
        gltf.textures.push_back(texture);
    }

    // -1 if they have nothing to draw.
    int mesh_for(const std::vector<int>& parts) {
        if (meshes.contains(parts)) return meshes.at(parts);
        tinygltf::Mesh mesh;
        for (const int part : parts) {
            if (primitives[part].indices >= 0) mesh.primitives.push_back(primitives[part]);
        }
        return meshes[parts] = mesh.primitives.empty() ? -1 : add_to(gltf.meshes, mesh);
    }

    int add_node(const Node& from, const glm::dmat4& matrix) {
        tinygltf::Node node;
        node.name = from.name;
        node.mesh = mesh_for(from.parts);
        if (matrix != glm::dmat4(1)) node.matrix.assign(value_ptr(matrix), value_ptr(matrix) + 16);
        for (const Node& child : from.children)
            node.children.push_back(add_node(child, child.transform));
        return add_to(gltf.nodes, std::move(node));
    }
};

}  // namespace

ExportFiles export_glb(const ExportScene& scene, const std::string& name) {
    Writer writer{scene};
    tinygltf::Model& gltf = writer.gltf;
    gltf.asset.generator = "castmarch";
    gltf.buffers.emplace_back();
    for (const Image* picture : writer.textures.images) writer.add_texture(*picture);
    for (const Part& part : scene.parts) writer.add_part(part);
    const glm::dmat4 to_metres(glm::dmat3(scene.metres_per_unit.value_or(1)));
    const int root = writer.add_node(scene.root, to_metres * scene.root_matrix());
    gltf.scenes.emplace_back().nodes = {root};
    gltf.defaultScene = 0;

    std::ostringstream bytes;
    tinygltf::TinyGLTF library;
    library.SetImageWriter(nullptr, nullptr);
    if (gltf.buffers[0].data.size() > 4000 * megabyte ||
        !library.WriteGltfSceneToStream(&gltf, bytes, false, true)) {
        refuse(name, "is too large for a .glb file");
    }
    return {{name, bytes.str()}};
}
