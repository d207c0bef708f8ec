#pragma once

#include "core/generator/schema/ValueType.h"

namespace voxplan {

/// Returns the unit of `type` with a leading space, such as " m", or an empty string.
std::string formatUnitSuffix(const ValueType& type);

/// Returns the translated range of `type`, such as "8 to 1024 m", or an empty string if `type` is not
/// numeric.
std::string formatValueRange(const ValueType& type);

/// Returns the default of `field`, such as "24 m", or an empty string for a record or a list.
std::string formatDefaultValue(const Field& field);

} // namespace voxplan
