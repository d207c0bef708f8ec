// Replaces core/generator/base/Parallel.cpp under ThreadSanitizer, which cannot observe the synchronization
// in Debian's oneTBB and would report every parallel loop as a data race.

#include "core/generator/base/Parallel.h"

#include <tbb/global_control.h>

#include <future>
#include <utility>
#include <vector>

namespace voxplan {
namespace {

thread_local size_t threadLimit = 3;

/// Disables TBB workers, because OpenVDB uses its own parallel loop to free a tree.
const tbb::global_control tbbThreadLimit(tbb::global_control::max_allowed_parallelism, 1);

} // namespace

void parallelFor(size_t count, const std::function<void(size_t)>& body) {
    std::atomic<size_t> nextIndex = 0;
    const auto runWorker = [&] {
        for (size_t index = 0; (index = nextIndex.fetch_add(1, std::memory_order_relaxed)) < count;) {
            body(index);
        }
    };
    std::vector<std::future<void>> workers;
    while (workers.size() + 1 < std::min(threadLimit, count)) {
        workers.push_back(std::async(std::launch::async, [&] { runOnThreads(1, runWorker); }));
    }
    runOnThreads(1, runWorker);
    for (std::future<void>& worker : workers) {
        worker.get();
    }
}

size_t getMaxThreadCount() {
    return threadLimit;
}

void runInBackground(const std::function<void()>& job) {
    job();
}

void runOnThreads(int threadCount, const std::function<void()>& job) {
    struct ThreadLimitGuard {
        ~ThreadLimitGuard() { threadLimit = previousLimit; }
        size_t previousLimit;
    } const guard{
        std::exchange(threadLimit, threadCount == 0 ? threadLimit : static_cast<size_t>(threadCount))};
    job();
}

} // namespace voxplan
