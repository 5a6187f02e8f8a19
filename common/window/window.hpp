// A window that shows an Image and gathers Input. This is all that SDL does for us.
#pragma once

#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>

#include "geometry/vec.hpp"
#include "image/image.hpp"

struct Window {
    // A unique_ptr calls the function that it was given, here to close the window, when it ends.
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> handle;

    ivec2 size() const {
        ivec2 pixels;
        SDL_GetWindowSize(handle.get(), &pixels.x, &pixels.y);
        return max(pixels, 1);
    }

    // The screen's rows may have padding between them, so each side gives its own pitch: the
    // number of bytes from one row to the next.
    void show(const Image& frame) const {
        SDL_Surface* screen = SDL_GetWindowSurface(handle.get());
        if (screen == nullptr)
            throw std::runtime_error("the window cannot be drawn in: " +
                                     std::string(SDL_GetError()));
        SDL_ConvertPixels(std::min(frame.width, screen->w), std::min(frame.height, screen->h),
                          SDL_PIXELFORMAT_ARGB8888, frame.pixels.data(), frame.width * 4,
                          screen->format->format, screen->pixels, screen->pitch);
        SDL_UpdateWindowSurface(handle.get());
    }
};
