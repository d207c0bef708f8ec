#include "core/generator/generate/Underground.h"

#include <limits>
#include <set>

namespace voxplan {
namespace {

std::vector<UndergroundSpan::MaterialInterval> computeMaterialIntervals(int altitude, const Biome& biome,
                                                                        std::span<const Stratum> layers,
                                                                        const Palette& palette) {
    constexpr double randomRange = 65536;
    std::vector<UndergroundSpan::MaterialInterval> intervals;
    double cumulativeProbability = 0;
    const auto addInterval = [&](const std::string& material, double probability) {
        const int from = roundToInt(cumulativeProbability * randomRange);
        cumulativeProbability = std::min(cumulativeProbability + probability, 1.0);
        if (roundToInt(cumulativeProbability * randomRange) > from) {
            intervals.push_back({static_cast<uint16_t>(from), palette.getMaterialId(material)});
        }
    };
    for (const Stratum& additional : biome.dirtAdditional) {
        if (additional.altitude.contains(altitude)) {
            addInterval(additional.material, additional.probability);
        }
    }
    const double remainingProbability = 1 - cumulativeProbability;
    double totalWeight = 0;
    for (const Stratum& layer : layers) {
        totalWeight += layer.altitude.contains(altitude) ? layer.probability : 0;
    }
    for (const Stratum& layer : layers) {
        if (totalWeight > 0 && layer.altitude.contains(altitude)) {
            addInterval(layer.material, remainingProbability * layer.probability / totalWeight);
        }
    }
    addInterval(biome.dirt, 1);
    return intervals;
}

} // namespace

Underground buildUnderground(const Biome& biome, std::span<const Stratum> layers, const Palette& palette) {
    std::set<int> bottoms{std::numeric_limits<int>::min() / 2};
    for (const auto strata : {std::span<const Stratum>(biome.dirtAdditional), layers}) {
        for (const Stratum& stratum : strata) {
            bottoms.insert({stratum.altitude.min, stratum.altitude.max + 1});
        }
    }
    Underground spans;
    for (const int bottom : bottoms) {
        auto intervals = computeMaterialIntervals(bottom, biome, layers, palette);
        if (spans.empty() || spans.back().intervals != intervals) {
            spans.push_back({bottom, std::move(intervals)});
        }
    }
    return spans;
}

} // namespace voxplan
