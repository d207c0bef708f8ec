#pragma once

#include "app/window/MainWindow.h"

namespace voxplan {

void timePlanEditing(MainWindow& window);

} // namespace voxplan
