#pragma once

#include "Sampling.h"
#include "views/viewport/Viewport.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTimer>
#include <fmt/core.h>

namespace voxplan {

template <typename Condition>
void waitUntil(Condition&& condition) {
    QTimer wakeupTimer;
    wakeupTimer.start(1);
    while (!condition()) {
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

inline void waitForFrame(const Viewport& viewport) {
    waitUntil([&] { return viewport.isUpToDate(); });
}

inline void reportMedian(const char* label, const std::vector<double>& values, const char* unit = "ms") {
    fmt::print("{:<52}{:>9.1f} {}\n", label, computeMedian(values), unit);
    std::fflush(stdout);
}

inline double getElapsedMilliseconds(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Returns the milliseconds from the start of `action` until `viewport` next emits `signal`.
template <typename Signal, typename Action>
double timeUntilSignal(Viewport& viewport, Signal signal, Action&& action) {
    std::optional<double> elapsedMilliseconds;
    QElapsedTimer timer;
    const QObject context;
    QObject::connect(&viewport, signal, &context, [&] {
        elapsedMilliseconds = elapsedMilliseconds.value_or(getElapsedMilliseconds(timer));
    });
    timer.start();
    action();
    waitUntil([&] { return elapsedMilliseconds.has_value(); });
    return *elapsedMilliseconds;
}

} // namespace voxplan
