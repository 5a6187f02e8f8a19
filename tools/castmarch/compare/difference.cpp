#include "castmarch/compare/difference.hpp"

#include <cmath>
#include <numeric>

#include "image/blend.hpp"
#include "image/rectangle.hpp"

namespace {

ivec3 channels_off(Color a, Color b) {
    if (is_transparent(b)) return ivec3(0);
    return max(abs(channels_of(a) - channels_of(b)), missing_opacity(a, b));
}

// B in dim grey where they agree, blue for rounding, and red to yellow for the rest.
Color heat(Color a, Color b) {
    const ivec3 channels = channels_off(a, b);
    const int off = std::max({channels.r, channels.g, channels.b});
    const int grey = (red(b) + green(b) + blue(b)) / 12;
    return off == 0   ? rgb(grey, grey, grey)
           : off == 1 ? rgb(40, 90, 220)
                      : blend(rgb(230, 40, 40), rgb(255, 250, 130), off / 128.0f);
}

Color chequer(int x, int y) {
    return (x / 8 + y / 8) % 2 == 0 ? rgb(102, 102, 102) : rgb(153, 153, 153);
}

}  // namespace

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
            if (a.at(x, y) == b.at(x, y)) continue;
            const ivec3 off = channels_off(a.at(x, y), b.at(x, y));
            if (off == ivec3(0)) continue;
            ++result.pixels_off_by[std::max({off.r, off.g, off.b})];
            squares += off.r * off.r + off.g * off.g + off.b * off.b;
            result.first = min(result.first, {x, y});
            result.last = max(result.last, {x, y});
        }
    }
    result.pixels_off_by[0] = std::ssize(b.pixels) -
                              std::ranges::count_if(b.pixels, is_transparent) -
                              result.pixels_beyond(0);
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
            sheet.at(2 * width + x, y) =
                is_transparent(b.at(x, y)) ? b.at(x, y) : heat(a.at(x, y), b.at(x, y));
        }
    }
    for (int y = 0; y < sheet.height; ++y) {
        for (int x = 0; x < sheet.width; ++x) {
            Color& pixel = sheet.at(x, y);
            pixel = is_transparent(pixel) ? chequer(x, y) : pixel | 0xFF000000;
        }
    }
    return sheet;
}
