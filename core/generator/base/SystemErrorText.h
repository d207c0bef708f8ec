#pragma once

#include <string>

namespace voxplan {

/// Translates a file I/O error message from the system or Qt. An unknown message is returned unchanged.
std::string translateSystemError(const std::string& englishMessage);

} // namespace voxplan
