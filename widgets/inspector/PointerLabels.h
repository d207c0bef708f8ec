#pragma once

// Converts JSON pointers to the labels that the inspector shows.

#include "core/generator/schema/ValueType.h"

#include <QString>

namespace voxplan {

QString formatEntryTitle(const Json& entry, size_t index);

/// Replaces each JSON pointer in `message` with a label, such as "Biomes ▸ forest ▸ Top".
QString replacePointersWithLabels(const QString& message, const Json& document);

} // namespace voxplan
