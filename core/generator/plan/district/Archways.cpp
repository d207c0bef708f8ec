#include "core/generator/plan/district/Steps.h"

namespace voxplan {
namespace {

constexpr int archwayHeadroom = 4;
constexpr int archwayHeight = 3;
constexpr int maxArchwayGap = 6;

/// Returns the open columns through `start` along `direction`, if both ends are facades tall enough for an
/// archway at `elevation`.
std::optional<Rect> findGapBetweenWalls(const DistrictPlanningContext& context, Vec2i start, Vec2i direction,
                                        int elevation) {
    Rect gap = Rect::fromCenterAndRadius(start, 0);
    for (const Vec2i step : {direction, -direction}) {
        Vec2i column = start;
        for (; !isBuiltOn(context.ground[column].landUse) && gap.longSide() <= maxArchwayGap;
             column = column + step) {
            gap = gap.united(Rect::fromCenterAndRadius(column, 0));
        }
        if (context.ground[column].landUse != LandUse::Facade ||
            context.ground[column].roofElevation < elevation + archwayHeight || column == start) {
            return std::nullopt;
        }
    }
    return gap;
}

} // namespace

void placeArchways(DistrictPlanningContext& context) {
    for (const Street& street : context.plan.streets) {
        const Vec2i midpoint = street.line.pointAt(0.5).rounded();
        // Skip damaged areas, where the supporting walls may be destroyed.
        if (street.kind != StreetKind::Alley || !street.key("archway").bernoulli(0.6) ||
            context.plan.frontline.computeDamageAt(midpoint) > Building::minBreachDamage / 2) {
            continue;
        }
        const Vec2i streetDirection = snapToCompassDirection(street.line.delta());
        const int elevation = context.ground[midpoint].lowestAirElevation() + archwayHeadroom;
        const std::optional<Rect> gap =
            findGapBetweenWalls(context, midpoint, rotateQuarterClockwise(streetDirection), elevation);
        if (gap &&
            findGapBetweenWalls(context, midpoint + streetDirection, rotateQuarterClockwise(streetDirection),
                                elevation) == gap->translated(streetDirection)) {
            context.plan.archways.push_back({street.key("archway"),
                                             gap->united(gap->translated(streetDirection)),
                                             rotateQuarterClockwise(streetDirection), elevation});
        }
    }
}

} // namespace voxplan
