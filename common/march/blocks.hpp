// The simplest surface of a volume: a block around each sample that is inside.
#pragma once

#include "geometry/mesh.hpp"
#include "march/cube.hpp"
#include "march/volume.hpp"

inline void add_block_face(Mesh& mesh, ivec3 block, const CubeFace& face) {
    const int first = static_cast<int>(mesh.positions.size());
    for (const int corner : face.corners) mesh.add_vertex(vec3(block + cube_corner(corner)) - 0.5f);
    mesh.triangles.push_back({first, first + 2, first + 1});
    mesh.triangles.push_back({first, first + 3, first + 2});
}

// A face between two blocks can never be seen, so only those toward the air are made.
inline Mesh block_mesh(const Volume& volume, float level) {
    const auto inside = [&](ivec3 point) { return volume.at(point) >= level; };
    Mesh mesh;
    for_each_point(ivec3(0), volume.size, [&](ivec3 block) {
        if (!inside(block)) return;
        for (const CubeFace& face : cube_faces) {
            if (!inside(block + face.outward)) add_block_face(mesh, block, face);
        }
    });
    return mesh;
}
