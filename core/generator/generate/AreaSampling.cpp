#include "core/generator/generate/AreaSampling.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/terrain/ColumnLattice.h"

namespace voxplan {

std::vector<Rect> splitIntoSampleBlocks(const Rect& grid) {
    constexpr int blockSize = 40;
    std::vector<Rect> blocks;
    forEach(Rect{{}, grid.max - grid.min}.toGridCoordinates(blockSize), [&](Vec2i block) {
        blocks.push_back(
            Rect{{}, {blockSize, blockSize}}.translated(grid.min + block * blockSize).intersected(grid));
    });
    return blocks;
}

void sampleInBlocks(const GradedTerrain& terrain, const SamplingGrid& grid, Progress& progress,
                    const std::function<void(const Rect& block, const GradedColumnSamples&)>& visit) {
    const std::vector<Rect> blocks = splitIntoSampleBlocks(grid.cells);
    parallelFor(blocks.size(), progress, [&](size_t index) {
        thread_local Columns columns;
        thread_local GradedColumnSamples samples;
        const Rect& block = blocks[index];
        columns.assign(block.expanded(grid.border), grid.spacing);
        terrain.sampleColumns(columns, grid.detail, samples);
        visit(block, samples);
    });
}

int findStandingElevation(const World& world, Vec2i column) {
    GradedColumnSamples samples;
    world.gradedTerrain().sampleColumns(Columns(Rect::fromCenterAndRadius(column, 0)),
                                        ColumnSamples::Detail::Heights, samples);
    return std::max(samples.ground.front(), samples.natural.waterLevel.front()) + 1;
}

Box computeEditedBounds(const World& world, const Rect& area) {
    Box box;
    for (const auto& chunkEdits : world.settings().voxelEdits) {
        box = getChunkBox(chunkEdits->chunk).footprint().intersects(area)
                  ? box.united(getChunkBox(chunkEdits->chunk))
                  : box;
    }
    return box;
}

HeightRange computeSurfaceRange(const World& world, const Rect& area) {
    // The ground is sampled sparsely, so `margin` covers extremes between samples.
    constexpr int margin = 8;
    const int spacing = std::max(area.longSide() / 1024, 1) * latticeSpacing;
    const Columns columns(area.toGridCoordinates(spacing).expanded(1), spacing);
    GradedColumnSamples samples;
    world.gradedTerrain().sampleColumns(columns, ColumnSamples::Detail::Heights, samples);
    const auto [minGround, maxGround] = std::ranges::minmax(std::span(samples.ground).first(columns.size()));
    int top =
        std::max(maxGround, std::ranges::max(std::span(samples.natural.waterLevel).first(columns.size()))) +
        margin + world.treeScatterer().localBounds().max.y;
    if (world.stampCache().bounds().footprint().intersects(area)) {
        top = std::max(top, world.stampCache().bounds().max.y);
    }
    return {minGround - margin, top};
}

HeightRange computeVisibleRange(const World& world, const Rect& area) {
    const HeightRange surface = computeSurfaceRange(world, area);
    const Box editedBounds = computeEditedBounds(world, area);
    return {surface.min, editedBounds.empty() ? surface.max : std::max(surface.max, editedBounds.max.y)};
}

std::vector<double> computeBiomeFractions(const GradedTerrain& terrain, const Rect& area) {
    std::vector<std::atomic<int64_t>> counts(terrain.biomes().size());
    Progress unusedProgress;
    sampleInBlocks(terrain, {area}, unusedProgress,
                   [&](const Rect& block, const GradedColumnSamples& samples) {
                       std::vector<int64_t> blockCounts(counts.size());
                       for (size_t index = 0; index < static_cast<size_t>(block.area()); ++index) {
                           ++blockCounts[samples.biomes.at(index)];
                       }
                       for (size_t biome = 0; biome < counts.size(); ++biome) {
                           counts[biome] += blockCounts[biome];
                       }
                   });
    std::vector<double> fractions;
    for (const auto& count : counts) {
        fractions.push_back(static_cast<double>(count) / static_cast<double>(area.area()));
    }
    return fractions;
}

} // namespace voxplan
