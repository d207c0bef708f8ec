#pragma once

#include "core/generator/base/Noise.h"
#include "core/generator/base/Random.h"
#include "core/generator/settings/Biome.h"

#include <array>
#include <span>

namespace voxplan {

/// The climate of a batch of columns. Each array is padded as described in Noise.h.
struct ClimateSamples {
    size_t axisCount() const { return temperature == nullptr ? 2 : 3; }
    const float* operator[](size_t axis) const {
        return axis == 0 ? altitude : axis == 1 ? moisture : temperature;
    }

    /// In world units.
    const float* altitude = nullptr;
    /// In [0, 1], as is `temperature`.
    const float* moisture = nullptr;
    /// Null if the terrain has no temperature output. Zones then ignore that axis.
    const float* temperature = nullptr;
};

/// Maps a climate to the first biome with a zone that contains it, or else to the biome with the nearest
/// zone.
class ClimateMap {
public:
    /// A zone as half-open ranges of altitude, moisture and temperature.
    struct Region {
        std::array<float, 3> min;
        std::array<float, 3> max;
        int32_t result;
    };

    /// Selects what a lookup returns: the biome index, the zone index within its biome, or the index among
    /// all zones.
    enum class LookupResult : uint8_t { Biome, Zone, Region };

    struct Jitter {
        /// The maximum offset on each axis, as a fraction of the axis range.
        double amplitude = 0;
        RandomKey key;
    };

    static constexpr int32_t noZone = -1;

    /// `maxHeight` is the altitude difference that weighs as much as the full moisture range. At least one of
    /// `biomes` must have a zone.
    ClimateMap(std::span<const Biome> biomes, int maxHeight, LookupResult resultKind = LookupResult::Biome);

    /// Writes one value per column to `results`.
    void lookUp(const SamplePositions& columns, const ClimateSamples& climates, const Jitter& jitter,
                int32_t* results) const;
    /// Like `lookUp`, but without jitter, and writes `noZone` for a climate that no zone contains.
    void findContainingZones(const ClimateSamples& climates, size_t count, int32_t* results) const;

private:
    std::vector<Region> m_regions;
    float m_maxHeight;
};

} // namespace voxplan
