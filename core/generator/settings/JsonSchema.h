#pragma once

#include "core/generator/schema/ValueType.h"

namespace voxplan {

/// Returns the JSON Schema (draft 2020-12) of a document.
Json generateJsonSchema();

} // namespace voxplan
