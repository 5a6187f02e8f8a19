// Numbers as binary files store them.
#pragma once

#include <bit>
#include <span>

enum class Scalar { int8, uint8, int16, uint16, int32, uint32, int64, uint64, float32, float64 };

std::size_t size_of(Scalar type);

double scalar_at(const char* bytes, Scalar type, std::endian order = std::endian::little);

// As many as `floats` has room for.
void read_scalars(const char* bytes, Scalar type, std::endian order, std::span<float> floats);
