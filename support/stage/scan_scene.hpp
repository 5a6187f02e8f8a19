// A scan's surface, ready to export.
#pragma once

#include "geometry/vertex_normals.hpp"
#include "overlay/scan_backdrop.hpp"
#include "stage/export.hpp"

inline ExportScene scan_scene(const ScanFile& scan, Mesh surface) {
    Model model(1);
    model[0].mesh = transformed(std::move(surface), scan.upright * scan.to_space);
    model[0].normals = vertex_normals(model[0].mesh);
    model[0].color = scan_color;
    return scene_of({std::move(model), scan.origin, scan.metres_per_unit});
}
