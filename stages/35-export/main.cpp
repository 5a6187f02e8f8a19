// Write a mesh to a file, and prove it by drawing what is read back.
#include "io/model_file.hpp"
#include "march/marching_cubes.hpp"
#include "march/threshold.hpp"
#include "raster/model_shading.hpp"
#include "scenes/box_map.hpp"
#include "scenes/terrain.hpp"
#include "stage/check_surface.hpp"
#include "stage/choose_rock.hpp"
#include "stage/choose_scan.hpp"
#include "stage/scan_scene.hpp"
#include "stage/show_model.hpp"

Mesh surface_of(const Volume& volume, float level) {
    Mesh mesh = marching_cubes(volume, level);
    check_surface(mesh, volume, level);
    return mesh;
}

// A file cannot hold a shader, so all that our shaders did must become data.
Part terrain_part(const Stage& stage) {
    const Volume volume = terrain(stage.options.seed);
    Part part{surface_of(volume, stage.options.iso.value_or(0))};
    part.normals = vertex_normals(part.mesh);
    for (std::size_t i = 0; i < part.normals.size(); ++i) {
        part.colors.push_back(terrain_color(volume, part.mesh.positions[i], part.normals[i]));
    }
    part.texture = std::make_shared<Image>(rock_texture(stage));
    return box_mapped(part, 12);
}

ExportScene choose_scene(const Stage& stage) {
    if (!stage.options.model.empty()) return scene_of(choose_model(stage, stage.options.model));
    if (stage.options.volume.empty()) return scene_of({{terrain_part(stage)}});
    const Scan scan = choose_scan(stage);
    const float level = scan.level ? *scan.level : choose_level(scan.volume);
    Mesh mesh = marching_cubes(scan.volume, level);
    check_scan_surface(scan, mesh, level);
    return scan_scene(scan, std::move(mesh));
}

void run(const Stage& stage) {
    const std::string file = choose_export_file(stage);
    export_scene(stage, choose_scene(stage), file);

    show_model(stage, load_model(file),
               [](Image& image, const Model& shown, const Viewpoint& view) {
                   Canvas canvas{image, view};
                   draw_model(canvas, shown, Faces::both, Light{});
               });
}

int main(int argc, char** argv) {
    return run_stage(argc, argv,
                     {Option::camera, Option::seed, Option::volume, Option::iso, Option::model,
                      Option::exporting},
                     run);
}
