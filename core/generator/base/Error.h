#pragma once

#include "core/generator/base/Translation.h"

#include <fmt/core.h>

#include <stdexcept>

namespace voxplan {

/// An exception with a translated, user-facing message that states the location and the cause.
class Error : public std::runtime_error {
public:
    template <typename... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(formatTranslated(format, std::forward<Args>(args)...)) {}
};

/// Thrown when a box exceeds a size limit. The user interface that catches it appends how to select a smaller
/// box.
class BoxLimitError : public Error {
public:
    using Error::Error;
};

} // namespace voxplan
