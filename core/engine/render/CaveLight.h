#pragma once

#include "core/engine/render/Light.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// Underground lighting parameters. Daylight fades with depth, and a headlight at the eye lights nearby
/// surfaces.
struct CaveLight {
    /// Fraction of the sky light that remains at maximum depth.
    static constexpr double minSkyLightFraction = 0.26;
    static constexpr Rgb headlightColor{1.35F, 1.0F, 0.6F};
    /// Distance in voxels at which the headlight has half its intensity.
    static constexpr double headlightFalloffDistance = 30;
    /// The fog color, and the distance in voxels at which its opacity is 50%.
    static constexpr Rgb caveFogColor{0.016F, 0.04F, 0.068F};
    static constexpr double caveFogDistance = 150;
};

/// Quantized depth below the ground surface for the voxels in an area.
class UndergroundDepthMap {
public:
    static constexpr int maxDepthStep = 7;

    /// A cutaway view removes all voxels at or above `cutawayElevation`.
    UndergroundDepthMap(const World& world, const Rect& area, std::optional<int> cutawayElevation = {});

    /// Returns the depth at the voxel corner `corner`, from 0 (at the surface) to `maxDepthStep`.
    int at(Vec3i corner) const {
        constexpr int surfaceMargin = 2;
        constexpr int voxelsPerStep = 3;
        return std::clamp((m_groundElevations.valueOr(corner.column(), corner.y) - corner.y - surfaceMargin) /
                              voxelsPerStep,
                          0, maxDepthStep);
    }

private:
    /// Minimum elevation of the four columns at each corner, so that a cliff face does not count as
    /// underground.
    Raster<int> m_groundElevations;
};

} // namespace voxplan
