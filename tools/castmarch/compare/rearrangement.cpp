// Each guess at a mistake says whether it explains a pixel. It must explain nearly all of them.
#include "castmarch/compare/mistakes.hpp"

namespace {

// The sample rejects most guesses at once. One that passes must also hold where A looked right.
template <typename Explains>
bool holds(const Evidence& e, Explains explains) {
    long long allowed = std::ssize(e.sample) / 20;
    for (const ivec2 pixel : e.sample) {
        if (!explains(pixel.x, pixel.y) && --allowed < 0) return false;
    }
    allowed = e.wrong_count / 100;
    for (int y = 0; y < e.a.height; ++y) {
        for (int x = 0; x < e.a.width; ++x) {
            if (!explains(x, y) && --allowed < 0) return false;
        }
    }
    return true;
}

bool is_flipped(const Evidence& e, bool across, bool down) {
    return holds(e, [&](int x, int y) {
        return satisfies(e.a.at(x, y),
                         e.b.at(across ? e.b.width - 1 - x : x, down ? e.b.height - 1 - y : y));
    });
}

bool has_channels(const Evidence& e, const std::string& order) {
    const ivec3 from(std::string_view{"RGB"}.find(order[0]), std::string_view{"RGB"}.find(order[1]),
                     std::string_view{"RGB"}.find(order[2]));
    return holds(e, [&](int x, int y) {
        if (is_transparent(e.b.at(x, y))) return true;
        const ivec3 b = channels_of(e.b.at(x, y));
        return is_close(e.a.at(x, y), rgb(b[from[0]], b[from[1]], b[from[2]]));
    });
}

// Where the picture moved away from the border, anything may have come in. But if nothing else
// is wrong, that must be what a shift brings: the other side, or black.
bool is_shifted(const Evidence& e, ivec2 by) {
    const ivec2 size(e.b.width, e.b.height);
    const auto is_new = [&](ivec2 pixel) {
        return clamp(pixel - by, ivec2(0), size - 1) != pixel - by;
    };
    const bool moved_inside =
        std::ranges::count_if(e.sample, is_new) < std::ssize(e.sample) * 9 / 10;
    return size.x > 8 && size.y > 8 && holds(e, [&](int x, int y) {
               const ivec2 from = (ivec2(x, y) - by + size) % size;
               if (satisfies(e.a.at(x, y), e.b.at(from.x, from.y))) return true;
               return is_new({x, y}) && (moved_inside || is_close(e.a.at(x, y), rgb(0, 0, 0)));
           });
}

// Whether pixel (x, y) of `straight` is found in `sheared`, if rows there are `stride` bytes apart.
// Rows that overlap, or run off the end, and transparent pixels say nothing either way.
std::optional<bool> found_at_stride(const Image& straight, const Image& sheared, long long stride,
                                    int x, int y) {
    const long long start = y * stride + 3 * x;
    if (3 * x + 3 > stride || start + 3 > 3 * std::ssize(sheared.pixels)) return std::nullopt;
    if (is_transparent(straight.at(x, y)) || is_transparent(sheared.pixels[start / 3]) ||
        is_transparent(sheared.pixels[(start + 2) / 3])) {
        return std::nullopt;
    }
    const auto byte = [&](long long index) {
        return channels_of(sheared.pixels[index / 3])[static_cast<int>(index % 3)];
    };
    return is_close(straight.at(x, y), start % 3 == 0
                                           ? sheared.pixels[start / 3]
                                           : rgb(byte(start), byte(start + 1), byte(start + 2)));
}

// Either B was read with the wrong stride, or A was written with it.
bool has_stride(const Evidence& e, long long stride) {
    const auto holds_for = [&](const Image& straight, const Image& sheared) {
        const auto confirms = [&](ivec2 p) {
            return found_at_stride(straight, sheared, stride, p.x, p.y) == true;
        };
        return holds(e,
                     [&](int x, int y) {
                         return found_at_stride(straight, sheared, stride, x, y) != false;
                     }) &&
               std::ranges::count_if(e.sample, confirms) * 4 > std::ssize(e.sample);
    };
    return holds_for(e.a, e.b) || holds_for(e.b, e.a);
}

std::optional<Verdict> find_wrong_stride(const Evidence& e) {
    const long long right = 3LL * e.b.width;
    std::vector<long long> strides = {3LL * e.b.height, 4LL * e.b.width};
    for (int bytes = 1; bytes <= 192; ++bytes) {
        strides.insert(strides.end(), {right + bytes, right - bytes});
    }
    for (const long long stride : strides) {
        if (stride == right || stride < right / 4 || !has_stride(e, stride)) continue;
        return Verdict{"row-stride",
                       "Rows are taken to be " + std::to_string(stride) +
                           " bytes apart instead of " + std::to_string(right) +
                           ". A pixel's index is x + y * width, with nothing between rows."};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Verdict> find_rearrangement(const Evidence& e) {
    if (is_flipped(e, false, true)) {
        return Verdict{"flipped-vertically",
                       "A is upside down. The first row is the top one, and y runs down."};
    }
    if (is_flipped(e, true, false)) {
        return Verdict{"flipped-horizontally",
                       "A is mirrored. Check the sign of x, or of your right-hand vector."};
    }
    for (const std::string order : {"BGR", "GRB", "RBG", "GBR", "BRG"}) {
        if (has_channels(e, order)) {
            return Verdict{
                "channels-swapped",
                "A's channels are in the order " + order +
                    ". Write red, green and then blue, and check any shifts that pack a colour."};
        }
    }
    for (const int dy : {0, 1, -1, 2, -2}) {
        for (const int dx : {0, 1, -1, 2, -2}) {
            if ((dx == 0 && dy == 0) || !is_shifted(e, {dx, dy})) continue;
            return Verdict{
                "shifted",
                "A is moved by " + std::to_string(dx) + "," + std::to_string(dy) +
                    " pixels. Look for an index that is off by one, or a missing pixel centre."};
        }
    }
    return find_wrong_stride(e);
}
