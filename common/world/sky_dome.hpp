// A sky from a panorama: a picture whose x is the bearing and whose y is the angle above the
// horizon.
#pragma once

#include "image/texture.hpp"
#include "world/picking.hpp"

// In degrees: the bearing, clockwise from north (-z), and the angle above the horizon.
inline vec2 angles_of(vec3 direction) {
    const glm::dvec3 d = direction;
    return glm::dvec2(std::atan2(d.x, -d.z), std::atan2(d.y, std::sqrt(d.x * d.x + d.z * d.z))) /
           to_radians(1);
}

inline Color sky_at(const Image& panorama, vec2 angles) {
    return sample(panorama, {glm::fract(angles.x / 360), 1 - angles.y / 90});
}

// Each pixel looks up its own direction.
inline void draw_dome(Image& image, const Viewpoint& view, const Image& panorama) {
    const auto ray = [&](int x, int y) {
        const Ray through = ray_through_pixel(view, {image.width, image.height}, vec2(x, y) + 0.5f);
        return through.direction / dot(through.direction, normalize(view.target - view.eye));
    };
    // Rays that end on the camera plane change evenly from pixel to pixel, so three give them all.
    const vec3 corner = ray(0, 0);
    const vec3 across = (ray(image.width, 0) - corner) / vec3(image.width);
    const vec3 down = (ray(0, image.height) - corner) / vec3(image.height);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            image.at(x, y) =
                sky_at(panorama, angles_of(corner + across * vec3(x) + down * vec3(y)));
        }
    }
}
