#pragma once

#include "core/generator/climate/ClimateMap.h"

#include <optional>
#include <variant>

namespace voxplan {

/// The generation features that can each use a separate biome.
enum class BiomeRole : uint8_t { Voxel, Vegetation, Tree, Water };

/// Terrain graph outputs sampled at ground level: one array per channel, with one value per column.
using OutputChannels = std::vector<std::vector<float>>;

/// The rules that map output channels to biomes. Independent of the zones, so a zone edit does not rebuild
/// it.
struct BiomeSelectorGraph {
    /// Each axis is an output channel index.
    struct ByClimate {
        ClimateSamples getClimateSamples(const OutputChannels& channels) const {
            return {channels[altitude].data(), channels[moisture].data(),
                    temperature ? channels[*temperature].data() : nullptr};
        }

        size_t altitude;
        size_t moisture;
        std::optional<size_t> temperature;
        double blend;
    };
    /// Falls back to the first biome if no biome has this name.
    struct ByName {
        std::string biome;
    };
    /// Selects source `b` where `channel` is above 0, and source `a` elsewhere. Both must precede it in
    /// `sources`.
    struct ByCondition {
        size_t channel;
        size_t a;
        size_t b;
    };

    /// Returns the climate shown in maps and the chart: the first that the Voxel role uses, else any other,
    /// else null.
    const ByClimate* findPrimaryClimate() const;

    std::vector<std::variant<ByName, ByClimate, ByCondition>> sources{ByName{}};
    /// The index into `sources` for each BiomeRole.
    std::array<size_t, 4> sourceByRole{};
};

} // namespace voxplan
