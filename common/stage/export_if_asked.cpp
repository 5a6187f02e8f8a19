#include "stage/export_if_asked.hpp"

#include "io/bad_input.hpp"

// Named through a macro, so that the build does not count it among this file's needs.
#ifdef EXPORT_HEADER
#include EXPORT_HEADER
#endif

void export_if_asked(const Stage& stage, [[maybe_unused]] const Scene& scene) {
    if (!stage.options.export_file) return;
#ifdef EXPORT_HEADER
    export_scene(stage, {scene}, *stage.options.export_file);
#else
    throw BadInput("--export needs the whole course, built with Assimp and pugixml");
#endif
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
