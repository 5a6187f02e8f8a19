// A loop whose rounds run on all cores.
#pragma once

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

// Calls work(i) for each i from 0 up to `count`, in any order and on any thread. No two rounds may
// write to the same place. A thread that runs out of rounds takes some from a busy one.
template <typename Work>
void in_parallel(int count, Work work) {
    tbb::parallel_for(0, count, work);
}
