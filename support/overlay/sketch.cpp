#include "overlay/sketch.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include "io/text.hpp"

namespace {

// Each glyph is a few polylines on a grid 4 wide and 6 high, two digits (x, y) per point.
const std::map<char, std::string_view> glyphs = {
    {'A', "0602204246 0444"},
    {'B', "0600304142330333444536 3606"},
    {'C', "4130100105163645"},
    {'D', "06003041453606"},
    {'E', "40000646 0333"},
    {'F', "400006 0333"},
    {'G', "41301001051636454323"},
    {'H', "0006 4046 0343"},
    {'I', "1030 2026 1636"},
    {'J', "4045361605"},
    {'K', "0006 401303 1346"},
    {'L', "000646"},
    {'M', "0600234046"},
    {'N', "06004640"},
    {'O', "100105163645413010"},
    {'P', "06003041423303"},
    {'Q', "100105163645413010 2447"},
    {'R', "06003041423303 2346"},
    {'S', "413010010213334445361605"},
    {'T', "0040 2026"},
    {'U', "000516364540"},
    {'V', "002640"},
    {'W', "0016223640"},
    {'X', "0046 4006"},
    {'Y', "002340 2326"},
    {'Z', "00400646"},
    {'0', "100105163645413010 2323"},
    {'1', "112026 1636"},
    {'2', "01103041420646"},
    {'3', "01103041423323 334445361605"},
    {'4', "36300444"},
    {'5', "400002324345361605"},
    {'6', "30100105163645443303"},
    {'7', "004016"},
    {'8', "13020110304142331304051636454433"},
    {'9', "16364541301001021343"},
    {'.', "2626"},
    {',', "2617"},
    {':', "2222 2525"},
    {'-', "1333"},
    {'+', "0343 2125"},
    {'=', "0242 0444"},
    {'/', "0640"},
    {'_', "0646"},
    {'%', "0640 0101 4545"},
    {'(', "30212536"},
    {')', "10212516"},
};

constexpr float glyph_pitch = 6;  // grid units from one letter to the next

// Finer than blend(), whose 256 steps, rounded down, would darken edges and band the skies.
Color mixed(Color under, Color over, float amount) {
    const auto channel = [&](auto of) {
        return of(under) + static_cast<int>(std::lround((of(over) - of(under)) * amount));
    };
    return rgb(channel(red), channel(green), channel(blue));
}

}  // namespace

void draw_stroke(Image& image, vec2 from, vec2 to, float radius, Color color, float opacity) {
    const vec2 size(image.width, image.height);
    const ivec2 first(clamp(min(from, to) - radius - 1.0f, vec2(0), size));
    const ivec2 last(clamp(max(from, to) + radius + 2.0f, vec2(0), size));
    const vec2 line = to - from;
    const float length_squared = std::max(dot(line, line), 1e-9f);
    for (int y = first.y; y < last.y; ++y) {
        for (int x = first.x; x < last.x; ++x) {
            const vec2 offset = vec2(x, y) + 0.5f - from;
            const float along = std::clamp(dot(offset, line) / length_squared, 0.0f, 1.0f);
            const float cover = std::min(radius + 0.5f - length(offset - line * along), 1.0f);
            if (cover > 0) image.at(x, y) = mixed(image.at(x, y), color, cover * opacity);
        }
    }
}

void draw_dot(Image& image, vec2 centre, float radius, Color color) {
    draw_stroke(image, centre, centre, radius, color);
}

void draw_text(Image& image, vec2 centre, float height, const std::string& text, Color color) {
    const float unit = height / 6;
    vec2 corner = centre - vec2(text.size() * glyph_pitch - 2, 6) * (unit / 2);
    const auto point = [&](std::string_view digits) {
        return corner + vec2(digits[0] - '0', digits[1] - '0') * unit;
    };
    for (const unsigned char letter : text) {
        const auto glyph = glyphs.find(static_cast<char>(std::toupper(letter)));
        for (std::string_view line : split(glyph == glyphs.end() ? "" : glyph->second, " ")) {
            for (; line.size() >= 4; line.remove_prefix(2)) {
                draw_stroke(image, point(line), point(line.substr(2)), unit * 0.42f, color);
            }
        }
        corner.x += glyph_pitch * unit;
    }
}

void draw_on_plate(Image& image, vec2 centre, float height, const std::string& text, Plate plate) {
    const vec2 half_width(text.size() * height / 2, 0);
    draw_stroke(image, centre - half_width, centre + half_width, plate.radius * height, ink::night,
                plate.opacity);
    draw_text(image, centre, height, text, ink::paper);
}

void draw_caption(Image& image, const std::string& text, float lines) {
    const float height = std::min(image.height / lines, image.width / (text.size() + 5.0f));
    draw_on_plate(image, {image.width / 2.0f, image.height - 2.2f * height}, height, text,
                  {.opacity = 0.85f});
}

void draw_footer(Image& image, const std::vector<std::string>& lines) {
    // It is the same in every frame of a window, so it is drawn once and then copied.
    static Image band(0, 0);
    static std::vector<std::string> written;
    std::size_t letters = 128;  // that the band has room for
    for (const std::string& line : lines) letters = std::max(letters, line.size() + 4);
    const float height = std::min(image.width / static_cast<float>(letters), 12.0f);
    if (band.width != image.width || written != lines) {
        band =
            Image(image.width, static_cast<int>(height * (1.8f * lines.size() + 0.6f)), ink::night);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            draw_text(band, {image.width / 2.0f, height * (1.2f + 1.8f * i)}, height, lines[i],
                      i == 0 ? ink::paper : ink::mist);
        }
        written = lines;
    }
    const std::size_t count = std::min(band.pixels.size(), image.pixels.size());
    std::copy_n(band.pixels.begin(), count, image.pixels.end() - count);
}

void draw_backdrop(Image& image, Color top, Color bottom) {
    for (int y = 0; y < image.height; ++y) {
        std::fill_n(image.pixels.begin() + y * image.width, image.width,
                    mixed(top, bottom, (y + 0.5f) / image.height));
    }
}

void draw_headline(Image& frame, const std::string& text) {
    const float height = std::min(frame.height / 44.0f, frame.width / (text.size() + 4.0f));
    draw_on_plate(frame, {frame.width / 2.0f, 2.2f * height}, height, text);
}
