#include "core/generator/plan/district/DistrictPropPlacement.h"

namespace voxplan {

bool tryPlaceProp(DistrictPlanningContext& context, Prop prop,
                  std::initializer_list<LandUse> allowedLandUses) {
    const auto isAllowedColumn = [&](Vec2i column) {
        return std::ranges::find(allowedLandUses, context.ground[column].landUse) != allowedLandUses.end();
    };
    const Rect paddedFootprint = prop.footprint.expanded(1);
    if (paddedFootprint.intersected(context.ground.bounds()) != paddedFootprint ||
        !isAllowedColumn(prop.footprint.center()) || context.intersectsGateway(prop.footprint)) {
        return false;
    }
    const int surface = 2 * floorDiv<int>(context.ground[prop.footprint.center()].surfaceHalfVoxels, 2);
    bool canPlace = true;
    forEach(paddedFootprint, [&](Vec2i column) {
        const GradedColumn graded = context.ground[column];
        canPlace = canPlace && graded.isGraded() && !isBuiltOn(graded.landUse) && !graded.isOccupied &&
                   std::abs(graded.surfaceHalfVoxels - surface) <= 2 &&
                   (!prop.footprint.contains(column) || isAllowedColumn(column));
    });
    if (!canPlace) {
        return false;
    }
    forEach(prop.footprint, [&](Vec2i column) {
        context.ground[column].surfaceHalfVoxels = static_cast<int16_t>(surface);
        context.ground[column].isOccupied = true;
    });
    prop.elevation = surface / 2;
    context.plan.props.push_back(prop);
    return true;
}

bool tryPlacePropNear(DistrictPlanningContext& context, const Prop& prop, int maxDistance,
                      std::initializer_list<LandUse> allowedLandUses) {
    constexpr double goldenAngleTurns = 0.381966;
    for (int attempt = 0; attempt * 3 <= maxDistance * maxDistance; ++attempt) {
        Prop candidate = prop;
        candidate.footprint = prop.footprint.translated(
            (Vec2::fromAngle(attempt * goldenAngleTurns) * std::sqrt(attempt * 3.0)).rounded());
        if (tryPlaceProp(context, candidate, allowedLandUses)) {
            return true;
        }
    }
    return false;
}

std::vector<const Building*> selectSpacedBuildings(const std::vector<const Building*>& buildings,
                                                   double minDistance) {
    std::vector<const Building*> selected;
    std::ranges::copy_if(buildings, std::back_inserter(selected), [&](const Building* building) {
        return std::ranges::none_of(buildings, [&](const Building* other) {
            return other->key.bits() > building->key.bits() &&
                   distance(other->mainRect().center(), building->mainRect().center()) < minDistance;
        });
    });
    return selected;
}

} // namespace voxplan
