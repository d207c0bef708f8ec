#pragma once

#include "core/generator/sculpt/Palette.h"
#include "core/generator/settings/Biome.h"

namespace voxplan {

/// A biome's underground materials between two altitudes, as intervals of a 16-bit random value.
struct UndergroundSpan {
    struct MaterialInterval {
        /// The interval runs from this value up to the next interval's threshold.
        uint16_t threshold = 0;
        StateId state = air;

        friend bool operator==(MaterialInterval, MaterialInterval) = default;
    };

    /// The span extends up to the next span's `bottom`.
    int bottom = 0;
    std::vector<MaterialInterval> intervals;
};

/// Spans in ascending order, covering every altitude.
using Underground = std::vector<UndergroundSpan>;

inline Underground::const_iterator findSpan(const Underground& spans, int altitude) {
    return std::ranges::upper_bound(spans, altitude, {}, &UndergroundSpan::bottom) - 1;
}

/// The additional materials of `biome` take their probabilities first. `layers` divide the remainder by
/// weight. Where no layer applies, the remainder goes to the biome's dirt.
Underground buildUnderground(const Biome& biome, std::span<const Stratum> layers, const Palette& palette);

} // namespace voxplan
