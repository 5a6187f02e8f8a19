// Reading a file in a process of its own, so that a library that crashes or hangs on it costs the
// user only that file. Windows has no fork(), and there the reading is not isolated.
#pragma once

#include <cstdio>
#include <functional>
#include <span>

#include "io/file.hpp"

// Carries the result. The same calls send on one side and receive on the other.
struct Channel {
    std::FILE* stream;
    bool is_sending;

    void carry_bytes(std::span<std::byte> bytes) const;

    template <typename Plain>
    void carry(Plain& value) const {
        static_assert(std::is_trivially_copyable_v<Plain>);
        carry_bytes(std::as_writable_bytes(std::span(&value, 1)));
    }

    // Only how many items it has.
    template <typename List>
    void carry_size(List& list) const {
        std::size_t size = list.size();
        carry(size);
        list.resize(size);
    }

    template <typename List>
    void carry_list(List& list) const {
        static_assert(std::is_trivially_copyable_v<typename List::value_type>);
        carry_size(list);
        carry_bytes(std::as_writable_bytes(std::span(list.data(), list.size())));
    }
};

using UseChannel = std::function<void(const Channel&)>;

// Runs `send` in the other process and `receive` in this one. Whatever goes wrong in `send` is a
// BadInput here, and the inputs that it noted are noted here.
void read_in_isolation(const fs::path& file, const UseChannel& send, const UseChannel& receive);

// If `send` crashes from here on, the message names this file.
void blame_from_now(const fs::path& file);

// `send` has time and memory in proportion to its file. This gives it more, for other data.
void allow_work_on(double bytes);
