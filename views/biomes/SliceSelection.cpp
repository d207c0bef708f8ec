#include "views/biomes/SliceSelection.h"

namespace voxplan {

ChartFrame findSliceWithMostZones(ChartFrame frame, const ClimateHistogram& histogram,
                                  const Settings& settings) {
    ChartFrame bestFrame = frame;
    std::ptrdiff_t maxZoneCount = -1;
    for (const auto& axisPair : ChartFrame::axisPairs) {
        std::tie(frame.xAxis, frame.yAxis) = axisPair;
        frame.slicePosition = histogram.typicalClimate()[frame.sliceAxis()];
        std::ptrdiff_t zoneCount = 0;
        for (const Biome& biome : settings.biomes) {
            zoneCount += std::ranges::count_if(
                biome.zones, [&](const Zone& zone) { return frame.intersectsSlice(toClimateBox(zone)); });
        }
        if (zoneCount > maxZoneCount) {
            maxZoneCount = zoneCount;
            bestFrame = frame;
        }
    }
    return bestFrame;
}

double findBiomeSlicePosition(size_t biome, const ChartFrame& frame, const ClimateHistogram& histogram,
                              const Settings& settings) {
    const size_t sliceAxis = frame.sliceAxis();
    const ClimateMap climateMap(settings.biomes, settings.terrain.maxHeight);
    std::array<size_t, ClimateHistogram::binsPerAxis> binCounts{};
    std::array<double, ClimateHistogram::binsPerAxis> binSampleValues{};
    std::vector<int32_t> biomeIndexes;
    for (const ClimateSample& sample : histogram.samples()) {
        for (const ClimateSample::Block& block : sample.blocks()) {
            climateMap.findContainingZones(
                sample.climateSelector()->getClimateSamples(block.samples.channels), block.columns.size(),
                ensurePaddedSize(biomeIndexes, block.columns));
            for (size_t column = 0; column < block.columns.size(); ++column) {
                if (static_cast<size_t>(biomeIndexes[column]) == biome) {
                    const ClimatePoint climate = sample.getClimate(block, column);
                    const auto bin =
                        static_cast<size_t>(histogram.findBin(climate)[static_cast<int>(sliceAxis)]);
                    ++binCounts[bin];
                    binSampleValues[bin] = climate[sliceAxis];
                }
            }
        }
    }
    const double slicePosition = frame.slicePosition.value();
    const std::vector<Zone>& zones = settings.biomes[biome].zones;
    const bool hasZoneInSlice = std::ranges::any_of(
        zones, [&](const Zone& zone) { return frame.intersectsSlice(toClimateBox(zone)); });
    const auto peakBin = static_cast<size_t>(std::ranges::max_element(binCounts) - binCounts.begin());
    if (zones.empty() ||
        (hasZoneInSlice && binCounts[static_cast<size_t>(histogram.findBin(
                               {slicePosition, slicePosition, slicePosition})[static_cast<int>(sliceAxis)])] *
                                   10 >=
                               binCounts[peakBin])) {
        return slicePosition;
    }
    const Interval<double> range = toClimateBox(zones.front())[sliceAxis];
    return binCounts[peakBin] > 0 ? binSampleValues[peakBin]
                                  : std::clamp((std::max(range.min, frame.axisRanges[sliceAxis].min) +
                                                std::min(range.max, frame.axisRanges[sliceAxis].max)) /
                                                   2,
                                               range.min, range.max);
}

} // namespace voxplan
