// tinygltf's header. Where no library has its code, tinygltf.cpp compiles it.
#pragma once

#ifndef TINYGLTF_IS_COMPILED
#define TINYGLTF_NO_STB_IMAGE
#define TINYGLTF_NO_STB_IMAGE_WRITE
#endif
#include <tiny_gltf.h>
