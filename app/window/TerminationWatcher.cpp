#include "app/window/TerminationWatcher.h"

#include "core/generator/base/Platform.h"
#include "core/generator/base/Termination.h"

#include <QCoreApplication>
#include <unistd.h>

namespace voxplan {
namespace {

/// The read end and the write end.
int signalPipe[2];

void forwardSignal(int signal) {
    setTerminationHandler(SIG_DFL);
    [[maybe_unused]] const ssize_t byteCount = write(signalPipe[1], &signal, sizeof(signal));
}

} // namespace

TerminationWatcher::TerminationWatcher() {
    if (!createPipe(signalPipe)) {
        return;
    }
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [] {
        constexpr int signalStatusBase = 128;
        if (int signal = 0; read(signalPipe[0], &signal, sizeof(signal)) > 0) {
            QCoreApplication::exit(signalStatusBase + signal);
        }
    });
    m_notifier.setSocket(signalPipe[0]);
    m_notifier.setEnabled(true);
    setTerminationHandler(forwardSignal);
}

TerminationWatcher::~TerminationWatcher() {
    if (m_notifier.isValid()) {
        setTerminationHandler(SIG_DFL);
        m_notifier.setEnabled(false);
        close(signalPipe[0]);
        close(signalPipe[1]);
    }
}

} // namespace voxplan
