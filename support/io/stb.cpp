// The one place where stb's code is compiled. zlib compresses for it, smaller and faster.
#include "io/stb.hpp"

#include <zlib.h>

#include <cstdlib>

static unsigned char* compress_with_zlib(unsigned char* data, int size, int* packed_size, int) {
    uLongf room = compressBound(size);
    auto* packed = static_cast<unsigned char*>(std::malloc(room));  // stb frees it
    if (packed != nullptr && compress2(packed, &room, data, size, 5) != Z_OK) {
        std::free(packed);
        return nullptr;
    }
    *packed_size = static_cast<int>(room);
    return packed;
}

#define STBIW_ZLIB_COMPRESS compress_with_zlib
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb_image_write.h>

#define STB_IMAGE_IMPLEMENTATION
#define STBI_NO_PNM
#include <stb_image.h>
