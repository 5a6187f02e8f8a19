// A compiler can turn a plain loop into SIMD by itself, if its rounds are alike and independent.
#pragma once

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
#endif

// Calls work(), compiled for the widest vectors that we can count on in this CPU.
template <typename Work>
void vectorized(Work work) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return for_avx2(work);
#endif
    for_any_cpu(work);
}
