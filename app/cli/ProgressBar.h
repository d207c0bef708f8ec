#pragma once

#include "core/generator/base/Progress.h"

#include <string>
#include <thread>

namespace voxplan {

/// Draws a progress bar on standard error for its lifetime, if standard error is a terminal. Termination
/// signals cancel `progress()`.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);

    Progress& progress() const { return m_progress; }

private:
    Progress& m_progress;
    std::jthread m_thread;
};

} // namespace voxplan
