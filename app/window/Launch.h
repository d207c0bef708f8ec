#pragma once

#include <string>

namespace voxplan {

/// Call it after constructing the QApplication and before creating any window.
void initializeApplication();

/// Runs the main window on `fileOrPreset`, or on the default preset if it is empty. Returns the exit status.
int launchWindow(const std::string& fileOrPreset);

} // namespace voxplan
