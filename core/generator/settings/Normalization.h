#pragma once

// Normalization after loading, beyond default values, that makes a document self-contained.

#include "core/generator/schema/ValueType.h"

namespace voxplan {

/// Returns the materials that any document may reference without defining them.
const Json& getStandardMaterials();

/// Appends each standard material that `document` references but does not define. `document` must match the
/// schema.
void addStandardMaterials(Json& document);

/// Assigns the lowest unused id to each district whose id is 0.
void assignDistrictIds(Settings& settings);

} // namespace voxplan
