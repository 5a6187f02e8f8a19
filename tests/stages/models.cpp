// tests/model_files.cpp and tests/gltf_files.cpp have more of the file formats.
#include "helpers/meshes.hpp"
#include "helpers/run.hpp"
#include "io/image_file.hpp"
#include "io/model_file.hpp"

namespace {

const std::string quad =
    "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf -4/1 -3/2 -2/3 -1/4\n";

Model parts_of(const std::string& file) {
    return load_model(file).parts;
}

TEST(Models, MayHaveQuadsNegativeIndicesAndNoMaterialFile) {
    const Model model =
        parts_of(Workspace().write("a.obj", "mtllib gone.mtl\nusemtl skin\n" + quad));
    ASSERT_EQ(model.size(), 1U);
    EXPECT_EQ(model[0].mesh.triangles.size(), 2U);
    EXPECT_EQ(surface_area(model[0].mesh), 2);
    EXPECT_TRUE(model[0].normals.empty());
    EXPECT_EQ(model[0].uvs[0], vec2(0, 1));
}

TEST(Models, FindATextureNamedByAnotherMachinesPath) {
    const Workspace workspace;
    workspace.write("skin.png", encode_png(Image(3, 2)));
    workspace.write("a.mtl", "newmtl skin\r\nmap_Kd C:\\art\\SKIN.PNG\r\n");
    const Model model =
        parts_of(workspace.write("a.obj", "\xEF\xBB\xBFmtllib a.mtl\nusemtl skin\n" + quad));
    ASSERT_TRUE(model[0].texture);
    EXPECT_EQ(model[0].texture->width, 3);
}

TEST(Models, KeepTheirFirstVertexAfterAByteOrderMark) {
    EXPECT_EQ(surface_area(parts_of(Workspace().write(
                  "a.obj", "\xEF\xBB\xBFv 0 0 0\nv 2 0 0\nv 0 1 0\nv 9 9 9\nf 1 2 3\n"))[0]
                               .mesh),
              1);
}

TEST(Models, KeepNormalsUprightOnTheirSurfaceWhenStretchedAndMirrored) {
    Part part{{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {{0, 1, 2}}}, {normalize(vec3(1))}};
    part = transformed(part, mat4(mat3({-3, 0, 0}, {1, 2, 0}, {0, 0, 0.5f})));
    EXPECT_NEAR(dot(part.normals[0], face_normal(part.mesh, part.mesh.triangles[0])), 1, 1e-6);
}

TEST(Models, ShowBothSidesUnlessCulled) {
    const Workspace workspace;
    Arguments words = {"models", "--size", "64x32",   "--stats",
                       "--eye",  "1,0,-5", "--model", workspace.write("a.obj", quad)};
    EXPECT_GT(printed(workspace.run(words), "covered_pixels"), 100);
    words.emplace_back("--cull");
    EXPECT_EQ(printed(workspace.run(words), "covered_pixels"), 0);
}

TEST(Models, AreRefusedByName) {
    const Workspace workspace;
    for (const char* text :
         {"", "hello, this is no model at all", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n",
          "v 0 0 0\nv 1 1 1\nl 1 2\n", "v 0 0 0\nv 1 0 0\nv 0 1e30 0\nf 1 2 3\n"}) {
        EXPECT_TRUE(is_refusal(
            workspace.run({"models", "--model", workspace.write("bad.obj", text)}), "bad.obj"));
    }
}

TEST(Models, FarFromTheOriginLookAsTheyDoAtIt) {
    const Workspace workspace;
    const auto shown = [&](dvec3 at, const std::string& more) {
        std::string text;
        for (const dvec3 p : {dvec3(0), {0.31, 0, 0.07}, {0.1, 0.23, 0}, {0, 0.05, 0.3}}) {
            text += "v " + std::to_string(at.x + p.x) + " " + std::to_string(at.y + p.y) + " " +
                    std::to_string(at.z + p.z) + "\n";
        }
        return workspace.frame(
            {"models", "--size", "96x48", "--model",
             workspace.write("a.obj", text + "f 1 2 3\nf 1 3 4\nf 2 3 4\n" + more)});
    };
    const Image expected = shown(dvec3(0), "");
    EXPECT_LT(count_differing(shown({612345.678, 5432109.876, 310}, ""), expected), 4);
    EXPECT_EQ(count_differing(shown(dvec3(0), "v 9000 0 0\nl 1 5\n"), expected), 0);
}

TEST(Models, OnASheetOutliveADamagedNeighbour) {
    const Workspace workspace;
    workspace.write("all/a.ply", "ply\nformat ascii 1.0\nelement vertex 9\npro");
    workspace.write("all/b.obj", quad);
    const Outcome outcome = workspace.run({"models", "--size", "64x32", "--model", "all"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(outcome.output.starts_with("passed over all/a.ply: is truncated"));
}

}  // namespace
