// Numbers as the bytes of a binary file, on a machine that puts the low byte first.
#pragma once

#include <string>
#include <vector>

template <typename Number>
std::string bytes_of(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

template <typename Number>
std::string bytes_of(std::initializer_list<Number> numbers) {
    return bytes_of(std::vector(numbers));
}
