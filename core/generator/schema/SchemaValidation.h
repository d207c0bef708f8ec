#pragma once

#include "core/generator/schema/ValueType.h"

namespace voxplan {

/// Returns `value` with all defaults applied and its keys in schema order. Throws an Error that starts with
/// the JSON pointer of the first value that does not match `type`.
Json validateAndApplyDefaults(const ValueType& type, const Json& value, JsonPointer pointer = JsonPointer());

[[noreturn]] void throwValidationError(const JsonPointer& pointer, std::string_view message);

/// Returns false if `entryType` allows only one instance and `list` already contains one.
bool canAppendEntry(const Json& list, const ValueType& entryType);

std::vector<std::string> listNamedValues(const ValueType& record);

/// Returns the keys that `record` allows.
std::vector<std::string> listRecordKeys(const ValueType& record);

} // namespace voxplan
