#include "io/models/gltf.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <numeric>

#include "io/models/gltf_material.hpp"
#include "io/models/other_formats.hpp"
#include "io/models/polygon.hpp"
#include "io/scalar.hpp"
#include "io/text.hpp"

namespace {

using glm::dmat4, glm::dvec4;

// glTF 1, whose meshes are an object and not a list, and meshes that Draco has compressed.
bool is_for_assimp(std::string_view bytes) {
    if (bytes.starts_with("glTF") && bytes.size() > 20) {
        if (bytes[4] == 1) return true;
        bytes = bytes.substr(20, static_cast<std::size_t>(scalar_at(&bytes[12], Scalar::uint32)));
    }
    const std::string_view meshes =
        bytes.substr(std::min(bytes.find("\"accessors\""), bytes.size()));
    return meshes.find('{') < meshes.find('[') ||
           bytes.find("\"KHR_draco_mesh_compression\"") != std::string_view::npos;
}

void check_extensions(SourceModel& model, const tinygltf::Model& gltf) {
    for (const std::string& name : gltf.extensionsRequired) {
        const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
        if (!has("material") && !has("texture") && !has("lights") && !has("technique") &&
            !has("mesh_quantization")) {
            refuse(model.file, "needs the extension " + name + "; export it without that");
        }
    }
    if (std::ranges::count(gltf.extensionsUsed, "EXT_mesh_gpu_instancing") > 0) {
        model.left_out.insert("copies by EXT_mesh_gpu_instancing");
    }
}

dmat4 matrix_of(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) return glm::make_mat4(node.matrix.data());
    const std::vector<double>& turn = node.rotation;
    dmat4 matrix = turn.size() == 4
                       ? mat4_cast(normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])))
                       : dmat4(1);
    for (int axis = 0; axis < 3; ++axis) {
        if (node.scale.size() == 3) matrix[axis] *= node.scale[axis];
        if (node.translation.size() == 3) matrix[3][axis] = node.translation[axis];
    }
    return matrix;
}

struct Reader {
    SourceModel& model;
    const tinygltf::Model& gltf;
    std::vector<dmat4> places = std::vector<dmat4>(gltf.nodes.size(), dmat4(1));  // in the world

    // The nodes from these down, parents first. Each gets its place.
    std::vector<int> descend(std::vector<int> waiting) {
        std::vector<int> order;
        std::ranges::reverse(waiting);
        for (const int root : waiting) places.at(root) = matrix_of(gltf.nodes.at(root));
        while (!waiting.empty()) {
            const int node = order.emplace_back(waiting.back());
            waiting.pop_back();
            if (order.size() > gltf.nodes.size())
                refuse(model.file, "is damaged: its nodes are not a tree");
            const std::vector<int>& children = gltf.nodes[node].children;
            for (const int child : children)
                places.at(child) = places[node] * matrix_of(gltf.nodes.at(child));
            waiting.insert(waiting.end(), children.rbegin(), children.rend());
        }
        return order;
    }

    std::vector<int> shown_nodes() {
        std::set<int> children;
        for (const tinygltf::Node& node : gltf.nodes)
            children.insert(node.children.begin(), node.children.end());
        std::vector<int> roots;
        for (int node = 0; node < std::ssize(gltf.nodes); ++node) {
            if (!children.contains(node)) roots.push_back(node);
        }
        const std::vector<int> all = descend(roots);  // a joint need not be in the scene
        return gltf.scenes.empty() ? all
                                   : descend(gltf.scenes.at(std::max(gltf.defaultScene, 0)).nodes);
    }

    // With the share of each morph target that the file starts with.
    std::vector<dvec4> morphed(const tinygltf::Primitive& primitive, const std::string& name,
                               const std::vector<double>& weights) const {
        if (!primitive.attributes.contains(name)) return {};
        std::vector<dvec4> values = read_vectors(gltf, primitive.attributes.at(name));
        for (std::size_t target = 0; target < std::min(weights.size(), primitive.targets.size());
             ++target) {
            if (weights[target] == 0 || !primitive.targets[target].contains(name)) continue;
            const std::vector<dvec4> moves = read_vectors(gltf, primitive.targets[target].at(name));
            for (std::size_t i = 0; i < values.size(); ++i)
                values[i] += moves.at(i) * weights[target];
        }
        return values;
    }

