#include "app/cli/ProgressBar.h"

#include "app/cli/Options.h"

#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <format>
#include <iostream>
#include <mutex>

namespace voxplan {
namespace {

void drawUntilStopped(const std::stop_token& stopToken, const std::string& label, const Progress& progress) {
    constexpr int barWidth = 30;
    constexpr std::chrono::milliseconds redrawInterval(100);
    constexpr const char* clearLine = "\r\033[K";
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any timer;
    do {
        const double fraction = std::clamp(progress.fraction(), 0.0, 1.0);
        std::cerr << std::format("{}{} [{:<{}}] {:3.0f}%", clearLine, label,
                                 std::string(static_cast<size_t>(fraction * barWidth), '#'), barWidth,
                                 fraction * 100);
    } while (!timer.wait_for(lock, stopToken, redrawInterval, [&] { return stopToken.stop_requested(); }));
    std::cerr << clearLine;
}

} // namespace

ProgressBar::ProgressBar(std::string label) : m_progress(getInterruptibleProgress()) {
    if (isatty(STDERR_FILENO) != 0) {
        m_thread = std::jthread(drawUntilStopped, std::move(label), std::cref(m_progress));
    }
}

} // namespace voxplan
