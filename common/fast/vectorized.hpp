// A compiler can turn a plain loop into SIMD by itself, if its rounds are alike and independent.
#pragma once

#include "fast/instruction_set.hpp"

// `flatten` pastes in every function that `work` calls, so that the compiler sees each loop whole.
template <typename Work>
[[gnu::flatten]] void for_any_cpu(Work work) {
    work();
}

#ifdef __x86_64__
template <typename Work>
[[gnu::flatten, gnu::target("avx2")]] void for_avx2(Work work) {
    work();
}

template <typename Work>
[[gnu::flatten, gnu::target("avx512f,avx512vl,avx512bw,avx512dq")]] void for_avx512(Work work) {
    work();
}
#endif

// Calls work(), compiled for the widest vectors that this CPU has.
template <typename Work>
void vectorized(Work work) {
#ifdef __x86_64__
    if (instruction_set() == InstructionSet::avx512) return for_avx512(work);
    if (instruction_set() == InstructionSet::avx2) return for_avx2(work);
#endif
    for_any_cpu(work);
}
