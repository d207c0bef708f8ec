#pragma once

#include "core/generator/climate/BiomeSelector.h"
#include "core/generator/generate/BiomeRules.h"
#include "core/generator/plan/Grading.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// The surface type of a column.
enum class Surface : uint8_t { Top, Shore, LakeBed, Rock };

/// Samples for a list of columns after grading, as a structure of arrays. The arrays may be longer than the
/// list.
struct GradedColumnSamples {
    ColumnSamples natural;
    /// The graded height. It keeps its fractional part where the terrain is natural.
    std::vector<float> height;
    std::vector<int32_t> ground;
    std::vector<LandUse> landUse;
    /// Filled only at Detail::Climate and above.
    SelectedBiomes biomes;
};

/// The final ground: the terrain with the plan's grading and the biomes applied. Thread-safe.
class GradedTerrain {
public:
    /// All four arguments must outlive this object.
    GradedTerrain(const Settings& settings, const Terrain& terrain, const Grading& grading,
                  const Palette& palette);

    const Terrain& terrain() const { return m_terrain; }
    const Grading& grading() const { return m_grading; }
    const std::vector<BiomeRules>& biomes() const { return m_biomes; }
    const BiomeRules& getBiome(const GradedColumnSamples& samples, size_t column,
                               BiomeRole role = BiomeRole::Voxel) const {
        return m_biomes[samples.biomes.at(column, role)];
    }

    void sampleColumns(const Columns& columns, ColumnSamples::Detail detail, GradedColumnSamples& out) const;

    /// Returns the index, within its biome, of the zone that contains or is nearest to `column`.
    std::optional<size_t> findZone(Vec2i column) const;

    /// Returns, for each voxel in `grounds`, whether it was not removed by a cave entrance.
    std::vector<bool> computeIntactGroundMask(std::span<const Vec3i> grounds) const;

    /// A column is flooded only if its natural ground was also under water, so craters stay dry.
    static bool isFlooded(const GradedColumnSamples& samples, size_t column) {
        return std::max(samples.ground[column], samples.natural.ground(column)) <
               samples.natural.waterLevel[column];
    }

    /// `neighbors` holds the indices into `samples` of the four neighbors of `column`, in compass order, each
    /// `spacing` columns away.
    Surface classifySurface(const GradedColumnSamples& samples, size_t column,
                            const std::array<size_t, 4>& neighbors, int spacing = 1) const {
        if (isFlooded(samples, column)) {
            return Surface::LakeBed;
        }
        const float deltaX = samples.height[neighbors[0]] - samples.height[neighbors[2]];
        const float deltaZ = samples.height[neighbors[1]] - samples.height[neighbors[3]];
        if (deltaX * deltaX + deltaZ * deltaZ >
            m_rockSlopeSquared * static_cast<float>(4 * spacing * spacing)) {
            return Surface::Rock;
        }
        constexpr int maxBankHeight = 2;
        const int heightAboveWater = samples.ground[column] - samples.natural.waterLevel[column];
        const bool isShore =
            heightAboveWater < m_beachHeight ||
            (heightAboveWater <= maxBankHeight &&
             std::ranges::any_of(neighbors, [&](size_t neighbor) { return isFlooded(samples, neighbor); }));
        return isShore ? Surface::Shore : Surface::Top;
    }

private:
    const Terrain& m_terrain;
    const Grading& m_grading;
    BiomeSelector m_biomeSelector;
    std::vector<BiomeRules> m_biomes;

    int m_beachHeight;
    float m_rockSlopeSquared;
};

} // namespace voxplan
