#pragma once

#include "core/io/export/Export.h"

namespace voxplan {

struct ExportEstimate {
    double byteCount = 0;
    /// 0 for a format without triangles.
    double triangleCount = 0;
};

/// Extrapolates from a sample of the box's columns, so the run time does not grow with the box size. The
/// result is usually within a factor of two.
ExportEstimate estimateExport(const World& world, const ExportSettings& settings, const Progress& progress);

} // namespace voxplan
