#pragma once

#include <string>

namespace voxplan {

/// Returns the option parser's error message `parserMessage` in the user's language.
std::string translateOptionError(const std::string& parserMessage);

} // namespace voxplan
