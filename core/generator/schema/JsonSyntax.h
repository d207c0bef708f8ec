#pragma once

#include <string>

namespace voxplan {

/// Throws an Error that restates `parserMessage` for the user, with the line and column. `position` is the
/// number of bytes that the parser has consumed.
[[noreturn]] void throwJsonSyntaxError(std::string_view text, size_t position,
                                       std::string_view parserMessage);

} // namespace voxplan
