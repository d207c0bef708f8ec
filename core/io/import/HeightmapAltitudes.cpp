#include "core/io/import/HeightmapAltitudes.h"

#include "core/generator/base/Error.h"

#include <algorithm>

namespace voxplan {
namespace {

/// Returns `elevations` unchanged if they fit the world. Otherwise shifts them to start at `defaults.min`,
/// and scales them only if necessary.
Interval<double> fitElevations(Interval<double> elevations, Interval<double> defaults, int minAltitude) {
    if (elevations.min >= minAltitude && elevations.max <= maxAltitude) {
        return elevations;
    }
    return {defaults.min, std::min<double>(defaults.min + elevations.max - elevations.min, maxAltitude)};
}

/// Solves for the unset end altitudes, so that `usedRange`, in fractions of the sample range, maps to
/// `target`.
Interval<double> stretchToRange(Interval<double> usedRange, Interval<double> target,
                                const ImportOptions& options) {
    if (options.blackAltitude) {
        return {*options.blackAltitude,
                *options.blackAltitude + (target.max - *options.blackAltitude) / usedRange.max};
    }
    if (options.whiteAltitude) {
        return {*options.whiteAltitude - (*options.whiteAltitude - target.min) / (1 - usedRange.min),
                *options.whiteAltitude};
    }
    // A narrow sample range is stretched to at most 1 m per step.
    const double scale = std::min((target.max - target.min) / (usedRange.max - usedRange.min), 65535.0);
    return {target.min - usedRange.min * scale, target.min + (1 - usedRange.min) * scale};
}

} // namespace

HeightmapAltitudes resolveAltitudes(const HeightSamples& samples, const TerrainSettings& terrain,
                                    const ImportOptions& options) {

    const auto [minValue, maxValue] = samples.valueRange;
    const Interval usedRange{minValue / 65535.0, maxValue / 65535.0};
    // Elevations in integer meters use at most a seventh of the 16-bit range.
    const bool isNarrow = minValue < maxValue &&
                          usedRange.max - usedRange.min < (samples.sourceBitDepth == 16 ? 1 / 7.0 : 1 / 32.0);
    const int minAltitude = terrain.seaLevel - maxAltitude;
    Interval<double> endAltitudes{terrain.seaLevel - (terrain.maxHeight - terrain.seaLevel) / 8.0,
                                  static_cast<double>(terrain.maxHeight)};
    if (samples.elevations) {
        endAltitudes = fitElevations(*samples.elevations, endAltitudes, minAltitude);
    } else if (isNarrow) {
        endAltitudes = stretchToRange(usedRange, endAltitudes, options);
    }
    HeightmapAltitudes altitudes{options.blackAltitude.value_or(endAltitudes.min),
                                 options.whiteAltitude.value_or(endAltitudes.max)};
    const auto [minPixelAltitude, maxPixelAltitude] =
        std::minmax({mix(altitudes.blackAltitude, altitudes.whiteAltitude, usedRange.min),
                     mix(altitudes.blackAltitude, altitudes.whiteAltitude, usedRange.max)});
    altitudes.range = {minPixelAltitude, maxPixelAltitude};
    if (!(minPixelAltitude >= minAltitude && maxPixelAltitude < maxAltitude + 1 &&
          std::max(std::abs(altitudes.blackAltitude), std::abs(altitudes.whiteAltitude)) <= maxEndAltitude)) {
        throw Error(
            "with --black {:g} and --white {:g}, the ground would be at altitudes {:g} to {:g}. It must be "
            "within {} to {}.",
            altitudes.blackAltitude, altitudes.whiteAltitude, minPixelAltitude, maxPixelAltitude, minAltitude,
            maxAltitude);
    }
    if (isNarrow && maxPixelAltitude - minPixelAltitude < 1 &&
        altitudes.blackAltitude != altitudes.whiteAltitude) {
        throw Error(
            "the pixels use only levels {} to {} of 65535, so with --black {:g} and --white {:g} the ground "
            "would be flat. Omit both options to keep the relief.",
            minValue, maxValue, altitudes.blackAltitude, altitudes.whiteAltitude);
    }
    return altitudes;
}

} // namespace voxplan
