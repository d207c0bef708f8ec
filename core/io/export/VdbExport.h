#pragma once

#include "core/io/export/ExportJob.h"

namespace voxplan {

/// Writes the grids `density`, `Cd` and `material`. Voxels other than air are active.
void writeVdb(ExportJob& job);

} // namespace voxplan
