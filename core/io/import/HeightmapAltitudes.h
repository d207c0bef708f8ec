#pragma once

#include "core/io/import/Import.h"

namespace voxplan {

/// The maximum ground altitude of a terrain, and its maximum depth below sea level.
inline constexpr int maxAltitude = 1024;
/// The maximum magnitude of the `black` and `white` inputs of a Heightmap node.
inline constexpr double maxEndAltitude = 1e7;

/// The linear map from heightmap sample values to altitudes in meters.
struct HeightmapAltitudes {
    /// The altitudes of sample values 0 and 65535, which may be far outside the world if no pixel has those
    /// values.
    double blackAltitude = 0;
    double whiteAltitude = 0;
    /// The altitudes of the lowest and the highest pixel.
    Interval<double> range;
};

/// Uses `options.blackAltitude` and `options.whiteAltitude`, and replaces unset ones with values that
/// preserve the relief. Throws an Error if a pixel would be outside the world, or if the relief would be
/// lost.
HeightmapAltitudes resolveAltitudes(const HeightSamples& samples, const TerrainSettings& terrain,
                                    const ImportOptions& options);

} // namespace voxplan
