// Sorting a model's triangles by the bands of the frame that they touch.
#pragma once

#include <climits>
#include <deque>

#include "fast/project.hpp"
#include "geometry/model.hpp"
#include "raster/light.hpp"
#include "raster/triangle.hpp"
#include "world/blocker.hpp"

// A band's depth buffer and owners fit in one core's own cache.
constexpr int band_height = 16;

// A ScreenTriangle in fewer bytes, and the part that it came from.
struct Piece {
    Corners corners;
    vec3 nearness;
    int number;
    Color color;  // if all its pixels have the same one, or else 0
    const Part* part;
    const mat3* to_whole_weights;  // null unless it was clipped

    ScreenTriangle in_full() const {
        return {number, corners, nearness, to_whole_weights ? *to_whole_weights : mat3(1)};
    }
};

struct Bin {
    std::vector<Piece> pieces;
    int first_x = INT_MAX;
    int last_x = -1;
};

// What one job found. Jobs share nothing, and their lists, one after another, are in drawing order.
struct Bins {
    std::vector<Bin> bands;
    std::deque<mat3> cuts;

    void clear(ivec2 size) {
        bands.resize((size.y + band_height - 1) / band_height);
        for (Bin& bin : bands) bin.pieces.clear(), bin.first_x = INT_MAX, bin.last_x = -1;
        cuts.clear();
    }

    void add(const Piece& piece, ivec2 size) {
        const auto [first, last] = box_around(piece.corners, size);
        if (first.x > last.x || first.y > last.y) return;  // it lies between pixel centres
        for (int band = first.y / band_height; band <= last.y / band_height; ++band) {
            bands[band].pieces.push_back(piece);
            bands[band].first_x = std::min(bands[band].first_x, first.x);
            bands[band].last_x = std::max(bands[band].last_x, last.x);
        }
    }
};

struct Pass {
    mat4 to_clip;
    ivec2 size;
    Faces faces;
    const Light* even_light;  // null if shadows may fall across a triangle
};

// Kept from frame to frame, because fresh memory is slower than most of what we do with it.
struct Binner {
    std::vector<Bins> jobs = std::vector<Bins>(16);
    std::vector<std::vector<ScreenVertex>> vertices = {};  // of each part

    void bin_model(const Model& model, const Pass& pass);
    void bin_shadows(const std::vector<Blocker>& blockers, vec4 light, const Pass& pass);
};
