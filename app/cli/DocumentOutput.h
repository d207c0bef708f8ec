#pragma once

#include "app/cli/Arguments.h"
#include "core/generator/schema/ValueType.h"

namespace voxplan {

/// Writes the result of `new` or `import` to `path`, and returns JSON with `file` and any `backup`. Throws an
/// Error if `path` contains a different document, unless it is the input document or `--force` is set.
Json writeOutputDocument(const Arguments& arguments, const std::string& path, const Settings& settings);

} // namespace voxplan
