#pragma once

#include "core/generator/base/Progress.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>

namespace voxplan {

/// Runs one task at a time on a worker thread. Starting a task cancels the previous one, and the result of a
/// canceled task is never delivered.
class Job : public QObject {
    Q_OBJECT

public:
    /// Background tasks have a lower priority than interactive tasks and the GUI thread.
    enum class Priority : uint8_t { Interactive, Background };

    explicit Job(Priority priority = Priority::Interactive);
    ~Job() override;

    /// `work(progress)` runs on a worker thread, so it must own all data that it uses. `onFinished` receives
    /// its result on this object's thread.
    template <typename WorkFunction, typename ResultHandler>
    void start(WorkFunction work, ResultHandler onFinished) {
        scheduleWork([work = std::move(work),
                      onFinished = std::move(onFinished)](Progress& progress) -> CompletionCallback {
            return [onFinished, result = work(progress)] { onFinished(result); };
        });
    }

    /// Delays the start of each task by `delay`, so that higher-priority jobs get the CPU first.
    void setDelay(std::chrono::milliseconds delay) { m_delayTimer.setInterval(delay); }
    void cancel();
    bool isRunning() const { return m_progress != nullptr; }
    /// Progress of the task's current phase, from 0 to 1.
    double progressFraction() const { return isRunning() ? m_progress->fraction() : 0; }

Q_SIGNALS:
    void runningChanged(bool running);
    void failed(const QString& message);

private:
    using CompletionCallback = std::function<void()>;

    void scheduleWork(std::function<CompletionCallback(Progress&)> work);

    Priority m_priority;
    std::shared_ptr<Progress> m_progress;
    QTimer m_delayTimer;
    /// The task that starts when `m_delayTimer` expires.
    std::function<void()> m_pendingTask;
    QThreadPool m_threadPool;
};

} // namespace voxplan
