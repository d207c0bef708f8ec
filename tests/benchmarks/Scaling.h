#pragma once

#include "app/window/MainWindow.h"

namespace voxplan {

/// Times each job through the library, the command line and the window, at each workload size. Runs only the
/// workloads whose names start with `namePrefix`.
void timeScaling(MainWindow& window, std::string_view namePrefix);

} // namespace voxplan