    void add_triangles(const tinygltf::Primitive& primitive, SourcePart& part) const {
        std::vector<int> corners(primitive.indices < 0 ? part.positions.size() : 0);
        std::iota(corners.begin(), corners.end(), 0);
        if (primitive.indices >= 0) {
            for (const double corner : read_accessor(gltf, primitive.indices, 1)) {
                corners.push_back(corner >= 0 && corner <= INT32_MAX ? static_cast<int>(corner)
                                                                     : -1);
            }
        }
        if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP) return add_strip(part, corners);
        const bool is_fan = primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN;
        for (std::size_t i = 2; i < corners.size(); i += is_fan ? 1 : 3) {
            part.look.mesh.triangles.push_back(
                {corners[is_fan ? 0 : i - 2], corners[i - 1], corners[i]});
        }
    }

    // A skinned vertex follows a mix of its joints, and not its own node.
    void skin(const tinygltf::Primitive& primitive, const tinygltf::Skin& skeleton,
              SourcePart& part) const {
        const std::vector<double> binds =
            skeleton.inverseBindMatrices < 0
                ? std::vector<double>()
                : read_accessor(gltf, skeleton.inverseBindMatrices, 16);
        std::vector<dmat4> joints;
        for (const int node : skeleton.joints) {
            const std::size_t first = 16 * joints.size();
            joints.push_back(places.at(node) *
                             (first < binds.size() ? glm::make_mat4(&binds[first]) : dmat4(1)));
        }
        std::vector<dmat4> mixes(part.positions.size(), dmat4(0));
        for (int set = 0; primitive.attributes.contains("JOINTS_" + std::to_string(set)); ++set) {
            const auto numbers =
                read_accessor(gltf, primitive.attributes.at("JOINTS_" + std::to_string(set)), 4);
            const auto weights =
                read_accessor(gltf, primitive.attributes.at("WEIGHTS_" + std::to_string(set)), 4);
            for (std::size_t i = 0; i < weights.size(); ++i) {
                if (weights[i] > 0)
                    mixes.at(i / 4) +=
                        joints.at(static_cast<std::size_t>(std::clamp(numbers.at(i), 0.0, 1e9))) *
                        weights[i];
            }
        }
        part.skin(mixes, dmat4(1));
    }

    void read_primitive(const tinygltf::Primitive& primitive, int number) {
        const tinygltf::Node& node = gltf.nodes[number];
        const std::vector<double>& weights =
            node.weights.empty() ? gltf.meshes[node.mesh].weights : node.weights;
        SourcePart part;
        for (const dvec4& position : morphed(primitive, "POSITION", weights))
            part.positions.emplace_back(position);
        for (const dvec4& normal : morphed(primitive, "NORMAL", weights))
            part.look.normals.emplace_back(normal);
        add_triangles(primitive, part);
        dress_gltf_part(model, gltf, primitive, part.look);
        if (node.skin >= 0 && primitive.attributes.contains("JOINTS_0")) {
            skin(primitive, gltf.skins.at(node.skin), part);
        } else {
            part.transform(places[number]);
        }
        model.add(std::move(part));
    }
};

double count_triangles(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive) {
    const bool is_surface = primitive.mode < 0 || primitive.mode >= TINYGLTF_MODE_TRIANGLES;
    if (!is_surface || !primitive.attributes.contains("POSITION")) return 0;
    const int corners =
        primitive.indices < 0 ? primitive.attributes.at("POSITION") : primitive.indices;
    return gltf.accessors.at(corners).count /
           (primitive.mode > TINYGLTF_MODE_TRIANGLES ? 1.0 : 3.0);
}

}  // namespace

void read_gltf(SourceModel& model) {
    const std::string bytes = read_file(model.file, largest_model_file);
    if (is_for_assimp(bytes)) return read_other_format(model);
    const tinygltf::Model gltf = parse_gltf(model.file, bytes);
    check_extensions(model, gltf);
    model.metres_per_unit = 1;

    // A small file can use one mesh many times, so the triangles are counted first.
    Reader reader{model, gltf};
    std::vector<std::pair<const tinygltf::Primitive*, int>> uses;
    double triangles = 0;
    for (const int node : reader.shown_nodes()) {
        if (gltf.nodes[node].mesh < 0) continue;
        for (const tinygltf::Primitive& primitive :
             gltf.meshes.at(gltf.nodes[node].mesh).primitives) {
            if (count_triangles(gltf, primitive) > 0) uses.emplace_back(&primitive, node);
            triangles += count_triangles(gltf, primitive);
        }
    }
    model.expect_triangles(triangles);
    for (const auto& [primitive, node] : uses) reader.read_primitive(*primitive, node);
}
