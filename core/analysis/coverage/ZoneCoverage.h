#pragma once

#include "core/analysis/coverage/ClimateHistogram.h"

namespace voxplan {

/// Identifies a zone by its biome's index in the document and its own index in the biome.
struct ZoneId {
    size_t biomeIndex = 0;
    size_t zoneIndex = 0;

    friend bool operator==(ZoneId, ZoneId) = default;
};

/// Coverage of a world's climates by the document's zones.
struct ZoneCoverage {
    struct OverlappingZone {
        ZoneId zone;
        /// Fraction of the overlapped zone's volume within the histogram's bounds.
        double fraction;
    };

    struct BiomeCoverage {
        /// Fraction of the sampled columns that have this biome.
        double fraction = 0;
        /// Whether any sampled column uses this biome in any role.
        bool isPresent = false;
        /// For each zone of the biome, the earlier zones that overlap it, in document order.
        std::vector<std::vector<OverlappingZone>> overlappingZones;
    };

    /// A climate box that intersects no zone and contains sampled climates.
    struct Gap {
        ClimateBox box;
        /// Fraction of the sampled columns that are in `box`.
        double fraction;
        Vec3i examplePosition;
        /// Index of the biome that most of these columns are assigned to.
        size_t nearestBiome;
    };

    ZoneCoverage(const ClimateHistogram& histogram, const Settings& settings);

    std::vector<BiomeCoverage> biomes;
    /// At most eight, sorted by descending `fraction`.
    std::vector<Gap> gaps;
};

} // namespace voxplan
