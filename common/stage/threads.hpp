// While one of these exists, parallel loops use as many threads as --threads says.
#pragma once

#include <tbb/global_control.h>
#include <tbb/info.h>

#include "stage/stage.hpp"

struct ThreadLimit : tbb::global_control {
    explicit ThreadLimit(const Stage& stage)
        : global_control(max_allowed_parallelism,
                         stage.options.threads.value_or(tbb::info::default_concurrency())) {}
};
