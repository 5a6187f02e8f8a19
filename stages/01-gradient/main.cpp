// A picture is an array of numbers, and a picture file is that array with a short header.
#include <cstdint>
#include <fstream>
#include <iostream>
#include <vector>

// A colour is four bytes in one integer: 0xAARRGGBB. The top byte, 255, means "opaque".
using Color = std::uint32_t;

Color rgb(Color r, Color g, Color b) {
    return 0xFF000000 | r << 16 | g << 8 | b;
}

// The rows, top to bottom, lie one after another in a single array.
std::vector<Color> draw_gradient(int width, int height) {
    std::vector<Color> pixels(width * height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            pixels[x + y * width] = rgb(255 * y / height, 255 * x / width, 0);
        }
    }
    return pixels;
}

bool save_ppm(const char* name, const std::vector<Color>& pixels, int width, int height) {
    // Without `binary`, Windows would turn every byte 10 into the two bytes 13, 10.
    std::ofstream file(name, std::ios::binary);
    file << "P6\n" << width << " " << height << "\n255\n";
    for (const Color color : pixels) {
        file.put(static_cast<char>(color >> 16 & 0xFF));
        file.put(static_cast<char>(color >> 8 & 0xFF));
        file.put(static_cast<char>(color & 0xFF));
    }
    file.close();
    return file.good();
}

int main() {
    const int width = 512;
    const int height = 512;
    if (!save_ppm("frame.ppm", draw_gradient(width, height), width, height)) {
        std::cerr << "gradient: frame.ppm cannot be written\n";
        return 2;
    }
}
