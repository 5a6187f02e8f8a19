// The cases of floor_distance, from easy to hard.
#include "../main.cpp"

#include "castmarch/harness/cases.hpp"

namespace harness {

float distance_at(int height, int row) {
    return floor_distance({{0, 0}, {1, 0}, {0, 1}, 90, 300, height}, row);
}

void check_row(int height, int row) {
    check(say("row ", row, " of a view ", height, " high and 300 wide, with focal length 90"), 0.01,
          [=] { return say(distance_at(height, row)); });
}

void run_cases() {
    check_row(100, 72);
    check_row(100, 99);
    check_row(100, 27);
    check_row(100, 52);
    check_row(100, 50);
    check_row(100, 49);
    check_row(75, 40);
    check_row(75, 36);
    check("row 37 of a view 75 high, which is on the horizon", 0, [] {
        const float distance = distance_at(75, 37);
        if (!std::isfinite(distance * distance))
            return "a distance too large for the fog to square";
        return distance > distance_at(75, 36) - 0.01f
                   ? "a finite distance, as far as row 36 or more"
                   : "nearer than row 36";
    });
}

}  // namespace harness
