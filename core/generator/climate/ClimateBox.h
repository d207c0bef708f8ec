#pragma once

#include "core/generator/settings/Biome.h"

#include <array>

namespace voxplan {

/// Altitude, moisture and temperature, in that order.
inline constexpr size_t climateAxisCount = 3;
using ClimatePoint = std::array<double, climateAxisCount>;
using ClimateBox = std::array<Interval<double>, climateAxisCount>;

inline constexpr ClimateBox fullClimateRange{{{-10'000, 10'000}, {0, 1}, {0, 1}}};

/// Converts `zone`, expanding wildcard ranges to those of `fullClimateRange`.
inline ClimateBox toClimateBox(const Zone& zone) {
    return {zone.altitude == Zone::unrestricted ? fullClimateRange[0] : zone.altitude, zone.moisture,
            zone.temperature == Zone::unrestricted ? fullClimateRange[2] : zone.temperature};
}

inline Zone toZone(const ClimateBox& box) {
    return {box[0] == fullClimateRange[0] ? Zone::unrestricted : box[0], box[1],
            box[2] == fullClimateRange[2] ? Zone::unrestricted : box[2]};
}

} // namespace voxplan
