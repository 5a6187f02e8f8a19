// OBJ, PLY and STL files, as programs and people write them.
#include "helpers/bytes.hpp"
#include "helpers/meshes.hpp"
#include "helpers/run.hpp"
#include "io/image_file.hpp"
#include "io/model_file.hpp"

using namespace std::string_literals;

namespace {

ModelFile load(const std::string& name, const std::string& bytes, const std::string& up = "") {
    return load_model(Workspace().write(name, bytes), up);
}

double area_of(const std::string& name, const std::string& bytes) {
    return surface_area(load(name, bytes).parts.at(0).mesh);
}

std::string refusal_of(const std::string& name, const std::string& bytes) {
    try {
        load(name, bytes);
        return "it was read";
    } catch (const BadInput& error) {
        return error.what();
    }
}

TEST(Obj, TakesNumbersCommentsAndLinesInAnyForm) {
    for (const char* text : {"v 0 0 0\nv 2 0 0\nv .5 1. -.0\nv 9 9 9\nf 1 2 3 # last\n",
                             "  V\t0 0 0#a\r\nv +2e0 0 \\\r\n 0 1\r\nv 0 1 0\r\nF -3 -2 -1"}) {
        EXPECT_EQ(area_of("a.OBJ", text), 1) << text;
    }
    EXPECT_NE(refusal_of("a.obj", "v 0 0 0\nv 2,5 0 0\nv 0 1 0\nf 1 2 3").find("line 2: '2,5'"),
              std::string::npos);
    EXPECT_NE(refusal_of("a.obj", "v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\nf 1 2").find("line 5"),
              std::string::npos);
}

TEST(Obj, MayHaveConcaveFacesOfManyCorners) {
    std::string comb = "v 0 0 0\nv 300 0 0\n";
    std::string face = "f 1 2";
    for (int i = 0; i <= 300; ++i) {
        comb += "v " + std::to_string(300 - i) + (i % 2 == 0 ? " 3 0\n" : " 1 0\n");
        face += " " + std::to_string(i + 3);
    }
    EXPECT_EQ(area_of("a.obj", comb + face), 600);
}

TEST(Obj, FindsItsMaterialsOrSaysSo) {
    const Workspace workspace;
    const std::string rest =
        "\nusemtl Red #2\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 1 0.5\nf 1/1 2/1 3/1\nusemtl b\nf 1/1 2/1 "
        "3/1\n";
    const auto with = [&](const std::string& library) {
        return load_model(workspace.write("a.obj", "mtllib " + library + rest));
    };
    EXPECT_NE(with("gone.mtl").remarks.at(0).find("gone.mtl"), std::string::npos);

    workspace.write("Sub/My Paint.mtl",
                    "newmtl Red #2\nKd 1 0 0\nnewmtl b\nmap_Kd -s 0.5 0.5 -o 0.25 my skin.png\n");
    workspace.write("Sub/my skin.png", encode_png(Image(3, 2)));
    const ModelFile model = with(R"(sub\MY PAINT.MTL)");
    EXPECT_TRUE(model.remarks.empty());
    EXPECT_EQ(model.parts.at(0).color, vec3(1, 0, 0));
    ASSERT_TRUE(model.parts.at(1).texture);
    EXPECT_EQ(model.parts[1].uvs[0], vec2(0.75f, 0.75f));
}

std::string ply_header(const std::string& format, const std::string& more = "") {
    return "ply\nformat " + format +
           " 1.0\ncomment TextureFile skin.png \nelement vertex 3\nproperty float x\n"
           "property float y\nproperty float z\nelement face 1\nproperty list uchar int "
           "vertex_indices\n" +
           more + "end_header\n";
}

TEST(Ply, MayStartItsDataWithAnyByte) {
    for (const std::uint32_t low : {10, 13, 32}) {
        const float x = std::bit_cast<float>(low);
        EXPECT_EQ(area_of("a.ply", ply_header("binary_little_endian") +
                                       bytes_of<float>({x, 0, 0, 2, 0, 0, 0, 1, 0}) + "\3" +
                                       bytes_of({0, 1, 2})),
                  1);
    }
}

TEST(Ply, KeepsTheColoursAndUvsOfFaces) {
    const Workspace workspace;
    workspace.write("skin.png", encode_png(Image(3, 2)));
    const Part part =
        load_model(workspace.write("a.ply",
                                   ply_header("ascii",
                                              "property list uchar float texcoord\nproperty uchar "
                                              "red\nproperty uchar green\nproperty uchar blue\n") +
                                       "0 0 0\n2 0 0\n0 1 0\n3 0 1 2 6 0 0 1 0.25 0 1 255 0 51\n"))
            .parts.at(0);
    EXPECT_TRUE(part.texture);
    EXPECT_EQ(part.uvs.at(1), vec2(1, 0.75f));
    EXPECT_EQ(part.colors.at(2), vec3(1, 0, 0.2f));
}

const std::string text_stl =
    "SOLID a vertex\r\n FACET NORMAL 0 0 0\r\n OUTER LOOP\r\n VERTEX 0 0 0\r\n VERTEX 2 0 0\r\n "
    "VERTEX 0 0 1E+00\r\n ENDLOOP\r\n ENDFACET\r\nENDSOLID";
const std::string binary_stl = "solid" + std::string(75, ' ') + bytes_of({1}) +
                               bytes_of<float>({0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1}) + "\0\0"s;

TEST(Stl, StandsOnZUnlessToldOtherwise) {
    for (const std::string& bytes : {text_stl, binary_stl, binary_stl + "\n"}) {
        const Part part = load("a.STL", bytes).parts.at(0);
        EXPECT_EQ(part.mesh.positions, (std::vector<vec3>{{0, 0, 0}, {2, 0, 0}, {0, 1, 0}}));
        EXPECT_LT(part.color.r, 0.8f);
    }
    EXPECT_EQ(load("a.stl", text_stl, "y").parts[0].mesh.positions[2], vec3(0, 0, 1));
    EXPECT_EQ(load("a.stl", text_stl, "-z").parts[0].mesh.positions[2], vec3(0, -1, 0));
    EXPECT_EQ(load("a.stl", text_stl, "x").parts[0].mesh.positions[1], vec3(0, 2, 0));
}

TEST(Models, AreRefusedWhereverTheyAreCut) {
    const std::string ply = ply_header("ascii") + "0 0 0\n2 0 0\n0 1 0\n3 0 1 2";
    for (const auto& [name, bytes] : {std::pair("a.ply", ply),
                                      {"a.stl", binary_stl},
                                      {"a.stl", text_stl.substr(0, text_stl.size() - 7)}}) {
        for (std::size_t length = bytes.size() - 1; length > 7; length -= 5) {
            EXPECT_NE(refusal_of(name, bytes.substr(0, length)), "it was read")
                << bytes.substr(0, length);
        }
    }
}

}  // namespace
