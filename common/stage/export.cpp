#include "stage/export.hpp"

#include <numeric>

#include "io/export_assimp.hpp"
#include "io/export_collada.hpp"
#include "io/file.hpp"
#include "stage/progress.hpp"

ExportScene scene_of(Model model) {
    Node root{"model", mat4(1), std::vector<int>(model.size())};
    std::iota(root.parts.begin(), root.parts.end(), 0);
    return {{std::move(model), root}};
}

void export_scene(const Stage& stage, const ExportScene& scene, const std::string& file) {
    const std::string type = extension_of(file);
    if (stage.options.up && type != ".dae") {
        refuse(file, "--up is for COLLADA (.dae); no other format can state it");
    }
    for (const std::string& input : {stage.options.model, stage.options.volume}) {
        if (fs::exists(input) && fs::exists(file) && fs::equivalent(input, file)) {
            refuse(file, "is the input; export to another name");
        }
    }
    const Progress progress("exporting");
    const std::string name = fs::path(file).filename().string();
    const ExportFiles files = type == ".dae"
                                  ? export_collada(scene, stage.options.up.value_or('y'), name)
                                  : export_with_assimp(scene, type, name);
    std::vector<FileToWrite> all;
    for (const auto& [each, bytes] : files) {
        all.push_back({fs::path(file).parent_path() / each, bytes});
    }
    write_files(all);
}

mat4 left_to_reader(const ExportScene& scene, const std::string& file) {
    return extension_of(file) == ".stl" || extension_of(file) == ".obj" ? scene.upright : mat4(1);
}
