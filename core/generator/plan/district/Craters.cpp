#include "core/generator/plan/GradingRasterizer.h"
#include "core/generator/plan/district/Steps.h"

namespace voxplan {

/// Each grid cell has one fixed candidate crater, so increasing the damage only adds craters.
void placeCraters(DistrictPlanningContext& context) {
    constexpr int cellSize = 10;
    const auto isExcluded = [&](Vec2i column) {
        return context.ground[column].landUse < LandUse::Yard ||
               context.intersectsGateway(Rect::fromCenterAndRadius(column, 0));
    };
    const Rect area = context.plan.bounds.expanded(-2 * cellSize).translated(-context.settings.center);
    forEach(area.toGridCoordinates(cellSize), [&](Vec2i cell) {
        const RandomKey key = context.damageKey("crater")(cell);
        const Vec2i center =
            context.settings.center + cell * cellSize +
            Vec2i{key("x").uniformInt(2, cellSize - 3), key("z").uniformInt(2, cellSize - 3)};
        const bool isOpenGround = !isExcluded(center) && !isAdjacentToStructure(context.ground, center);
        if (isOpenGround &&
            key.bernoulli(1.5 * context.settings.craterDensity *
                          std::max(context.plan.frontline.computeDamageAt(center) - 0.08, 0.0))) {
            context.plan.craters.push_back({key, center, key("radius").uniformInt(2, 5)});
            rasterizeCrater(context.ground, context.plan.craters.back(), isExcluded);
        }
    });
}

} // namespace voxplan
