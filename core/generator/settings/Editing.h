#pragma once

// Edits by JSON pointer, for the inspector and `--set`. Each function returns valid settings or throws an
// Error.

#include "core/generator/schema/ValueType.h"

namespace voxplan {

/// Sets the value at `pointer`. An index equal to the list's size, or `-`, appends. Renaming an entry updates
/// all references to it.
Settings withValue(const Settings& settings, const JsonPointer& pointer, const Json& value);

/// Applies each `/json/pointer=JSON` assignment in order. Quotes are optional where a string is expected.
/// Only the final result must be consistent.
Settings withAssignments(const Settings& settings, const std::vector<std::string>& assignments);

/// Appends a default entry to `list`. If the entries are variants, `kindIndex` selects the alternative.
Settings withNewEntry(const Settings& settings, const JsonPointer& list, size_t kindIndex = 0);

/// Removes `entry` from its list. Throws an Error if it is still referenced.
Settings withoutEntry(const Settings& settings, const JsonPointer& entry);

/// Inserts a copy of the named `entry` directly after it.
Settings withEntryCopied(const Settings& settings, const JsonPointer& entry);

/// Moves `entry` to `targetIndex` in its list.
Settings withEntryMoved(const Settings& settings, const JsonPointer& entry, size_t targetIndex);

/// Returns `requestedName`, with a numeric suffix if `usedNames` contains it.
std::string makeUniqueName(const std::string& requestedName, const std::vector<std::string>& usedNames);

/// Returns the schema type at `pointer`. `document` must have all defaults applied.
const ValueType& getTypeAtPointer(const Json& document, const JsonPointer& pointer);

} // namespace voxplan
