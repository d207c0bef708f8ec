#include "core/analysis/coverage/ClimateSample.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/generate/AreaSampling.h"

namespace voxplan {

ClimateSample::ClimateSample(const Terrain& terrain, const Rect& grid, int spacing, Progress& progress)
    : m_selectorGraph(terrain.biomeGraph()), m_grid(grid), m_spacing(spacing) {
    const std::vector<Rect> blocks = splitIntoSampleBlocks(grid);
    m_blocks.resize(blocks.size());
    parallelFor(m_blocks.size(), progress, [&](size_t index) {
        Block& block = m_blocks[index];
        block.gridRect = blocks[index];
        block.columns.assign(block.gridRect, spacing);
        terrain.sampleColumns(block.columns, ColumnSamples::Detail::Climate, block.samples);
    });
}

ClimatePoint ClimateSample::getClimate(const Block& block, size_t columnIndex) const {
    const ClimateSamples values = climateSelector()->getClimateSamples(block.samples.channels);
    return {values.altitude[columnIndex], values.moisture[columnIndex],
            values.temperature == nullptr ? 0.5 : values.temperature[columnIndex]};
}

void ClimateSample::selectBiomes(const Settings& settings,
                                 const std::function<void(size_t, const SelectedBiomes&)>& visit) const {
    const BiomeSelector selector(settings, m_selectorGraph);
    parallelFor(m_blocks.size(), [&](size_t index) {
        thread_local SelectedBiomes biomes;
        selector.selectBiomes(m_blocks[index].columns, m_blocks[index].samples.channels, biomes);
        visit(index, biomes);
    });
}

} // namespace voxplan
