#include "core/generator/plan/district/Steps.h"

namespace voxplan {
namespace {

/// Returns a meandering line across the district that passes at a distance from the market.
Polyline generateFrontlinePath(const DistrictPlanningContext& context) {
    constexpr int halfSegmentCount = 10;
    const RandomKey key = context.damageKey("seam");
    const double radius = context.site.radius;
    const Vec2 direction = Vec2::fromAngle(key("heading").uniform01());
    // Choose the side of the market that has more of the district.
    const double sideSign =
        dot(Vec2::fromVec2i(context.site.center - context.site.summit), direction.rotatedClockwise()) < 0 ? -1
                                                                                                          : 1;
    const double offset = sideSign * radius * key("offset").uniformReal(0.32, 0.44);
    // Use the unedited ring, so that moving the wall does not move the damage.
    const Rect clipBounds =
        computePointBounds(context.plan.outerRing.corners).expanded(roundToInt(radius * 0.15) + 36);
    Polyline line;
    for (int pointIndex = -halfSegmentCount; pointIndex <= halfSegmentCount; ++pointIndex) {
        const double fraction = static_cast<double>(pointIndex) / halfSegmentCount;
        const double lateralOffset = radius * (0.1 * sinTurns(fraction * 0.9 + key("sway").uniform01()) +
                                               key(pointIndex).uniformSigned(0.035));
        const Vec2i point = context.site.summit + (direction * (fraction * radius * 1.4) +
                                                   direction.rotatedClockwise() * (offset + lateralOffset))
                                                      .rounded();
        if (clipBounds.contains(point)) {
            line.push_back(point);
        }
    }
    return line;
}

} // namespace

void planFrontline(DistrictPlanningContext& context) {
    Frontline& frontline = context.plan.frontline;
    const PlanEdit* edit = context.findEdit(PlanEdit::Kind::Front);
    frontline = {context.damageKey, edit != nullptr ? edit->points : generateFrontlinePath(context),
                 static_cast<double>(context.settings.frontWidth), context.settings.damage};
    for (Building& building : context.plan.buildings) {
        building.damage = context.plan.computeBuildingDamage(building);
    }
    for (Tower& tower : context.plan.towers) {
        tower.damage = frontline.computeDamageAt(tower.center);
    }
    for (Curtain& curtain : context.plan.curtains) {
        for (const double fraction : {0.2, 0.35, 0.5, 0.65, 0.8}) {
            curtain.damage =
                std::max(curtain.damage, frontline.computeDamageAt(curtain.line.pointAt(fraction).rounded()));
        }
    }
}

} // namespace voxplan
