#pragma once

#include "core/generator/schema/ValueType.h"

namespace voxplan {

/// Accepts a byte-order mark and comments. Throws an Error that states the line or the duplicate key.
Json parseJson(std::string_view text);

/// Precondition: `text` is valid JSON apart from comments.
bool containsJsonComments(std::string_view text);

/// Formats `value` for readable diffs: one line per key, and one per flat list entry.
std::string formatJson(const Json& value);

} // namespace voxplan
