#include "core/analysis/coverage/ClimateHistogram.h"

#include "core/generator/settings/DistrictResolution.h"

namespace voxplan {

ClimateHistogram::ClimateHistogram(const World& world, Progress& progress) : m_counts(binGrid.volume()) {

    const Vec2i center = getPrimaryDistrictCenter(world.settings());
    for (const auto& [gridSize, spacing] :
         {std::pair(primaryGridSize, primaryGridSpacing), {160, 6}, {120, 256}}) {
        m_samples.emplace_back(world.terrain(),
                               Rect{{}, {gridSize, gridSize}}.translated(floorDiv(center, spacing) -
                                                                         Vec2i{gridSize / 2, gridSize / 2}),
                               spacing, progress);
    }
    const double seaLevel = world.settings().terrain.seaLevel;
    Interval<double> altitudeRange{seaLevel, seaLevel};
    forEachClimate([&](const ClimatePoint& climate) {
        altitudeRange = {std::min(altitudeRange.min, climate[0]), std::max(altitudeRange.max, climate[0])};
    });
    constexpr double altitudeStep = 20;
    m_bounds[0] = {
        std::max(std::floor((altitudeRange.min - 1) / altitudeStep) * altitudeStep, fullClimateRange[0].min),
        std::min(std::ceil((altitudeRange.max + 1) / altitudeStep) * altitudeStep, fullClimateRange[0].max)};
    forEachClimate([&](const ClimatePoint& climate) { ++m_counts[binGrid.indexOf(findBin(climate))]; });
    findTypicalClimate();
}

size_t ClimateHistogram::axisCount() const {
    const BiomeSelectorGraph::ByClimate* climate = m_samples.front().climateSelector();
    return climate == nullptr ? 0 : climate->temperature ? 3 : 2;
}

Vec3i ClimateHistogram::findBin(const ClimatePoint& climate) const {
    const auto computeBinIndex = [&](size_t axis) {
        const double bin =
            (climate[axis] - m_bounds[axis].min) / (m_bounds[axis].max - m_bounds[axis].min) * binsPerAxis;
        return static_cast<int>(std::min(std::max(0.0, bin), binsPerAxis - 1.0));
    };
    return {computeBinIndex(0), computeBinIndex(1), computeBinIndex(2)};
}

/// Finds the most frequent climate on the fine grid at the world's center, which is the area that the user
/// views.
void ClimateHistogram::findTypicalClimate() {
    uint32_t maxCount = 0;
    std::vector<uint32_t> fineGridCounts(m_counts.size());
    const ClimateSample& fineSample = m_samples[1];
    for (const ClimateSample::Block& block : fineSample.blocks()) {
        for (size_t column = 0; axisCount() > 0 && column < block.columns.size(); ++column) {
            const ClimatePoint climate = fineSample.getClimate(block, column);
            if (block.samples.ground(column) > block.samples.waterLevel[column] &&
                ++fineGridCounts[binGrid.indexOf(floorDiv(findBin(climate), 4))] > maxCount) {
                ++maxCount;
                m_typicalClimate = climate;
            }
        }
    }
}

} // namespace voxplan
