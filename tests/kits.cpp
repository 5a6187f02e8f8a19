// Kits. .ci/check-kits draws each one's frame from its files, in another language.
#include <algorithm>

#include "castmarch/kit/contents.hpp"
#include "castmarch/kit/kit.hpp"
#include "helpers/run.hpp"
#include "io/image_file.hpp"

namespace {

const Course course;

Image target_of(const std::string& name) {
    const ScratchFolder kit;
    write_kit(course, course.stage(name), kit.path);
    return load_image(kit.path / "target.png");
}

TEST(Kit, OfEachStageHasAWholePageAndTheReferenceFrame) {
    for (const auto& page : fs::directory_iterator(course.root / "kit-pages/stages")) {
        const StageFolder& stage = course.stage(page.path().stem().string());
        const ScratchFolder kit;
        write_kit(course, stage, kit.path);
        const std::string text = read_file(kit.path / "README.md");
        EXPECT_EQ(text.find("<!--"), std::string::npos) << stage.name;
        EXPECT_NE(text.find("\ncastmarch compare mine.ppm target.png --"), std::string::npos)
            << stage.name;

        const Image target = load_image(kit.path / "target.png");
        EXPECT_EQ(count_differing(target, load_image(stage.reference())),
                  std::ranges::count(target.pixels, transparent))
            << stage.name;
    }
}

TEST(Kit, LeavesOutTheLetteringAndTheCornerMap) {
    EXPECT_EQ(std::ranges::count(target_of("player").pixels, transparent), 512 * 512);
    EXPECT_EQ(std::ranges::count(target_of("walls").pixels, transparent), 0);
    EXPECT_EQ(std::ranges::count(target_of("doors").pixels, transparent), 128 * 128);
}

TEST(Kit, CopiesAndMentionsTheCasesOnlyIfThereAreAny) {
    StageFolder stage = course.stage("gradient");
    const ScratchFolder scratch;
    stage.path = scratch.path / "stage";
    write_file(stage.reference(), read_file(course.stage("gradient").reference()));
    write_kit(course, stage, scratch.path / "without");
    EXPECT_EQ(read_file(scratch.path / "without/README.md").find("cases.txt"), std::string::npos);

    write_file(stage.path / "exercise/cases.txt", "case: 1\nexpected: 2\n");
    write_kit(course, stage, scratch.path / "with");
    EXPECT_NE(read_file(scratch.path / "with/README.md").find("cases.txt"), std::string::npos);
    EXPECT_EQ(read_file(scratch.path / "with/cases.txt"), "case: 1\nexpected: 2\n");
}

TEST(Kit, IsNeverOverwritten) {
    const Workspace workspace;
    ASSERT_EQ(workspace.run({"castmarch", "kit", "map"}).status, 0);
    const std::string page =
        workspace.write("kits/" + course.stage("map").numbered() + "/README.md", "my notes");
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "kit", "map"}), "already exists"));
    EXPECT_EQ(read_file(page), "my notes");
}

TEST(Kit, IsRefusedForAStageWithoutAPage) {
    const Workspace workspace;
    EXPECT_TRUE(is_refusal(workspace.run({"castmarch", "kit", "explorer"}), "has no kit"));
    EXPECT_TRUE(fs::is_empty(workspace.path));
}

}  // namespace
