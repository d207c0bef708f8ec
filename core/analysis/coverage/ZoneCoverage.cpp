#include "core/analysis/coverage/ZoneCoverage.h"

#include "core/generator/base/Parallel.h"

#include <mutex>

namespace voxplan {
namespace {

void countBiomes(const ClimateHistogram& histogram, const Settings& settings,
                 std::vector<ZoneCoverage::BiomeCoverage>& biomes) {
    std::mutex totalsMutex;
    for (const ClimateSample& sample : histogram.samples()) {
        const double weight =
            &sample == &histogram.samples().front() ? 1 / static_cast<double>(sample.grid().area()) : 0;
        std::vector<size_t> counts(biomes.size());
        sample.selectBiomes(settings, [&](size_t blockIndex, const SelectedBiomes& selectedBiomes) {
            const size_t columnCount = sample.blocks()[blockIndex].columns.size();
            std::vector<size_t> blockCounts(biomes.size());
            std::vector<bool> isUsedInOtherRole(biomes.size());
            for (size_t column = 0; column < columnCount; ++column) {
                ++blockCounts[selectedBiomes.at(column)];
            }
            for (const BiomeRole role : {BiomeRole::Vegetation, BiomeRole::Tree, BiomeRole::Water}) {
                for (size_t column = 0; column < columnCount && selectedBiomes.differsFromVoxelRole(role);
                     ++column) {
                    isUsedInOtherRole[selectedBiomes.at(column, role)] = true;
                }
            }
            const std::scoped_lock lock(totalsMutex);
            for (size_t biome = 0; biome < biomes.size(); ++biome) {
                counts[biome] += blockCounts[biome];
                biomes[biome].isPresent |= blockCounts[biome] > 0 || isUsedInOtherRole[biome];
            }
        });
        for (size_t biome = 0; biome < biomes.size(); ++biome) {
            biomes[biome].fraction += static_cast<double>(counts[biome]) * weight;
        }
    }
}

/// Queries `climateMap` at points distributed evenly in `box`, so that the result agrees with the lookup used
/// for generation.
std::vector<ZoneCoverage::OverlappingZone>
findOverlappingZones(size_t regionIndex, const std::vector<ZoneId>& zones, const ClimateBox& box,
                     const ClimateMap& climateMap, const ClimateHistogram& histogram) {
    constexpr size_t pointCount = 2048;
    // A lattice rule: on each axis, every one of the 2,048 slices is sampled once.
    constexpr size_t strides[] = {1, 795, 1291};
    std::array<std::array<float, pointCount>, climateAxisCount> values{};
    for (size_t axis = 0; axis < climateAxisCount; ++axis) {
        const Interval<double> sampledRange{std::max(box[axis].min, histogram.bounds()[axis].min),
                                            std::min(box[axis].max, histogram.bounds()[axis].max)};
        const Interval<double> range = sampledRange.min < sampledRange.max ? sampledRange : box[axis];
        for (size_t i = 0; i < pointCount; ++i) {
            values[axis][i] = static_cast<float>(
                mix(range.min, range.max,
                    (static_cast<double>(i * strides[axis] % pointCount) + 0.5) / pointCount));
        }
    }
    std::array<int32_t, pointCount> containingZones{};
    climateMap.findContainingZones(
        {values[0].data(), values[1].data(), histogram.axisCount() == 3 ? values[2].data() : nullptr},
        pointCount, containingZones.data());
    std::vector<size_t> counts(regionIndex);
    for (const int32_t containingZone : containingZones) {
        if (static_cast<size_t>(containingZone) < regionIndex) {
            ++counts[static_cast<size_t>(containingZone)];
        }
    }
    std::vector<ZoneCoverage::OverlappingZone> overlappingZones;
    for (size_t earlierIndex = 0; earlierIndex < regionIndex; ++earlierIndex) {
        if (counts[earlierIndex] > 0) {
            overlappingZones.push_back(
                {zones[earlierIndex], static_cast<double>(counts[earlierIndex]) / pointCount});
        }
    }
    return overlappingZones;
}

struct UncoveredColumn {
    ClimatePoint climate;
    Vec3i position;
};

/// Returns an even subsample of the columns whose climate is in no zone, and the fraction of all columns that
/// each represents.
std::pair<std::vector<UncoveredColumn>, double> sampleUncoveredColumns(const ClimateHistogram& histogram,
                                                                       const ClimateMap& climateMap) {
    constexpr size_t maxSamplesPerBlock = 24;
    std::vector<std::pair<const ClimateSample*, const ClimateSample::Block*>> blocks;
    for (const ClimateSample& sample : histogram.samples()) {
        for (const ClimateSample::Block& block : sample.blocks()) {
            blocks.emplace_back(&sample, &block);
        }
    }
    std::vector<std::vector<uint16_t>> uncoveredByBlock(blocks.size());
    parallelFor(blocks.size(), [&](size_t index) {
        thread_local std::vector<int32_t> containingZones;
        const auto [sample, block] = blocks[index];
        climateMap.findContainingZones(sample->climateSelector()->getClimateSamples(block->samples.channels),
                                       block->columns.size(),
                                       ensurePaddedSize(containingZones, block->columns));
        for (size_t column = 0; column < block->columns.size(); ++column) {
            if (containingZones[column] == ClimateMap::noZone) {
                uncoveredByBlock[index].push_back(static_cast<uint16_t>(column));
            }
        }
    });
    size_t uncoveredCount = 0;
    size_t columnCount = 0;
    for (size_t index = 0; index < blocks.size(); ++index) {
        uncoveredCount += uncoveredByBlock[index].size();
        columnCount += blocks[index].second->columns.size();
    }
    const size_t stride = uncoveredCount / (maxSamplesPerBlock * blocks.size()) + 1;
    std::vector<UncoveredColumn> uncoveredColumns;
    for (size_t index = 0, nextIndex = 0; index < blocks.size();
         nextIndex -= uncoveredByBlock[index++].size()) {
        const auto [sample, block] = blocks[index];
        for (; nextIndex < uncoveredByBlock[index].size(); nextIndex += stride) {
            const size_t column = uncoveredByBlock[index][nextIndex];
            uncoveredColumns.push_back({sample->getClimate(*block, column),
                                        toVec3i(block->columns[column], block->samples.ground(column))});
        }
    }
    return {uncoveredColumns, static_cast<double>(stride) / static_cast<double>(columnCount)};
}

/// Compares in single precision, as ClimateMap does.
bool isLessAsFloat(double value, double boundary) {
    return static_cast<float>(value) < static_cast<float>(boundary);
}

bool containsClimate(const ClimateBox& box, const ClimatePoint& climate) {
    bool withinBox = true;
    for (size_t axis = 0; axis < climateAxisCount; ++axis) {
        withinBox =
            withinBox &&
            (box[axis].min == fullClimateRange[axis].min || !isLessAsFloat(climate[axis], box[axis].min)) &&
            (box[axis].max == fullClimateRange[axis].max || isLessAsFloat(climate[axis], box[axis].max));
    }
    return withinBox;
}

/// Starts from the cell that contains `climate` in the grid of all zone boundaries, and expands it on each
/// axis until it meets a zone.
ClimateBox findMaximalEmptyBox(const ClimatePoint& climate, const std::vector<ClimateBox>& zones) {
    ClimateBox box = fullClimateRange;
    for (const ClimateBox& zone : zones) {
        for (size_t axis = 0; axis < climateAxisCount; ++axis) {
            for (const double boundary : {zone[axis].min, zone[axis].max}) {
                if (isLessAsFloat(climate[axis], boundary)) {
                    box[axis].max = std::min(box[axis].max, boundary);
                } else if (boundary < fullClimateRange[axis].max) {
                    box[axis].min = std::max(box[axis].min, boundary);
                }
            }
        }
    }
    for (size_t axis = 0; axis < climateAxisCount; ++axis) {
        Interval<double> freeRange = fullClimateRange[axis];
        for (const ClimateBox& zone : zones) {
            const auto overlapsOnAxis = [&](size_t otherAxis) {
                return std::max(zone[otherAxis].min, box[otherAxis].min) <
                       std::min(zone[otherAxis].max, box[otherAxis].max);
            };
            if (overlapsOnAxis((axis + 1) % climateAxisCount) &&
                overlapsOnAxis((axis + 2) % climateAxisCount) && zone[axis].min < zone[axis].max) {
                freeRange.min =
                    zone[axis].max <= box[axis].min ? std::max(freeRange.min, zone[axis].max) : freeRange.min;
                freeRange.max =
                    zone[axis].min >= box[axis].max ? std::min(freeRange.max, zone[axis].min) : freeRange.max;
            }
        }
        box[axis] = freeRange;
    }
    return box;
}

/// Returns the index of the biome that most of `uncoveredColumns` are assigned to.
size_t findMostFrequentBiome(std::span<const UncoveredColumn> uncoveredColumns, const Settings& settings,
                             size_t axisCount) {
    const Columns columns(Rect{{}, {static_cast<int>(uncoveredColumns.size()), 1}});
    std::array<std::vector<float>, climateAxisCount> values;
    for (size_t axis = 0; axis < climateAxisCount; ++axis) {
        std::ranges::transform(uncoveredColumns, ensurePaddedSize(values[axis], columns),
                               [&](const UncoveredColumn& uncoveredColumn) {
                                   return static_cast<float>(uncoveredColumn.climate[axis]);
                               });
    }
    std::vector<int32_t> biomes;
    ClimateMap(settings.biomes, settings.terrain.maxHeight)
        .lookUp(columns.samples(),
                {values[0].data(), values[1].data(), axisCount == 3 ? values[2].data() : nullptr}, {},
                ensurePaddedSize(biomes, columns));
    std::vector<size_t> counts(settings.biomes.size());
    for (const int32_t biome : std::span(biomes).first(uncoveredColumns.size())) {
        ++counts[static_cast<size_t>(biome)];
    }
    return static_cast<size_t>(std::ranges::max_element(counts) - counts.begin());
}

} // namespace

ZoneCoverage::ZoneCoverage(const ClimateHistogram& histogram, const Settings& settings)
    : biomes(settings.biomes.size()) {
    countBiomes(histogram, settings, biomes);
    std::vector<ZoneId> zones;
    std::vector<ClimateBox> boxes;
    for (size_t biome = 0; biome < biomes.size(); ++biome) {
        biomes[biome].overlappingZones.resize(settings.biomes[biome].zones.size());
        for (const Zone& zone : settings.biomes[biome].zones) {
            zones.push_back({biome, static_cast<size_t>(&zone - settings.biomes[biome].zones.data())});
            boxes.push_back(toClimateBox(zone));
            boxes.back()[2] = histogram.axisCount() == 3 ? boxes.back()[2] : fullClimateRange[2];
        }
    }
    if (histogram.axisCount() == 0) {
        return;
    }
    const ClimateMap climateMap(settings.biomes, settings.terrain.maxHeight,
                                ClimateMap::LookupResult::Region);
    parallelFor(zones.size(), [&](size_t regionIndex) {
        biomes[zones[regionIndex].biomeIndex].overlappingZones[zones[regionIndex].zoneIndex] =
            findOverlappingZones(regionIndex, zones, boxes[regionIndex], climateMap, histogram);
    });
    constexpr size_t maxGapCount = 8;
    auto [uncoveredColumns, weight] = sampleUncoveredColumns(histogram, climateMap);
    while (!uncoveredColumns.empty() && gaps.size() < maxGapCount) {
        const UncoveredColumn representative = uncoveredColumns[uncoveredColumns.size() / 2];
        const ClimateBox box = findMaximalEmptyBox(representative.climate, boxes);
        const auto withinBox =
            std::ranges::stable_partition(uncoveredColumns, [&](const UncoveredColumn& uncoveredColumn) {
                return uncoveredColumn.position != representative.position &&
                       !containsClimate(box, uncoveredColumn.climate);
            });
        gaps.push_back({box, static_cast<double>(withinBox.size()) * weight, representative.position,
                        findMostFrequentBiome(withinBox, settings, histogram.axisCount())});
        uncoveredColumns.erase(withinBox.begin(), withinBox.end());
        boxes.push_back(box);
    }
    std::ranges::stable_sort(gaps, std::greater(), &Gap::fraction);
}

} // namespace voxplan
