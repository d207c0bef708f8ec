#include "core/generator/plan/district/Steps.h"

namespace voxplan {
namespace {

/// Marks `column` as built on up to `roofElevation`, and returns its ground elevation.
int markWallColumn(DistrictPlanningContext& context, Vec2i column, int roofElevation) {
    GradedColumn& graded = context.ground[column];
    graded.landUse = LandUse::Monument;
    graded.roofElevation = static_cast<int16_t>(roofElevation);
    return graded.groundElevation();
}

Tower createTower(const DistrictPlanningContext& context, size_t corner) {
    const Polygon& perimeter = context.plan.perimeter;
    const size_t previous = (corner + perimeter.size() - 1) % perimeter.size();
    const Vec2 toPrevious = getPolygonEdge(perimeter, previous).delta().normalized() * -1;
    const Vec2 toNext = getPolygonEdge(perimeter, corner).delta().normalized();
    const bool isGateTower = std::ranges::any_of(
        context.gateEdgeIndices, [&](size_t edge) { return edge == corner || edge == previous; });
    Tower tower{context.deriveKey("tower", perimeter[corner]), perimeter[corner]};
    tower.inwardDirection = (toNext - toPrevious).normalized().rotatedClockwise();
    tower.walkwayDirections = {toPrevious, toNext};
    tower.floorCount = isGateTower || tower.key("tall").bernoulli(0.25) ? 4 : 3;
    tower.floorElevation =
        context.ground[tower.center + (tower.inwardDirection * (Tower::radius + 1)).rounded()]
            .lowestAirElevation();
    tower.foundationElevation = tower.floorElevation - 1;
    return tower;
}

void rasterizeCurtain(DistrictPlanningContext& context, Curtain& curtain) {
    const double length = curtain.line.delta().length();
    const Vec2 direction = curtain.line.delta().normalized();
    forEachColumnNearSegment(
        curtain.line, Curtain::halfThickness + Curtain::stairWidth + 1,
        [&](Vec2i column, double /*distance*/) {
            const Vec2 offset = getColumnCenter(column) - curtain.line.pointAt(0.5);
            const double normalOffset = dot(offset, curtain.outwardNormal());
            const double tangentOffset = dot(offset, direction);
            const bool isOnStairs = curtain.hasStairs && tangentOffset > -Curtain::stairLength &&
                                    tangentOffset < 2 && normalOffset < 0 &&
                                    normalOffset > -Curtain::halfThickness - Curtain::stairWidth;
            const bool isInWall = normalOffset > -Curtain::halfThickness &&
                                  normalOffset < Curtain::halfThickness + Curtain::baseOverhang;
            const bool isInPassage =
                curtain.isGatehouse && std::abs(tangentOffset) < Gate::passageWidth / 2.0;
            curtain.foundationElevation =
                std::min(curtain.foundationElevation, context.ground[column].groundElevation());
            if (((isInWall || curtain.isGatehouse) && !isInPassage && std::abs(tangentOffset) < length / 2) ||
                isOnStairs) {
                markWallColumn(context, column, std::max(curtain.fromElevation, curtain.toElevation) + 2);
            }
        });
}

} // namespace

void planWall(DistrictPlanningContext& context) {
    constexpr double minLengthForStairs = 2 * (Curtain::stairLength + Tower::radius + 2);
    DistrictPlan& plan = context.plan;
    for (Gate& gate : plan.gates) {
        gate.surfaceHalfVoxels = context.ground[gate.roadStart].surfaceHalfVoxels;
    }
    if (!context.settings.hasWall) {
        return;
    }
    for (size_t corner = 0; corner < plan.perimeter.size(); ++corner) {
        plan.towers.push_back(createTower(context, corner));
    }
    for (size_t edge = 0; edge < plan.perimeter.size(); ++edge) {
        Tower& fromTower = plan.towers[edge];
        const Tower& toTower = plan.towers[(edge + 1) % plan.towers.size()];
        Curtain curtain{fromTower.key("curtain"),
                        {fromTower.center, toTower.center},
                        fromTower.floorElevation + walkwayHeight,
                        toTower.floorElevation + walkwayHeight,
                        fromTower.foundationElevation};
        curtain.isGatehouse =
            std::ranges::find(context.gateEdgeIndices, edge) != context.gateEdgeIndices.end();
        curtain.hasStairs =
            curtain.line.delta().length() >= minLengthForStairs && curtain.key("stairs").bernoulli(0.7);
        rasterizeCurtain(context, curtain);
        plan.curtains.push_back(curtain);
        forEachColumnNearSegment(
            {fromTower.center, fromTower.center}, Tower::radius + 1, [&](Vec2i column, double distance) {
                fromTower.foundationElevation = std::min(
                    fromTower.foundationElevation,
                    distance < Tower::radius
                        ? markWallColumn(context, column,
                                         fromTower.floorElevation + fromTower.floorCount * storeyHeight + 2)
                        : context.ground[column].groundElevation());
            });
    }
}

} // namespace voxplan
