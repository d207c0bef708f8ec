#pragma once

#include "core/io/import/Import.h"

namespace voxplan {

/// The model is named after the file, and anchored at the center of its bottom layer.
ImportResult importModel(const Settings& baseSettings, const QString& path, const ImportOptions& options);

} // namespace voxplan
