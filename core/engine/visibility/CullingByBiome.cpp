#include "core/engine/visibility/CullingByBiome.h"

namespace voxplan {

std::vector<CullCounts> aggregateCullingByBiome(const CullingStatistics& statistics, const World& world) {
    Columns tileCenters;
    forEach(statistics.countsByTile.bounds(),
            [&](Vec2i tile) { tileCenters.append(getTileRect(tile).center()); });
    GradedColumnSamples samples;
    world.gradedTerrain().sampleColumns(tileCenters, ColumnSamples::Detail::Climate, samples);
    std::vector<CullCounts> countsByBiome(world.settings().biomes.size());
    for (size_t tile = 0; tile < tileCenters.size(); ++tile) {
        for (const auto counterMember :
             {&CullCounts::outsideView, &CullCounts::occluded, &CullCounts::drawn}) {
            countsByBiome[samples.biomes.at(tile)].*counterMember +=
                statistics.countsByTile.values()[tile].*counterMember;
        }
    }
    return countsByBiome;
}

} // namespace voxplan
