#include "core/generator/base/Translation.h"
#include "core/generator/plan/district/Steps.h"
#include "core/generator/plan/edits/EditConversion.h"

namespace voxplan {
namespace {

std::optional<Landmark> generateMarketLandmark(const DistrictPlanningContext& context) {
    const LandmarkChoice choice = context.settings.landmark;
    const double marketClearance =
        computeDistanceToOutline(context.marketRing.corners, Vec2::fromVec2i(context.plan.marketCenter));
    // The corners must leave a path around the landmark for any market shape.
    const int radius =
        std::min({floorToInt((marketClearance - 3) / 1.42), std::max(roundToInt(marketClearance * 0.41), 4),
                  PlanEdit::landmarkRadiusRange.max});
    if (choice == LandmarkChoice::None || radius < 3) {
        return std::nullopt;
    }
    const RandomKey key = context.plan.key("landmark");
    return Landmark{key,
                    static_cast<LandmarkKind>(choice == LandmarkChoice::Any ? key("kind").uniformInt(0, 2)
                                                                            : static_cast<int>(choice) - 1),
                    Rect::fromCenterAndRadius(context.plan.marketCenter, radius),
                    snapToCompassDirection(context.plan.gates.front().outwardDirection)};
}

std::optional<Landmark> applyLandmarkEdit(DistrictPlanningContext& context, const PlanEdit& edit) {
    if (edit.isRemoved()) {
        return std::nullopt;
    }
    const Landmark landmark{edit.appearanceSeed, edit.landmark,
                            Rect::fromCenterAndRadius(edit.position, edit.radius), toDirection(edit.facing)};
    bool isInsideWall = true;
    bool isOnStreet = false;
    forEach(landmark.rect.expanded(1), [&](Vec2i column) {
        const LandUse landUse = context.ground.valueOr(column, {}).landUse;
        isInsideWall = isInsideWall && landUse >= LandUse::Yard && !isBuiltOn(landUse);
        isOnStreet = isOnStreet || (landUse > LandUse::Square && landmark.rect.contains(column));
    });
    if (!isInsideWall || isOnStreet) {
        context.editConflicts.push_back(
            {edit, isInsideWall ? formatTranslated("stands on a street")
                                : formatTranslated(
                                      "does not lie wholly inside the wall, so the generated one stays")});
    }
    return isInsideWall ? landmark : generateMarketLandmark(context);
}

} // namespace

void placeLandmark(DistrictPlanningContext& context) {
    constexpr int apronWidth = 10;
    const PlanEdit* edit = context.findEdit(PlanEdit::Kind::Landmark);
    context.plan.landmark =
        edit != nullptr ? applyLandmarkEdit(context, *edit) : generateMarketLandmark(context);
    if (!context.plan.landmark) {
        return;
    }
    Landmark& landmark = *context.plan.landmark;
    const Vec2i center = landmark.rect.center();
    const int radius = landmark.rect.width() / 2;
    landmark.floorElevation = context.ground[center].lowestAirElevation();
    landmark.height = std::min(20 + 2 * radius, 48);

    // The ground steps up or down to the landmark on every side. Outside the market, the landmark gets its
    // own square.
    forEach(landmark.rect.expanded(apronWidth), [&](Vec2i column) {
        GradedColumn& graded = context.ground[column];
        const int edgeDistance =
            std::max(std::max(std::abs(column.x - center.x), std::abs(column.z - center.z)) - radius - 1, 0);
        if (graded.landUse == LandUse::Square ||
            (graded.landUse == LandUse::Yard && center != context.plan.marketCenter &&
             edgeDistance < apronWidth / 2)) {
            graded.setSurface(std::clamp<int>(graded.surfaceHalfVoxels,
                                              2 * landmark.floorElevation - edgeDistance,
                                              2 * landmark.floorElevation + edgeDistance),
                              LandUse::Square);
        }
        if (landmark.rect.contains(column)) {
            graded.setSurface(2 * landmark.floorElevation, LandUse::Monument);
            graded.roofElevation = static_cast<int16_t>(landmark.floorElevation + landmark.height);
        }
    });
}

} // namespace voxplan
