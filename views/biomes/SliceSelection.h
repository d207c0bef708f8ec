#pragma once

#include "core/analysis/coverage/ClimateHistogram.h"
#include "views/biomes/ChartFrame.h"

namespace voxplan {

// Automatic selection of the chart slice. `frame` must have a third axis.

/// Returns the one of the three slices through the typical climate that intersects the most zones.
ChartFrame findSliceWithMostZones(ChartFrame frame, const ClimateHistogram& histogram,
                                  const Settings& settings);

/// Returns the slice position of `frame` if the slice intersects `biome` and has at least 10% of its peak
/// sample count. Otherwise returns the position of the peak.
double findBiomeSlicePosition(size_t biome, const ChartFrame& frame, const ClimateHistogram& histogram,
                              const Settings& settings);

} // namespace voxplan
