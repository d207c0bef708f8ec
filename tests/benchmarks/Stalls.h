#pragma once

#include "app/window/MainWindow.h"

namespace voxplan {

/// Measures the longest GUI stall, excluding draw time, during each continuous user interaction.
void timeStalls(MainWindow& window);

} // namespace voxplan
