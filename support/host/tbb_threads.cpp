#include <tbb/global_control.h>
#include <tbb/info.h>

#include "host/extras.hpp"

void with_threads(std::optional<int> count, const Work& work) {
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                    count.value_or(tbb::info::default_concurrency()));
    work();
}
