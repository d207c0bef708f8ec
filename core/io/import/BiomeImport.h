#pragma once

#include "core/io/import/Import.h"

namespace voxplan {

/// Appends the biomes of the document at `path` to those of `baseSettings`, with the materials and models
/// that they use. Identical entries are reused, and different entries with the same name are renamed.
ImportResult importBiomes(const Settings& baseSettings, const QString& path, const ImportOptions& options);

} // namespace voxplan
