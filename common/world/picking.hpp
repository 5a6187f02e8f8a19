// Picking: which node does a pixel show? Cast a ray into the scene.
#pragma once

#include "raster/viewpoint.hpp"
#include "world/bounds.hpp"

struct Ray {
    vec3 origin;
    vec3 direction;  // of length 1
};

// The projection, run backward.
inline Ray ray_through_pixel(const Viewpoint& view, ivec2 size, vec2 pixel) {
    const mat4 projection = projection_matrix(view, size);
    const vec2 across = pixel / vec2(size) * 2.0f - 1.0f;
    const vec3 seen(across.x / projection[0][0], -across.y / projection[1][1], -1);
    return {view.eye, normalize(transpose(mat3(view_matrix(view))) * seen)};
}

// Edge functions in space: the ray meets a triangle if it passes all three edges on the same side.
inline float distance_to(const Ray& ray, const Mesh& mesh, const Triangle& triangle) {
    const vec3 a = mesh.positions[triangle[0]] - ray.origin;
    const vec3 b = mesh.positions[triangle[1]] - ray.origin;
    const vec3 c = mesh.positions[triangle[2]] - ray.origin;
    const vec3 sides(dot(ray.direction, cross(a, b)), dot(ray.direction, cross(b, c)),
                     dot(ray.direction, cross(c, a)));
    if (std::min({sides.x, sides.y, sides.z}) < 0 && std::max({sides.x, sides.y, sides.z}) > 0) {
        return INFINITY;
    }
    const vec3 normal = area_vector(mesh, triangle);
    const float distance = dot(a, normal) / dot(ray.direction, normal);
    return distance > 0 ? distance : INFINITY;
}

struct Pick {
    const Bounds* bounds = nullptr;
    float distance = INFINITY;
};

// Improves on `best`, looking only in spheres that the ray enters before it.
inline Pick pick(const Model& stock, const Bounds& bounds, const Ray& ray, Pick best = {}) {
    const vec3 offset = bounds.sphere.centre - ray.origin;
    const float along = std::clamp(dot(offset, ray.direction), 0.0f, best.distance);
    if (distance(offset, ray.direction * along) > bounds.sphere.radius) return best;

    for (const int part : bounds.node->parts) {
        const Mesh mesh = transformed(stock[part].mesh, bounds.to_world);
        for (const Triangle& triangle : mesh.triangles) {
            const float distance = distance_to(ray, mesh, triangle);
            if (distance < best.distance) best = {&bounds, distance};
        }
    }
    for (const Bounds& child : bounds.children) best = pick(stock, child, ray, best);
    return best;
}
