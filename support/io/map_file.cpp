#include "io/map_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "io/image_file.hpp"
#include "io/map_array.hpp"
#include "io/map_numbers.hpp"
#include "io/map_other_formats.hpp"
#include "io/map_own_format.hpp"
#include "io/text.hpp"

namespace {

MapFile read_picture_map(const fs::path& file) {
    const Image picture = flattened(load_image(file, largest_map_side), rgb(255, 255, 255));
    MapFile map = blank_map(file, picture.width, picture.height, MapFile::floor);
    for (std::size_t i = 0; i < map.cells.size(); ++i) {
        const Color pixel = picture.pixels[i];
        const int brightness = (3 * red(pixel) + 6 * green(pixel) + blue(pixel)) / 10;
        if (brightness < 128) map.cells[i] = 0;
    }
    return map;
}

MapFile read_map(const fs::path& file, const std::string& walls) {
    const std::string type = extension_of(file);
    const std::array pictures = {".png", ".bmp", ".gif", ".jpg", ".jpeg",
                                 ".tga", ".pbm", ".pgm", ".ppm", ".pnm"};
    const bool is_picture = std::find(pictures.begin(), pictures.end(), type) != pictures.end();
    if (!walls.empty() && is_picture) {
        refuse(file, "--walls is for maps in text; in a picture, what is dark is wall");
    }
    if (is_picture) return read_picture_map(file);

    if (type == ".tif" || type == ".tiff" || type == ".webp")
        refuse(file, "is a kind of picture that we do not read; save it as PNG");
    const MapText text = read_map_text(file);
    if (type == ".csv" || type == ".tsv") return read_number_grid(text, walls);
    if (type == ".cub") return read_cub_map(text, walls);
    if (type == ".map" && (walls.empty() || has_moving_ai_header(text))) {
        return read_moving_ai_map(text, walls);
    }
    if (const std::optional<ArrayRows> array = unwrap_array(text)) {
        return array->are_numbers ? read_number_grid(array->text, walls)
                                  : read_text_map(array->text, walls);
    }
    return read_text_map(text, walls);
}

// How good the view is from a cell: best with a wall some way ahead and room at both sides.
int view_score(const MapFile& map, int x, int y, int dx, int dy) {
    const auto run = [&](int step_x, int step_y, int most) {
        int n = 0;
        while (n < most && map.is_floor(x + (n + 1) * step_x, y + (n + 1) * step_y)) ++n;
        return n;
    };
    const int ahead = run(dx, dy, 6);
    const bool faces_wall = ahead < 6 && map.contains(x + (ahead + 1) * dx, y + (ahead + 1) * dy);
    return (faces_wall ? 3 * ahead : ahead) + run(-dy, dx, 2) + run(dy, -dx, 1);
}

// The best view among the floor cells, and of equals the nearest to the middle.
Pose choose_start(const MapFile& map) {
    constexpr std::array<std::array<int, 2>, 4> headings = {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const auto stride = std::ranges::count(map.cells, MapFile::floor) / 50'000 + 1;
    std::pair best_rank(-1, 0);
    Pose best{};
    for (int i = 0, floors = 0; i < std::ssize(map.cells); ++i) {
        if (map.cells[i] != MapFile::floor || floors++ % stride != 0) continue;
        const int x = i % map.width;
        const int y = i / map.width;
        for (int turn = 0; turn < 4; ++turn) {
            const std::pair rank(view_score(map, x, y, headings[turn][0], headings[turn][1]),
                                 -std::abs(2 * x - map.width) - std::abs(2 * y - map.height));
            if (rank <= best_rank) continue;
            best_rank = rank;
            best = {x + 0.5, y + 0.5, turn * 90.0 + 10};
        }
    }
    return best;
}

}  // namespace

MapFile load_map(const std::string& file, const std::string& walls) {
    MapFile map = read_map(file, walls);
    if (std::ranges::find(map.cells, MapFile::floor) == map.cells.end()) {
        refuse(file, "has no floor: every cell is a wall");
    }
    if (!map.start) map.start = choose_start(map);
    if (const auto fault = fault_of(*map.start, map)) refuse(file, "its pose " + *fault);
    return map;
}

std::optional<std::string> fault_of(const Pose& pose, const MapFile& map) {
    const std::string place = number_text(pose.x) + "," + number_text(pose.y);
    if (pose.x < 0 || pose.y < 0 || pose.x >= map.width || pose.y >= map.height) {
        return place + " is off the map, which is " + std::to_string(map.width) + "x" +
               std::to_string(map.height);
    }
    if (!map.is_floor(static_cast<int>(pose.x), static_cast<int>(pose.y))) {
        return place + " is inside a wall";
    }
    return std::nullopt;
}
