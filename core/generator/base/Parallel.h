#pragma once

#include "core/generator/base/Progress.h"

#include <functional>

namespace voxplan {

/// Calls `body` for each index in [0, `count`), on all cores. An exception from a call is rethrown.
void parallelFor(size_t count, const std::function<void(size_t)>& body);

/// Runs the parallel loop as one phase of a job that reports to `progress` and can be cancelled.
inline void parallelFor(size_t count, Progress& progress, const std::function<void(size_t)>& body) {
    progress.beginPhase(count);
    parallelFor(count, [&](size_t index) {
        progress.completeStep();
        body(index);
    });
}

/// Returns the number of threads available to a parallel loop.
size_t getMaxThreadCount();

/// Runs `job` and its parallel loops at low priority. Permanently sets the calling thread's nice value to 10,
/// so call it only from a dedicated background thread.
void runInBackground(const std::function<void()>& job);

/// Runs `job` with exactly `threadCount` threads for its parallel loops, or with all cores if `threadCount`
/// is 0.
void runOnThreads(int threadCount, const std::function<void()>& job);

} // namespace voxplan
