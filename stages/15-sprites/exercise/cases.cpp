// The cases of project_sprites, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

// The sprites have the tiles 1, 2 and so on.
void check_sprites(vec2 eye, vec2 forward, int width, const std::vector<vec2>& places) {
    std::string name = say("from (", eye.x, ", ", eye.y, ") facing (", forward.x, ", ", forward.y,
                           "), with focal length 100 in a view ", width, " wide:");
    std::vector<Sprite> sprites;
    for (const vec2 place : places) {
        sprites.push_back({place, static_cast<int>(sprites.size()) + 1});
        name += say(" tile ", sprites.size(), " at (", place.x, ", ", place.y, ")");
    }
    check(name, 0.02, [=] {
        std::string list;
        for (const Billboard& seen :
             project_sprites({eye, forward, {-forward.y, forward.x}, 100, width, 80}, sprites)) {
            list += say(list.empty() ? "" : "; ", "tile ", seen.tile, ", distance ", seen.distance,
                        ", left ", seen.left, ", size ", seen.size);
        }
        return list.empty() ? "no billboard" : list;
    });
}

void check_side_by_side(int count) {
    std::vector<Sprite> row;
    for (int i = 0; i < count; ++i) row.push_back({{4, i * 0.05f}, 0});
    check(say("how many billboards ", count, " sprites side by side, all 4 ahead, give"), 0, [=] {
        return say(project_sprites({{0, 0}, {1, 0}, {0, 1}, 100, 200, 80}, row).size());
    });
}

void run_cases() {
    check_sprites({0, 0}, {1, 0}, 200, {{4, 0}});
    check_sprites({0, 0}, {1, 0}, 200, {{4, 3}});
    check_sprites({0, 0}, {1, 0}, 200, {{4, -1}});
    check_sprites({5, 7}, {1, 0}, 200, {{8, 8}});
    check_sprites({5, 7}, {-0.6f, 0.8f}, 201, {{3, 11}});
    check_sprites({0, 0}, {1, 0}, 200, {{-4, 0}});
    check_sprites({0, 0}, {1, 0}, 200, {{0.15f, 0.5f}});
    check_sprites({0, 0}, {1, 0}, 200, {{0.25f, 0}});
    check_sprites({0, 0}, {1, 0}, 200, {{2, 2.25f}});
    check_sprites({0, 0}, {1, 0}, 200, {{2, 0}, {-1, 0}, {5, 0}, {4, 0}});
    check_sprites({0, 0}, {1, 0}, 200, {{4, 3}, {4.5f, 0}});
    check_sprites({0, 0}, {1, 0}, 200, {{200, 0}});
    check_side_by_side(2);
    // std::sort has another method for long lists, which runs off the end if told that a >= b.
    check_side_by_side(40);
    check_sprites({0, 0}, {1, 0}, 200, {});
}

}  // namespace harness
