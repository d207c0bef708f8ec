#pragma once

#include "core/generator/schema/ValueType.h"
#include "core/generator/settings/Settings.h"

namespace voxplan {

/// Returns the schema of a document.
const ValueType& getDocumentType();

/// Encodes every value of `settings`, in schema order.
Json toJson(const Settings& settings);

/// Returns `settings` without voxel edits and heightmaps, which can be far larger than the rest and which
/// most operations do not need.
Settings withoutLargeData(Settings settings);

/// Validates `document`, applies defaults and adds the standard materials that it references. Throws an Error
/// that starts with the JSON pointer of the invalid value.
Settings fromJson(const Json& document);

/// The schema and conversions for a single edit or stroke outside a document. Decoding throws an Error for an
/// out-of-range value.
const ValueType& getPlanEditType();
Json toJson(const PlanEdit& edit);
PlanEdit decodePlanEdit(const Json& entry);

/// Precondition: `entry` belongs to a validated material list.
Material decodeMaterial(const Json& entry);

} // namespace voxplan
