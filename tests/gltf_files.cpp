// glTF 2.0, feature by feature.
#include "helpers/bytes.hpp"
#include "helpers/run.hpp"
#include "io/image_file.hpp"
#include "io/model_file.hpp"

namespace {

struct Gltf : testing::Test, Workspace {
    // One triangle, whose positions are shorts and whose uvs are bytes that stand for fractions.
    std::string node = R"({"mesh":0})";
    std::string attributes = R"("POSITION":0,"TEXCOORD_0":1)";
    std::string material = R"("pbrMetallicRoughness":{"baseColorTexture":{"index":0}})";
    std::string image = "a+b.png";
    std::string more = R"("extensionsRequired":["KHR_mesh_quantization"])";

    ModelFile load() const {
        write("a+b.png", encode_png(Image(1, 1, 0x00FF0000)));  // red, but transparent
        write("a+b.bin", bytes_of<short>({0, 0, 0, 0, 2, 0, 0, 0, 0, -3, 0, 0}) +
                             bytes_of<std::uint8_t>({0, 0, 0, 0, 255, 0, 0, 0, 0, 51, 0, 0}) +
                             std::string(12, '\0') +
                             bytes_of<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0}));
        return load_model(write(
            "a.gltf",
            R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0,1]}],"nodes":[)" + node +
                R"(,{"translation":[0,0,7]}],"meshes":[{"primitives":[{"material":0,"attributes":{)" +
                attributes + R"(}}]}],
            "accessors":[{"bufferView":0,"componentType":5122,"count":3,"type":"VEC3"},
                         {"bufferView":1,"componentType":5121,"normalized":true,"count":3,"type":"VEC2"},
                         {"bufferView":2,"componentType":5121,"count":3,"type":"VEC4"},
                         {"bufferView":2,"byteOffset":12,"componentType":5126,"count":3,"type":"VEC4"},
                         {"bufferView":0,"componentType":5126,"count":300,"type":"VEC3"}],
            "bufferViews":[{"buffer":0,"byteLength":24,"byteStride":8},{"buffer":0,"byteOffset":24,"byteLength":12,"byteStride":4},
                           {"buffer":0,"byteOffset":36,"byteLength":60}],
            "buffers":[{"byteLength":96,"uri":"a+b.bin"}],"textures":[{"source":0}],"images":[{"uri":")" +
                image + R"("}],"materials":[{)" + material + "}]," + more + "}"));
    }
};

TEST_F(Gltf, MayBeQuantizedAndEscapeItsNames) {
    for (const char* name : {"a+b.png", "a%2Bb.png", "A%2bB.PNG"}) {
        image = name;
        const ModelFile model = load();
        const Part& part = model.parts.at(0);
        EXPECT_EQ(part.mesh.positions, (std::vector<vec3>{{0, 0, 0}, {2, 0, 0}, {0, -3, 0}}));
        EXPECT_EQ(part.uvs, (std::vector<vec2>{{0, 0}, {1, 0}, {0, 0.2f}}));
        ASSERT_TRUE(part.texture) << name;
        EXPECT_EQ(part.texture->at(0, 0), rgb(255, 0, 0)) << "an opaque material ignores alpha";
        EXPECT_TRUE(model.remarks.empty());
    }
}

TEST_F(Gltf, ScalesThenTurnsThenMovesItsUvs) {
    material =
        R"("pbrMetallicRoughness":{"baseColorTexture":{"index":0,"extensions":{"KHR_texture_transform":
        {"scale":[2,5],"rotation":1.5707963267948966,"offset":[0.5,0]}}}})";
    const std::vector<vec2> uvs = load().parts.at(0).uvs;
    EXPECT_LT(distance(uvs.at(1), {0.5f, -2}), 1e-6f);
    EXPECT_LT(distance(uvs.at(2), {1.5f, 0}), 1e-6f);
}

TEST_F(Gltf, FollowsItsJointsAndNotItsNodeWhenSkinned) {
    node = R"({"mesh":0,"skin":0,"translation":[50,0,0]})";
    attributes += R"(,"JOINTS_0":2,"WEIGHTS_0":3)";
    more += R"(,"skins":[{"joints":[1]}])";
    EXPECT_EQ(load().parts.at(0).mesh.positions.at(1), vec3(2, 0, 7));
}

TEST_F(Gltf, SaysWhatIsLeftOut) {
    material += R"(,"alphaMode":"MASK","normalTexture":{"index":0})";
    EXPECT_TRUE(load().remarks.at(0).ends_with("normal maps, transparency"));
}

TEST_F(Gltf, IsRefusedWhenItPointsPastItsDataOrInACircle) {
    attributes = R"("POSITION":4)";
    EXPECT_THROW(load(), BadInput);
    attributes = R"("POSITION":0)";
    node = R"({"mesh":0,"children":[0]})";
    EXPECT_THROW(load(), BadInput);
    node = R"({"mesh":0})";
    more = R"("extensionsRequired":["EXT_meshopt_compression"])";
    EXPECT_THROW(load(), BadInput);
}

}  // namespace
