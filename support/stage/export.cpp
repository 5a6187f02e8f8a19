#include "stage/export.hpp"

#include <algorithm>
#include <iostream>
#include <numeric>

#include "io/exports/collada.hpp"
#include "io/exports/glb.hpp"
#include "io/exports/obj.hpp"
#include "io/exports/stl.hpp"
#include "io/file.hpp"
#include "io/sparing.hpp"

namespace {

ExportFiles files_for(const ExportScene& scene, const std::string& name, char up) {
    const std::string type = extension_of(name);
    if (type == ".glb") return export_glb(scene, name);
    if (type == ".stl") return export_stl(scene, name);
    if (type == ".obj") return export_obj(with_tints_applied(scene), name);
    return export_collada(with_tints_applied(scene), up, name);
}

}  // namespace

ExportScene scene_of(ModelFile model) {
    Node root{"model", mat4(1), std::vector<int>(model.parts.size())};
    std::iota(root.parts.begin(), root.parts.end(), 0);
    return {{std::move(model.parts), root}, model.origin, model.metres_per_unit};
}

Scene scene_of_parts(const Model& model) {
    Scene scene{{}, {"world"}};
    for (const Part& part : model) {
        if (part.mesh.triangles.empty()) continue;
        const int number = static_cast<int>(scene.parts.size());
        scene.root.children.push_back({"part-" + std::to_string(number), mat4(1), {number}});
        scene.parts.push_back(part);
    }
    return scene;
}

void export_scene(const Stage& stage, const ExportScene& scene, const std::string& file) {
    if (stage.options.up && extension_of(file) != ".dae") {
        refuse(file, "--up is for COLLADA (.dae), which can state it; a model's own is --model-up");
    }
    if (std::ranges::all_of(scene.parts,
                            [](const Part& part) { return part.mesh.triangles.empty(); })) {
        refuse(file, "is not written, since there is no triangle to export");
    }
    refuse_if_input(file);
    const std::string name = fs::path(file).filename().string();
    ExportFiles files;
    stage.host.wait_for("exporting",
                        [&] { files = files_for(scene, name, stage.options.up.value_or('y')); });
    std::vector<FileToWrite> all;
    for (const auto& [each, bytes] : files) {
        all.push_back({fs::path(file).parent_path() / each, bytes});
        if (each != name) refuse_unless_free(all.back().path);
    }
    write_files(all);
}

void export_if_asked(const Stage& stage, const Scene& scene) {
    if (stage.options.export_file) export_scene(stage, {scene}, *stage.options.export_file);
}

void export_if_asked(const Stage& stage, const Model& model) {
    if (stage.options.export_file) export_if_asked(stage, scene_of_parts(model));
}

std::string choose_export_file(const Stage& stage) {
    if (stage.options.export_file) return *stage.options.export_file;
    const fs::path usual = fs::path(stage.options.out) / "model.glb";
    fs::path file = usual;
    for (int number = 1; is_input(file) || is_stranger(file); ++number) {
        file.replace_filename("model-" + std::to_string(number) + ".glb");
    }
    if (file != usual)
        std::cerr << usual.string() << " is left as it is; the export is " << file.string() << "\n";
    return file.string();
}
