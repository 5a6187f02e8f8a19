// .ci/check-exports gives the same kinds of file to the validators of their formats.
#include "geometry/up_axis.hpp"
#include "io/model_file.hpp"
#include "march/marching_cubes.hpp"
#include "scenes/box_map.hpp"
#include "scenes/scan_scene.hpp"
#include "support/dice.hpp"
#include "support/meshes.hpp"
#include "support/run.hpp"

namespace {

Model through_file(const ExportScene& scene, const std::string& type, std::optional<char> up = {}) {
    const Workspace workspace;
    const std::string file = (workspace.path / ("a b&c" + type)).string();
    Stage stage{};
    stage.options.up = up;
    export_scene(stage, scene, file);
    return load_model(file);
}

vec3 corner_sum(const Mesh& mesh) {
    glm::dvec3 sum(0);
    for (const Triangle& triangle : mesh.triangles) {
        for (const int vertex : triangle) sum += mesh.positions[vertex];
    }
    return sum / (3.0 * mesh.triangles.size());
}

ExportScene mirrored_scan() {
    Dice dice;
    Scan scan{sample_volume({5, 4, 3}, [&](vec3) { return dice.whole(-1, 1); }),
              mat4(mat3({2, 0, 0}, {0, -1, 0}, {0, 0, 5})), inverse(turn_up_to('z')), 1e-3f};
    scan.to_space[3] = {100, 200, 300, 1};
    return scan_scene(scan, marching_cubes(scan.volume, 0));
}

TEST(Export, StlAndObjKeepAScansCoordinatesAndStayClosed) {
    const ExportScene scene = mirrored_scan();
    for (const char* type : {".stl", ".obj"}) {
        const Mesh mesh = through_file(scene, type).at(0).mesh;
        EXPECT_TRUE(is_closed(mesh));
        EXPECT_NEAR(enclosed_volume(mesh), enclosed_volume(scene.parts[0].mesh), 0.01);
        EXPECT_LT(distance(corner_sum(mesh), corner_sum(scene.parts[0].mesh)), 1e-3);
    }
}

TEST(Export, GltfAndColladaComeBackUprightInMetresAndUnmirrored) {
    const ExportScene scene = mirrored_scan();
    const vec3 middle = corner_sum(scene.parts[0].mesh);
    for (const Model& model : {through_file(scene, ".glb"), through_file(scene, ".dae", 'x'),
                               through_file(scene, ".dae"), through_file(scene, ".dae", 'z')}) {
        EXPECT_LT(distance(corner_sum(model.at(0).mesh) * 1000.0f, {middle.x, middle.z, -middle.y}),
                  1e-2);
        EXPECT_NEAR(enclosed_volume(model[0].mesh) * 1e9, enclosed_volume(scene.parts[0].mesh),
                    0.1);
    }
}

TEST(Export, CarriesNormalsColoursAndTextures) {
    Part part{{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}},
              {3, {0.6f, 0, 0.8f}},
              {3, {0.2f, 0.4f, 0.9f}},
              {3, {0.25f, 0.125f}}};
    part.texture = std::make_shared<Image>(2, 3, rgb(1, 2, 3));
    for (const char* type : {".obj", ".glb", ".dae"}) {
        const Part back = through_file(scene_of({part}), type).at(0);
        const double rounding = type == std::string(".glb") ? std::sqrt(3) / 4096 : 1e-5;
        EXPECT_LT(distance(back.normals.at(0), part.normals[0]), rounding) << type;
        EXPECT_LT(distance(back.colors.at(0), part.colors[0]), 1e-3) << type;
        EXPECT_LT(distance(back.uvs.at(0), part.uvs[0]), 1e-5) << type;
        ASSERT_TRUE(back.texture) << type;
        EXPECT_EQ(back.texture->pixels, part.texture->pixels);
    }
}

TEST(Export, WritesAllOrNothingAndSparesItsInput) {
    const Workspace workspace;
    make_folder(workspace.path / "a.obj.mtl");
    const std::string old = workspace.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    EXPECT_TRUE(is_refusal(workspace.run({"35-export", "--export", "a.obj"}), "a.obj.mtl"));
    EXPECT_TRUE(is_refusal(workspace.run({"35-export", "--export", "a.obj", "--model", old}),
                           "is the input"));
    EXPECT_TRUE(is_refusal(workspace.run({"35-export", "--export", "a.fbx"}), ".glb"));
    EXPECT_TRUE(read_file(old).starts_with("v 0 0 0"));
    EXPECT_EQ(std::distance(fs::directory_iterator(workspace.path), {}), 2);
}

}  // namespace
