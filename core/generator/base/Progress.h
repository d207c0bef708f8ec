#pragma once

#include <atomic>
#include <cstddef>
#include <exception>

namespace voxplan {

/// Thrown to unwind a cancelled job.
class CancelledException : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Progress and cancellation state shared between a job and its observer. All methods are thread-safe.
class Progress {
public:
    Progress() = default;
    /// For one of several concurrent subtasks. It has its own step count, and is cancelled when `parent` is.
    explicit Progress(const Progress* parent) : m_parent(parent) {}

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled || (m_parent != nullptr && m_parent->isCancelled()); }

    void throwIfCancelled() const {
        if (isCancelled()) {
            throw CancelledException();
        }
    }

    /// Resets the count for the next phase of the job, which has `stepCount` steps.
    void beginPhase(size_t stepCount) {
        m_completedStepCount = 0;
        m_stepCount = stepCount;
    }

    void completeStep() {
        throwIfCancelled();
        ++m_completedStepCount;
    }

    /// Returns the completed fraction of the current phase, in [0, 1].
    double fraction() const {
        const size_t stepCount = m_stepCount;
        return stepCount == 0 ? 0
                              : static_cast<double>(m_completedStepCount) / static_cast<double>(stepCount);
    }

private:
    const Progress* m_parent = nullptr;
    std::atomic<bool> m_cancelled = false;
    std::atomic<size_t> m_completedStepCount = 0;
    std::atomic<size_t> m_stepCount = 0;
};

} // namespace voxplan
