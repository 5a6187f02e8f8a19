// .ci/check-exports gives the same kinds of file to the validators of their formats.
#include <assimp/scene.h>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <pugixml.hpp>

#include "geometry/up_axis.hpp"
#include "helpers/dice.hpp"
#include "helpers/meshes.hpp"
#include "helpers/run.hpp"
#include "io/image_file.hpp"
#include "io/model_file.hpp"
#include "march/marching_cubes.hpp"
#include "scenes/box_map.hpp"
#include "stage/scan_scene.hpp"

namespace {

ModelFile through_file(const ExportScene& scene, const std::string& type,
                       std::optional<char> up = {}) {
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
    ScanFile scan{sample_volume({5, 4, 3}, [&](vec3) { return dice.whole(-1, 1); }),
                  mat4(mat3({2, 0, 0}, {0, -1, 0}, {0, 0, 5})), inverse(turn_up_to('z'))};
    scan.to_space[3] = {100, 200, 300, 1};
    return scan_scene(scan, marching_cubes(scan.volume, 0));
}

TEST(Export, StlAndObjKeepAScansCoordinatesAndStayClosed) {
    const ExportScene scene = mirrored_scan();
    for (const char* type : {".stl", ".obj"}) {
        const Mesh mesh = through_file(scene, type).parts.at(0).mesh;
        EXPECT_TRUE(is_closed(mesh));
        EXPECT_NEAR(enclosed_volume(mesh), enclosed_volume(scene.parts[0].mesh), 0.01);
        EXPECT_LT(distance(corner_sum(mesh), corner_sum(scene.parts[0].mesh)), 1e-3);
    }
}

TEST(Export, GltfAndColladaComeBackUprightInMetresAndUnmirrored) {
    const ExportScene scene = mirrored_scan();
    const vec3 middle = corner_sum(scene.parts[0].mesh);
    for (const ModelFile& file : {through_file(scene, ".glb"), through_file(scene, ".dae", 'x'),
                                  through_file(scene, ".dae"), through_file(scene, ".dae", 'z')}) {
        const Model& model = file.parts;
        EXPECT_LT(distance(corner_sum(model.at(0).mesh) * 1000.0f, middle), 1e-2);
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
        const Part back = through_file(scene_of({{part}}), type).parts.at(0);
        EXPECT_LT(distance(back.normals.at(0), part.normals[0]), 1e-5) << type;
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
    EXPECT_TRUE(is_refusal(workspace.run({"export", "--export", "a.obj"}), "a.obj.mtl"));
    EXPECT_TRUE(
        is_refusal(workspace.run({"export", "--export", "a.obj", "--model", old}), "is the input"));
    EXPECT_TRUE(is_refusal(workspace.run({"export", "--export", "a.fbx"}), ".glb"));
    EXPECT_TRUE(read_file(old).starts_with("v 0 0 0"));
    EXPECT_EQ(std::distance(fs::directory_iterator(workspace.path), {}), 2);
}

const Mesh triangle = {{{0, 0, 0}, {0.125f, 0, 0}, {0, 0.0625f, 0.25f}}, {{0, 1, 2}}};

TEST(Export, KeepsATint) {
    Part textured{triangle,    {},           {},
                  {3, {0, 0}}, {1, 0, 0.5f}, std::make_shared<Image>(1, 1, rgb(200, 200, 200))};
    const ExportScene scene = scene_of({{textured,
                                         {triangle, {}, {3, vec3(0.5f)}, {}, {0, 1, 0}},
                                         {triangle, {}, {}, {}, {0, 0, 1}}}});
    for (const char* type : {".obj", ".dae"}) {
        const Model back = through_file(scene, type).parts;
        EXPECT_EQ(back.at(0).texture->at(0, 0), rgb(200, 0, 100)) << type;
        EXPECT_EQ(back.at(1).colors.at(0) * back[1].color, vec3(0, 0.5f, 0)) << type;
        EXPECT_EQ(back.at(2).color, vec3(0, 0, 1)) << type;
    }
}

TEST(Export, KeepsAFarModelsPlaceAndShape) {
    const dvec3 origin(612345.25, 5432109.5, 310);
    for (const char* type : {".obj", ".stl", ".glb"}) {
        const ModelFile back = through_file(scene_of({{{triangle}}, origin}), type);
        EXPECT_LT(distance(back.origin + dvec3(back.parts.at(0).mesh.positions.at(2)),
                           origin + dvec3(triangle.positions[2])),
                  1e-6)
            << type;
    }
}

// Assimp writes FBX in centimetres, and 3MF in millimetres.
TEST(Export, KeepsTheSizeThatAModelStates) {
    const Workspace workspace;
    Assimp::Importer importer;
    const aiScene* scene =
        importer.ReadFile(workspace.write("a.obj", "v 0 0 0\nv 10 0 0\nv 0 10 0\nf 1 2 3\n"), 0);
    for (const auto& [format, metres] :
         {std::pair<std::string, float>("fbxa", 0.1f), {"3mf", 0.01f}, {"stl", 0.01f}}) {
        const std::string file = (workspace.path / ("a." + format.substr(0, 3))).string();
        ASSERT_EQ(Assimp::Exporter().Export(scene, format, file), aiReturn_SUCCESS);
        const auto width_as = [&](const char* type) {
            return corner_sum(through_file(scene_of(load_model(file)), type).parts.at(0).mesh).x *
                   3;
        };
        EXPECT_NEAR(width_as(".glb"), metres, 1e-6) << format;
        EXPECT_NEAR(width_as(".stl"), metres * 1000, 1e-3) << format;
    }
}

TEST(Export, FollowsTheJointsOfACollada) {
    const std::string file = R"(<COLLADA version="1.4.1"><library_geometries><geometry id="g"><mesh>
        <source id="p"><float_array id="pa" count="9">0 0 0 1 0 0 0 1 0</float_array><technique_common>
        <accessor source="#pa" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor></technique_common></source>
        <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
        <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles></mesh></geometry></library_geometries>
        <library_controllers><controller id="c"><skin source="#g"><bind_shape_matrix>3 0 0 0 0 3 0 0 0 0 3 0 0 0 0 1</bind_shape_matrix>
        <source id="j"><Name_array id="ja" count="1">bone</Name_array><technique_common><accessor source="#ja" count="1"/></technique_common></source>
        <source id="b"><float_array id="ba" count="16">1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1</float_array><technique_common>
        <accessor source="#ba" count="1" stride="16"><param type="float4x4"/></accessor></technique_common></source>
        <source id="w"><float_array id="wa" count="1">1</float_array><technique_common><accessor source="#wa" count="1"/></technique_common></source>
        <joints><input semantic="JOINT" source="#j"/><input semantic="INV_BIND_MATRIX" source="#b"/></joints>
        <vertex_weights count="3"><input semantic="JOINT" source="#j" offset="0"/><input semantic="WEIGHT" source="#w" offset="1"/>
        <vcount>1 1 1</vcount><v>0 0 0 0 0 0</v></vertex_weights></skin></controller></library_controllers>
        <library_visual_scenes><visual_scene id="s"><node id="bone" sid="bone" name="bone" type="JOINT"><translate>0 0 5</translate></node>
        <node id="n"><instance_controller url="#c"/></node></visual_scene></library_visual_scenes>
        <scene><instance_visual_scene url="#s"/></scene></COLLADA>)";
    EXPECT_EQ(corner_sum(load_model(Workspace().write("a.dae", file)).parts.at(0).mesh),
              vec3(1, 1, 5));
}

TEST(Export, SparesTexturesAndOtherProgramsFiles) {
    const Workspace workspace;
    const std::string picture = encode_png(Image(2, 2));
    workspace.write("x.obj.0.png", picture);
    workspace.write("in.mtl", "newmtl a\nmap_Kd x.obj.0.png\n");
    workspace.write("in.obj",
                    "mtllib in.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    const Arguments start = {"export", "--size", "8x4", "--out", ".", "--model", "in.obj"};
    const auto run = [&](Arguments more) {
        more.insert(more.begin(), start.begin(), start.end());
        return workspace.run(more);
    };
    EXPECT_TRUE(is_refusal(run({"--export", "x.obj"}), "x.obj.0.png: is the input"));
    workspace.write("y.obj.mtl", "newmtl mine\n");
    EXPECT_TRUE(is_refusal(run({"--export", "y.obj"}), "did not write it"));

    const std::string mine = workspace.write("model.glb", "my own");
    for (int round = 0; round < 2; ++round) {
        EXPECT_NE(run({}).output.find("model-1.glb"), std::string::npos);
        EXPECT_EQ(run({"--export", "z.obj"}).status, 0);
    }
    EXPECT_EQ(read_file(mine), "my own");
    EXPECT_EQ(read_file(workspace.path / "x.obj.0.png"), picture);
}

}  // namespace
