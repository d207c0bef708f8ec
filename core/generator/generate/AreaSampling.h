#pragma once

#include "core/generator/generate/World.h"

namespace voxplan {

struct SamplingGrid {
    /// The north-west column of each cell is sampled.
    Rect cells;
    /// The side length of a cell, in columns.
    int spacing = 1;
    /// The number of extra cells sampled on each side of a block.
    int border = 0;
    ColumnSamples::Detail detail = ColumnSamples::Detail::Climate;
};

/// Splits `grid` into blocks sized for one `sampleColumns` call each.
std::vector<Rect> splitIntoSampleBlocks(const Rect& grid);

/// Samples `grid` in parallel. Each call of `visit` receives a block of cells, and the samples of that block
/// and its border in `forEach` order.
void sampleInBlocks(const GradedTerrain& terrain, const SamplingGrid& grid, Progress& progress,
                    const std::function<void(const Rect& block, const GradedColumnSamples&)>& visit);

/// The representative area of a world without districts.
inline constexpr Rect defaultSampleArea{{-256, -256}, {256, 256}};

/// Returns the altitude just above the ground or the water at `column`.
int findStandingElevation(const World& world, Vec2i column);

/// Returns the bounding box of the chunks in `area` that have voxel edits.
Box computeEditedBounds(const World& world, const Rect& area);

/// Returns `computeSurfaceRange`, extended upward to include voxel edits.
HeightRange computeVisibleRange(const World& world, const Rect& area);

/// Returns the altitudes from slightly below the lowest ground in `area` to above every tree and structure on
/// it.
HeightRange computeSurfaceRange(const World& world, const Rect& area);

/// Returns the fraction of the columns in `area` that each biome covers, in biome order.
std::vector<double> computeBiomeFractions(const GradedTerrain& terrain, const Rect& area);

} // namespace voxplan
