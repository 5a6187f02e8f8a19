#include "helpers/run.hpp"
#include "io/image_file.hpp"

TEST(Textures, AreWhatThePainterPaints) {
    const Workspace workspace;
    ASSERT_EQ(workspace.run({"paint-textures", "."}).status, 0);
    for (const auto& painted : fs::directory_iterator(workspace.path)) {
        const fs::path kept = course_folder() / "textures" / painted.path().filename();
        EXPECT_EQ(count_differing(load_image(painted), load_image(kept)), 0) << kept;
    }
}
