#include "castmarch/compare/difference.hpp"

#include <cmath>
#include <numeric>

#include "image/blend.hpp"
#include "image/rectangle.hpp"

long long Difference::pixels_beyond(int tolerance) const {
    return std::accumulate(pixels_off_by.begin() + tolerance + 1, pixels_off_by.end(), 0LL);
}

int Difference::largest() const {
    int amount = 255;
    while (amount > 0 && pixels_off_by[amount] == 0) --amount;
    return amount;
}

double Difference::psnr() const {
    return squared_error == 0
               ? INFINITY
               : 10 * std::log10(255.0 * 255 * 3 * pixels_beyond(-1) / squared_error);
}

void Difference::add(const Difference& other) {
    for (int amount = 0; amount < 256; ++amount) {
        pixels_off_by[amount] += other.pixels_off_by[amount];
    }
    squared_error += other.squared_error;
    first = min(first, other.first);
    last = max(last, other.last);
}

Difference measure(const Image& a, const Image& b) {
    Difference result;
    long long squares = 0;
    for (int y = 0; y < a.height; ++y) {
        for (int x = 0; x < a.width; ++x) {
            if (((a.at(x, y) ^ b.at(x, y)) & 0xFFFFFF) == 0) continue;
            const ivec3 off = abs(channels_of(a.at(x, y)) - channels_of(b.at(x, y)));
            ++result.pixels_off_by[std::max({off.r, off.g, off.b})];
            squares += off.r * off.r + off.g * off.g + off.b * off.b;
            result.first = min(result.first, {x, y});
            result.last = max(result.last, {x, y});
        }
    }
    result.pixels_off_by[0] = std::ssize(a.pixels) - result.pixels_beyond(0);
    result.squared_error = static_cast<double>(squares);
    return result;
}

Image side_by_side(const Image& a, const Image& b) {
    const int width = std::max(a.width, b.width);
    Image sheet(3 * width, std::max(a.height, b.height), rgb(255, 0, 255));
    paste(sheet, a, {0, 0});
    paste(sheet, b, {width, 0});
    for (int y = 0; y < std::min(a.height, b.height); ++y) {
        for (int x = 0; x < std::min(a.width, b.width); ++x) {
            // B in dim grey where they agree, blue for rounding, and red to yellow for the rest.
            const int off = channel_distance(a.at(x, y), b.at(x, y));
            const int grey = (red(b.at(x, y)) + green(b.at(x, y)) + blue(b.at(x, y))) / 12;
            sheet.at(2 * width + x, y) =
                off == 0   ? rgb(grey, grey, grey)
                : off == 1 ? rgb(40, 90, 220)
                           : blend(rgb(230, 40, 40), rgb(255, 250, 130), off / 128.0f);
        }
    }
    for (Color& pixel : sheet.pixels) pixel |= 0xFF000000;
    return sheet;
}
