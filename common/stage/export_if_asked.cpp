#include "stage/export_if_asked.hpp"

#include "stage/export.hpp"

void export_if_asked(const Stage& stage, const Scene& scene) {
    if (stage.options.export_file) export_scene(stage, {scene}, *stage.options.export_file);
}

void export_if_asked(const Stage& stage, const Model& model) {
    if (stage.options.export_file) export_if_asked(stage, scene_of_parts(model));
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
