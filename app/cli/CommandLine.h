#pragma once

#include <functional>
#include <string>

namespace voxplan {

/// Takes the file path or preset name to open, which may be empty, and returns the exit status.
using WindowLauncher = std::function<int(const std::string& world)>;

/// Runs the subcommand in `argv`, or calls `launchWindow` if there is none. Returns the exit status.
int runCommandLine(int argc, char** argv, const WindowLauncher& launchWindow);

} // namespace voxplan
