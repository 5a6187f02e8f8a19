// stb's two headers. Their code is compiled in stb.cpp.
#pragma once

#include <stb_image.h>
#include <stb_image_write.h>
