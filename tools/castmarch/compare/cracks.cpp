// Thin lines along which the background shows through.
#include "castmarch/compare/mistakes.hpp"

namespace {

bool is_within(const Evidence& e, ivec2 p) {
    return p.x >= 0 && p.y >= 0 && p.x < e.a.width && p.y < e.a.height;
}

bool is_wrong(const Evidence& e, ivec2 p) {
    return is_within(e, p) && !satisfies(e.a.at(p.x, p.y), e.b.at(p.x, p.y));
}

// Black, or the colour that B has at either end of the row. Where B has none, A's stands in.
bool is_background(const Evidence& e, ivec2 p) {
    const Color color = e.a.at(p.x, p.y);
    const auto is_as_at = [&](int x, int y) {
        return channel_distance(color, (is_transparent(e.b.at(x, y)) ? e.a : e.b).at(x, y)) <= 2;
    };
    return channel_distance(color, rgb(0, 0, 0)) <= 2 || is_as_at(0, p.y) ||
           is_as_at(e.b.width - 1, p.y) || is_as_at(0, 0);
}

// Within two pixels on both sides A is right again, and on neither has it this colour. Were it on
// one, an edge would merely have moved, or a thin thing be missing.
bool is_gap(const Evidence& e, ivec2 p) {
    const auto has_bank = [&](ivec2 way) {
        const ivec2 bank = is_wrong(e, p + way) ? p + 2 * way : p + way;
        if (!is_within(e, bank) || is_wrong(e, bank)) return false;
        return channel_distance(e.a.at(p.x, p.y), e.a.at(bank.x, bank.y)) > 2;
    };
    return is_background(e, p) &&
           ((has_bank({1, 0}) && has_bank({-1, 0})) || (has_bank({0, 1}) && has_bank({0, -1})));
}

// Scattered specks are not cracks: a crack goes on, perhaps dotted, to both sides of its pixels.
bool is_on_a_line(const Evidence& e, ivec2 p) {
    for (int dy = 0; dy <= 4; ++dy) {
        for (int dx = dy == 0 ? 1 : -4; dx <= 4; ++dx) {
            const ivec2 way(dx, dy);
            if (is_wrong(e, p + way) && is_wrong(e, p - way) &&
                (is_wrong(e, p + 2 * way) || is_wrong(e, p - 2 * way)))
                return true;
        }
    }
    return false;
}

}  // namespace

std::optional<Verdict> find_cracks(const Evidence& e) {
    const auto share = [&](auto test) {
        return 1.0 * std::ranges::count_if(e.sample, [&](ivec2 p) { return test(e, p); }) /
               e.sample.size();
    };
    if (e.wrong_count < 8 || e.wrong_count > std::ssize(e.a.pixels) / 6) return std::nullopt;
    if (share(is_background) < 0.9 || share(is_gap) < 0.5 || share(is_on_a_line) < 0.7) {
        return std::nullopt;
    }
    return Verdict{"cracks",
                   "The background shows through thin gaps in A. Check that each pixel on an edge "
                   "belongs to one of the shapes that share it."};
}
