#include "core/generator/climate/ClimateMap.h"

#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/generator/climate/ClimateMap.cpp"
#include <hwy/foreach_target.h>

#include "core/generator/base/Simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxplan::HWY_NAMESPACE {
namespace {

using Regions = std::span<const ClimateMap::Region>;
using Ints = hn::Vec<decltype(intTag)>;

struct ClimateLanes {
    FloatVector axis[3];
    size_t axisCount;
};

HWY_INLINE Ints selectBiomeLanes(hn::Mask<decltype(floatTag)> mask, int32_t biome, Ints fallback) {
    return hn::IfThenElse(hn::RebindMask(intTag, mask), hn::Set(intTag, biome), fallback);
}

Ints findNearestBiome(Regions regions, const ClimateLanes& climate, float maxHeight) {
    const float scale[] = {1 / maxHeight, 1, 1};
    FloatVector minSquaredDistance = splatFloat(std::numeric_limits<float>::max());
    Ints biome = hn::Zero(intTag);
    for (const ClimateMap::Region& region : regions) {
        FloatVector squaredDistance = splatFloat(0);
        for (size_t axis = 0; axis < climate.axisCount; ++axis) {
            const FloatVector value = climate.axis[axis];
            const FloatVector axisDistance =
                (value - clamp(value, region.min[axis], region.max[axis])) * splatFloat(scale[axis]);
            squaredDistance = squaredDistance + axisDistance * axisDistance;
        }
        biome = selectBiomeLanes(squaredDistance < minSquaredDistance, region.result, biome);
        minSquaredDistance = hn::Min(squaredDistance, minSquaredDistance);
    }
    return biome;
}

HWY_INLINE Ints findContainingRegion(Regions regions, const ClimateLanes& climate) {
    Ints biome = hn::Set(intTag, ClimateMap::noZone);
    auto unresolved = hn::FirstN(floatTag, simdLaneCount);
    for (const ClimateMap::Region& region : regions) {
        auto inside = unresolved;
        for (size_t axis = 0; axis < climate.axisCount; ++axis) {
            const FloatVector value = climate.axis[axis];
            inside = hn::And(
                inside, hn::And(value >= splatFloat(region.min[axis]), value < splatFloat(region.max[axis])));
        }
        biome = selectBiomeLanes(inside, region.result, biome);
        unresolved = hn::AndNot(inside, unresolved);
        if (hn::AllFalse(floatTag, unresolved)) {
            break;
        }
    }
    return biome;
}

HWY_INLINE Ints lookUpBiome(Regions regions, const ClimateLanes& climate, float maxHeight) {
    const Ints biome = findContainingRegion(regions, climate);
    const auto isUncovered = biome == hn::Set(intTag, ClimateMap::noZone);
    return hn::AllFalse(intTag, isUncovered)
               ? biome
               : hn::IfThenElse(isUncovered, findNearestBiome(regions, climate, maxHeight), biome);
}

void findContainingZonesKernel(Regions regions, const ClimateSamples& climates, size_t count,
                               int32_t* results) {
    ClimateLanes climate{{}, climates.axisCount()};
    for (size_t i = 0; i < count; i += simdLaneCount) {
        for (size_t axis = 0; axis < climate.axisCount; ++axis) {
            climate.axis[axis] = loadFloats(climates[axis] + i);
        }
        hn::StoreU(findContainingRegion(regions, climate), intTag, results + i);
    }
}

/// `randomValues` holds a value in [0, 1) per column. Three 8-bit slices of each value jitter the three axes.
void lookUpKernel(Regions regions, const ClimateSamples& climates, const float* randomValues, size_t count,
                  float maxHeight, float jitterAmplitude, int32_t* biomes) {

    const float amplitudes[] = {jitterAmplitude * maxHeight, jitterAmplitude, jitterAmplitude};
    ClimateLanes climate{{}, climates.axisCount()};
    for (size_t i = 0; i < count; i += simdLaneCount) {
        FloatVector randomValue = loadFloats(randomValues + i);
        for (size_t axis = 0; axis < climate.axisCount; ++axis) {
            const FloatVector value =
                loadFloats(climates[axis] + i) +
                (randomValue + randomValue - splatFloat(1)) * splatFloat(amplitudes[axis]);
            climate.axis[axis] = axis == 0 ? value : clamp(value, 0, 1);
            randomValue = randomValue * splatFloat(256) - hn::Floor(randomValue * splatFloat(256));
        }
        hn::StoreU(lookUpBiome(regions, climate, maxHeight), intTag, biomes + i);
    }
}

} // namespace
} // namespace voxplan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxplan {
namespace {

ClimateMap::Region toRegion(const Zone& zone, size_t result) {
    constexpr float unbounded = std::numeric_limits<float>::max();
    const Interval<double> ranges[] = {zone.altitude, zone.moisture, zone.temperature};
    ClimateMap::Region region{{}, {}, static_cast<int32_t>(result)};
    for (size_t axis = 0; axis < 3; ++axis) {
        const bool isWildcard = axis != 1 && ranges[axis] == Zone::unrestricted;
        const bool includesOne = axis != 0 && ranges[axis].max == 1;
        region.min[axis] = isWildcard ? -unbounded : static_cast<float>(ranges[axis].min);
        region.max[axis] = isWildcard || includesOne ? unbounded : static_cast<float>(ranges[axis].max);
    }
    return region;
}

} // namespace

HWY_EXPORT(lookUpKernel);

HWY_EXPORT(findContainingZonesKernel);

ClimateMap::ClimateMap(std::span<const Biome> biomes, int maxHeight, LookupResult resultKind)
    : m_maxHeight(static_cast<float>(maxHeight)) {
    for (size_t biome = 0; biome < biomes.size(); ++biome) {
        for (size_t zone = 0; zone < biomes[biome].zones.size(); ++zone) {
            const size_t results[] = {biome, zone, m_regions.size()};
            m_regions.push_back(
                toRegion(biomes[biome].zones[zone], results[static_cast<size_t>(resultKind)]));
        }
    }
}

void ClimateMap::lookUp(const SamplePositions& columns, const ClimateSamples& climates, const Jitter& jitter,
                        int32_t* results) const {
    thread_local std::vector<float> randomValues;
    randomValues.resize(std::max(randomValues.size(), getPaddedCount(columns.count)));
    sampleWhiteNoise(jitter.key.bits32(), columns, randomValues.data());
    HWY_DYNAMIC_DISPATCH(lookUpKernel)(m_regions, climates, randomValues.data(), columns.count, m_maxHeight,
                                       static_cast<float>(jitter.amplitude), results);
}

void ClimateMap::findContainingZones(const ClimateSamples& climates, size_t count, int32_t* results) const {
    HWY_DYNAMIC_DISPATCH(findContainingZonesKernel)(m_regions, climates, count, results);
}

} // namespace voxplan
#endif
