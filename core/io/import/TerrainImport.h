#pragma once

#include "core/io/import/Import.h"

namespace voxplan {

/// Fills unset options from the `NAME-heights.json` that an export writes beside `path`, if there is one.
ImportOptions applyHeightsSidecar(const QString& path, ImportOptions options);

/// Makes the heightmap the ground of the terrain graph. Existing nodes, caves and climate are kept.
ImportResult importTerrain(const Settings& baseSettings, const QString& path,
                           const ImportOptions& userOptions);

} // namespace voxplan
