#include "core/engine/render/CaveLight.h"

#include "core/generator/generate/AreaSampling.h"

namespace voxplan {

UndergroundDepthMap::UndergroundDepthMap(const World& world, const Rect& area,
                                         std::optional<int> cutawayElevation)
    : m_groundElevations(area) {
    Progress unusedProgress;
    sampleInBlocks(world.gradedTerrain(),
                   {.cells = area, .border = 1, .detail = ColumnSamples::Detail::Heights}, unusedProgress,
                   [&](const Rect& block, const GradedColumnSamples& samples) {
                       forEach(block, [&](Vec2i column) {
                           int minElevation = cutawayElevation.value_or(std::numeric_limits<int>::max());
                           forEach(Rect{column - Vec2i{1, 1}, column + Vec2i{1, 1}}, [&](Vec2i neighbor) {
                               minElevation = std::min(minElevation,
                                                       samples.ground[block.expanded(1).indexOf(neighbor)]);
                           });
                           m_groundElevations[column] = minElevation;
                       });
                   });
}

} // namespace voxplan
