// A scan's surface, ready to export.
#pragma once

#include "geometry/vertex_normals.hpp"
#include "stage/choose_scan.hpp"
#include "stage/export.hpp"

// The mesh goes into the scan's own coordinates. How to stand it up, and its unit, go beside it.
inline ExportScene scan_scene(const Scan& scan, Mesh surface) {
    Model model(1);
    model[0].mesh = transformed(std::move(surface), scan.to_space);
    model[0].normals = vertex_normals(model[0].mesh);
    model[0].color = scan_color;
    ExportScene scene = scene_of(std::move(model));
    scene.upright = scan.upright;
    scene.metres_per_unit = scan.metres_per_unit;
    return scene;
}
