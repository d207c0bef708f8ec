#pragma once

namespace voxplan {

// The Linux-specific system calls. All other code uses only the standard library, POSIX and Qt.

/// Sets the nice value of the calling thread. Threads that it starts afterwards inherit the value.
void setThreadNiceValue(int niceValue);

/// Disables transparent huge pages for this process.
void disableHugePages();

/// Creates a pipe that child processes do not inherit. Returns false on failure.
bool createPipe(int (&descriptors)[2]);

} // namespace voxplan
