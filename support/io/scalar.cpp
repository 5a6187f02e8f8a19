#include "io/scalar.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace {

// Calls use(zero), where the zero has the C++ type that `type` stands for.
template <typename Use>
auto with_type(Scalar type, Use use) {
    switch (type) {
        case Scalar::int8:
            return use(std::int8_t{});
        case Scalar::uint8:
            return use(std::uint8_t{});
        case Scalar::int16:
            return use(std::int16_t{});
        case Scalar::uint16:
            return use(std::uint16_t{});
        case Scalar::int32:
            return use(std::int32_t{});
        case Scalar::uint32:
            return use(std::uint32_t{});
        case Scalar::int64:
            return use(std::int64_t{});
        case Scalar::uint64:
            return use(std::uint64_t{});
        case Scalar::float32:
            return use(float{});
        default:
            return use(double{});
    }
}

template <typename Number>
Number load(const char* bytes, std::endian order) {
    std::array<char, sizeof(Number)> copy{};
    std::copy_n(bytes, copy.size(), copy.begin());
    if (order != std::endian::native) std::ranges::reverse(copy);
    return std::bit_cast<Number>(copy);
}

}  // namespace

std::size_t size_of(Scalar type) {
    return with_type(type, [](auto zero) { return sizeof(zero); });
}

double scalar_at(const char* bytes, Scalar type, std::endian order) {
    return with_type(
        type, [&](auto zero) { return static_cast<double>(load<decltype(zero)>(bytes, order)); });
}

void read_scalars(const char* bytes, Scalar type, std::endian order, std::span<float> floats) {
    with_type(type, [&](auto zero) {
        for (std::size_t i = 0; i < floats.size(); ++i) {
            floats[i] = static_cast<float>(load<decltype(zero)>(bytes + i * sizeof(zero), order));
        }
    });
}
