#pragma once

#include "core/generator/base/Progress.h"
#include "core/generator/climate/BiomeSelector.h"
#include "core/generator/climate/ClimateBox.h"
#include "core/generator/terrain/Terrain.h"

#include <functional>

namespace voxplan {

/// Cached climate values for a grid of columns, so that biomes can be reselected without evaluating the
/// terrain.
class ClimateSample {
public:
    struct Block {
        /// The grid cells that `columns` samples, in the iteration order of `forEach`.
        Rect gridRect;
        Columns columns;
        ColumnSamples samples;
    };

    /// Samples the northwest column of each cell of `grid`.
    ClimateSample(const Terrain& terrain, const Rect& grid, int spacing, Progress& progress);

    const Rect& grid() const { return m_grid; }
    int spacing() const { return m_spacing; }
    const std::vector<Block>& blocks() const { return m_blocks; }
    /// Null if the world's biomes are not selected by climate.
    const BiomeSelectorGraph::ByClimate* climateSelector() const {
        return m_selectorGraph.findPrimaryClimate();
    }
    /// `climateSelector()` must not be null. The temperature is 0.5 if the world has no temperature axis.
    ClimatePoint getClimate(const Block& block, size_t columnIndex) const;

    /// Selects the biomes of `settings` in parallel, and calls `visit(blockIndex, biomes)` for each block.
    void selectBiomes(const Settings& settings,
                      const std::function<void(size_t, const SelectedBiomes&)>& visit) const;

private:
    BiomeSelectorGraph m_selectorGraph;
    Rect m_grid;
    int m_spacing;
    std::vector<Block> m_blocks;
};

} // namespace voxplan
