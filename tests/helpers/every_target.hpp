// Runs a check on each instruction set that this CPU has, with 1, 2 and 5 threads in turn.
#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

template <typename Check>
void on_every_target(Check check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        for (const int threads : {1, 2, 5}) {
            const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
            SCOPED_TRACE(std::string(hwy::TargetName(target)) + " with " + std::to_string(threads));
            tbb::task_arena(threads).execute(check);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}
