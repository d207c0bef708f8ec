#include "core/document/Job.h"

#include "core/generator/base/Parallel.h"

namespace voxplan {

Job::Job(Priority priority) : m_priority(priority) {
    m_threadPool.setMaxThreadCount(1);
    m_delayTimer.setSingleShot(true);
    connect(&m_delayTimer, &QTimer::timeout, this,
            [this] { m_threadPool.start(std::exchange(m_pendingTask, {})); });
}

Job::~Job() {
    if (isRunning()) {
        m_progress->cancel();
    }
    m_threadPool.waitForDone();
}

void Job::cancel() {
    if (isRunning()) {
        std::exchange(m_progress, nullptr)->cancel();
        Q_EMIT runningChanged(false);
    }
}

void Job::scheduleWork(std::function<CompletionCallback(Progress&)> work) {
    if (const auto previousProgress = std::exchange(m_progress, std::make_shared<Progress>())) {
        previousProgress->cancel();
    } else {
        Q_EMIT runningChanged(true);
    }
    m_pendingTask = [this, progress = m_progress, work = std::move(work)] {
        CompletionCallback completionCallback;
        try {
            progress->throwIfCancelled();
            const auto runWork = [&] { completionCallback = work(*progress); };
            m_priority == Priority::Background ? runInBackground(runWork) : runWork();
        } catch (const std::exception& error) {
            completionCallback = [this, message = QString::fromUtf8(error.what())] {
                Q_EMIT failed(message);
            };
        }
        QMetaObject::invokeMethod(this, [this, progress, completionCallback = std::move(completionCallback)] {
            if (progress == m_progress) {
                m_progress.reset();
                completionCallback();
                Q_EMIT runningChanged(isRunning());
            }
        });
    };
    if (m_delayTimer.interval() > 0) {
        m_delayTimer.start();
    } else {
        m_threadPool.start(std::exchange(m_pendingTask, {}));
    }
}

} // namespace voxplan
