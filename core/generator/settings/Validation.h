#pragma once

// Validation rules that involve more than one value. Each check throws an Error that starts with a JSON
// pointer.

#include "core/generator/schema/ValueType.h"
#include "core/generator/settings/Settings.h"

namespace voxplan {

/// Returns the list at `listPath` in `document`, or an empty list if there is none.
const Json& getListAtPath(const Json& document, const std::string& listPath);

/// Checks that names are unique and that every reference resolves.
void checkNamesAndReferences(const Json& document);

/// Runs before schema validation, which would take seconds on oversized model text.
void checkRawModelSize(const Json& document);

void checkConsistency(const Settings& settings);
/// The zone checks of `checkConsistency`.
void checkZones(const std::vector<Biome>& biomes);

/// Returns the entry name in `value`, which is a reference or a node input.
std::string getReferencedName(const ValueType& type, const Json& value);

/// Returns the name of each entry of `list`.
std::vector<std::string> listEntryNames(const Json& list);

} // namespace voxplan
