#ifndef TINYGLTF_IS_COMPILED
#define TINYGLTF_IMPLEMENTATION
#endif
#include "io/tinygltf.hpp"
