// Fresh memory is handed out a page at a time, at a cost for each. Linux has larger pages.
#pragma once

#include <climits>
#include <cstdint>
#include <stdexcept>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

template <typename Item>
void resize_large(std::vector<Item>& items, std::size_t count) {
    if (count > INT_MAX)
        throw std::length_error("the mesh would be past the limit of 2^31 triangles");
    items.reserve(count);
#ifdef __linux__
    const std::size_t bytes = count * sizeof(Item);
    const std::size_t to_next_page = 4096 - reinterpret_cast<std::uintptr_t>(items.data()) % 4096;
    if (bytes > 2 << 20) {
        madvise(reinterpret_cast<char*>(items.data()) + to_next_page, bytes - to_next_page,
                MADV_HUGEPAGE);
    }
#endif
    items.resize(count);
}
