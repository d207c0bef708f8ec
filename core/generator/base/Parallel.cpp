#include "core/generator/base/Parallel.h"

#include "core/generator/base/Platform.h"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace voxplan {

void parallelFor(size_t count, const std::function<void(size_t)>& body) {
    // With a bound context, an exception in an outer loop would silently cancel this loop partway.
    tbb::task_group_context isolatedContext(tbb::task_group_context::isolated);
    // A thread that waits here must not steal outer tasks, which would reuse its scratch buffers.
    tbb::this_task_arena::isolate([&] { tbb::parallel_for(size_t{0}, count, body, isolatedContext); });
}

size_t getMaxThreadCount() {
    return static_cast<size_t>(tbb::this_task_arena::max_concurrency());
}

void runInBackground(const std::function<void()>& job) {
    thread_local tbb::task_arena arena = [] {
        constexpr int niceness = 10;
        // A worker inherits the priority of the thread that spawns it, so spawn the workers before lowering
        // the priority.
        parallelFor(2 * getMaxThreadCount(), [](size_t) {});
        setThreadNiceValue(niceness);
        return tbb::task_arena(tbb::task_arena::automatic, 1, tbb::task_arena::priority::low);
    }();
    arena.execute(job);
}

void runOnThreads(int threadCount, const std::function<void()>& job) {
    if (threadCount == 0) {
        job();
        return;
    }
    const tbb::global_control parallelismLimit(tbb::global_control::max_allowed_parallelism,
                                               static_cast<size_t>(threadCount));
    tbb::task_arena(threadCount).execute(job);
}

} // namespace voxplan
