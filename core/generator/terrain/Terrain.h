#pragma once

#include "core/generator/base/Columns.h"
#include "core/generator/base/Raster.h"
#include "core/generator/terrain/GroundSearch.h"
#include "core/generator/terrain/TerrainStroke.h"

#include <optional>

namespace voxplan {

/// Terrain samples for a list of columns, as a structure of arrays. The arrays may be longer than the list.
struct ColumnSamples {
    /// Each value includes the data of the previous ones. BaseHeights excludes strokes.
    enum class Detail : uint8_t { BaseHeights, Heights, Climate, Density };

    std::vector<float> height;
    /// The floor of `height`: the Y coordinate of the ground voxel.
    std::vector<int32_t> grounds;
    /// The altitude of the highest water voxel. In a world without water it is far below the lowest ground.
    std::vector<int32_t> waterLevel;
    OutputChannels channels;
    /// One array for each of the program's hoisted results.
    std::vector<std::vector<float>> hoisted;

    /// `grounds` before strokes are applied. Empty if the world has no strokes.
    std::vector<int32_t> baseGrounds;

    int ground(size_t column) const { return grounds[column]; }
    bool isFlooded(size_t column) const { return grounds[column] < waterLevel[column]; }
    /// Returns whether a stroke moved the ground of `column`, in which case the terrain density does not
    /// describe it.
    bool isModifiedByStroke(size_t column) const {
        return !baseGrounds.empty() && baseGrounds[column] != grounds[column];
    }
    int getMinGround(size_t column) const {
        return isModifiedByStroke(column) ? std::min(baseGrounds[column], grounds[column]) : grounds[column];
    }
};

/// The natural terrain with strokes applied. Thread-safe.
class Terrain {
public:
    /// `seaLevel` is nullopt for a world without water.
    Terrain(const Graph& graph, std::optional<int> seaLevel, const PlanEdits& strokes = {});

    const Program& program() const { return m_program; }
    HeightRange groundRange() const { return m_rangeWithStrokes; }
    const BiomeSelectorGraph& biomeGraph() const { return m_biomeGraph; }
    bool hasStrokes() const { return !m_strokes.empty(); }

    void sampleColumns(const Columns& columns, ColumnSamples::Detail detail, ColumnSamples& out) const {
        sampleBatches(columns, detail, false, out);
    }
    /// Several times faster than `sampleColumns` for scattered columns, but not bit-identical to the
    /// generated voxels. For look-ahead estimates.
    void sampleApproximate(const Columns& columns, ColumnSamples::Detail detail, ColumnSamples& out) const {
        sampleBatches(columns, detail, true, out);
    }
    /// Hints that this thread's next queries lie in the small `area`. Does not affect results.
    void prefetchRegion(const Rect& area) const;

    /// Returns the height at the minimum corner of each cell of `grid`.
    Raster<float> sampleHeights(const Rect& grid, int spacing) const;
    /// Like `sampleHeights`, for ColumnSamples::waterLevel.
    Raster<int> sampleWaterLevels(const Rect& grid, int spacing) const;
    /// Returns the water level if it is the same in every column.
    std::optional<int> uniformWaterLevel() const;
    int sampleWaterLevel(Vec2i column) const {
        return sampleWaterLevels(Rect::fromCenterAndRadius(column, 0), 1)[column];
    }

    /// Returns, for each of `cells`, whether no cave removes it. DensityField computes the same for whole
    /// bricks much faster.
    std::vector<bool> computeUncarvedMask(std::span<const Vec3i> cells) const;

private:
    void sampleBatches(const Columns& columns, ColumnSamples::Detail detail, bool bypassesLattice,
                       ColumnSamples& out) const;
    int baseWaterLevel() const { return m_seaLevel.value_or(m_range.min - 1000); }
    void computeWaterLevels(Evaluator& evaluator, size_t count, int32_t* levels) const;

    void applyStrokes(const SamplePositions& batch, float* batchHeights, int32_t* grounds,
                      int32_t* batchWaterLevels, float* moistureBoosts) const;
    void applyMoistureBoosts(std::span<const float> moistureBoosts, size_t first,
                             OutputChannels& channels) const;

    Program m_program;
    BiomeSelectorGraph m_biomeGraph;
    HeightRange m_range;
    HeightRange m_rangeWithStrokes;
    std::optional<int> m_seaLevel;
    std::vector<TerrainStroke> m_strokes;
    bool m_hasRivers = false;
};

} // namespace voxplan
