#include "core/generator/plan/dressing/OpenLand.h"

namespace voxplan {
namespace {

constexpr int propBlendMargin = 3;

bool isAreaUnused(const Grading& grading, const Rect& area) {
    if (!grading.mayIntersect(area)) {
        return true;
    }
    const Raster<GradedColumn> columns = copyGradedColumns(grading, area);
    return std::ranges::all_of(columns.values(), &GradedColumn::isUnused);
}

/// Returns the distance from `column` to the footprint of `prop`. Oases, rocks and brush have circular
/// footprints.
double computeDistanceToFootprint(const Prop& prop, Vec2i column) {
    const Rect& area = prop.footprint;
    if (prop.kind == PropKind::Oasis || prop.kind == PropKind::Rock || prop.kind == PropKind::Brush) {
        return distance(column, area.center()) - area.shortSide() / 2.0;
    }
    return std::max(
        {area.min.x - column.x, column.x + 1 - area.max.x, area.min.z - column.z, column.z + 1 - area.max.z});
}

} // namespace

int computePoolDepth(const Prop& oasis, Vec2i column) {
    const Vec2 offset = Vec2::fromVec2i(column - oasis.footprint.center());
    const Vec2 majorAxis = Vec2::fromAngle(oasis.key("heading").uniform01());
    const double majorOffset = dot(offset, majorAxis);
    const double minorOffset = cross(offset, majorAxis) + majorOffset * majorOffset * 0.035;
    const double normalizedRadius =
        Vec2{majorOffset / 1.3, minorOffset}.length() / (oasis.footprint.shortSide() * 0.22);
    return normalizedRadius < 0.6 ? 2 : normalizedRadius < 1 ? 1 : 0;
}

std::optional<PropPlacement> findPropPlacement(const Prop& prop, const Terrain& terrain,
                                               const WorldPlan& plan) {
    const Rect area = prop.footprint.expanded(prop.needsLevelGround() ? propBlendMargin : 0);
    // Columns beside a wall are only verge, so the distance to the wall needs a separate test.
    const bool isNearWall = std::ranges::any_of(plan.districts, [&](const DistrictPlan& district) {
        return district.bounds.intersects(area) &&
               computeDistanceToOutline(district.perimeter, Vec2::fromVec2i(area.center())) <
                   12 + area.longSide() / 2.0;
    });
    if (isNearWall || !isAreaUnused(plan.grading, prop.footprint.expanded(1))) {
        return std::nullopt;
    }
    Raster<float> naturalHeights = terrain.sampleHeights(area, 1);
    const bool isDry = std::ranges::min(naturalHeights.values()) >=
                       static_cast<float>(terrain.sampleWaterLevel(area.center()) + 1);
    return isDry ? std::optional(PropPlacement{prop, std::move(naturalHeights)}) : std::nullopt;
}

bool tryApplyPlacement(const PropPlacement& placement, WorldPlan& plan) {
    Prop prop = placement.prop;
    if (!isAreaUnused(plan.grading, prop.footprint.expanded(1))) {
        return false;
    }
    const bool needsLevelGround = prop.needsLevelGround();
    const Raster<float>& naturalHeights = placement.naturalHeights;
    const Rect area = naturalHeights.bounds();
    const Raster<GradedColumn> originalColumns = copyGradedColumns(plan.grading, area);
    const auto getGroundElevation = [&](Vec2i column) {
        return originalColumns[column].isGraded() ? originalColumns[column].groundElevation()
                                                  : floorToInt(naturalHeights[column]);
    };
    HeightRange range{maxWorldCoordinate, -maxWorldCoordinate};
    forEach(prop.footprint, [&](Vec2i column) {
        range = {std::min(range.min, getGroundElevation(column)),
                 std::max(range.max, getGroundElevation(column))};
    });
    const int maxHeightDifference = prop.kind == PropKind::Pylon ? 5 : 3;
    if (range.max - range.min > maxHeightDifference) {
        return false;
    }
    const int targetElevation = floorDiv(range.min + range.max, 2);
    prop.elevation = (needsLevelGround ? targetElevation : range.min) + 1;
    forEach(area, [&](Vec2i column) {
        const double footprintDistance = computeDistanceToFootprint(prop, column);
        const int tolerance = std::max(floorToInt(footprintDistance), 0);
        const int ground = needsLevelGround
                               ? std::clamp(getGroundElevation(column), targetElevation - tolerance,
                                            targetElevation + tolerance)
                               : getGroundElevation(column);
        if (footprintDistance <= 0) {
            plan.grading[column].setGround(
                ground - (prop.kind == PropKind::Oasis ? computePoolDepth(prop, column) : 0), LandUse::Pad);
        } else if (originalColumns[column].isUnused() && ground != getGroundElevation(column)) {
            plan.grading[column].setGround(ground, LandUse::Verge);
        }
    });
    plan.dressing.props.push_back(prop);
    return true;
}

} // namespace voxplan
