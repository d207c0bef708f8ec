#include "core/generator/plan/GradingRasterizer.h"

namespace voxplan {

Rect computeDoorCandidates(const Rect& mainRect, Vec2i facing) {
    const Rect side = getRectEdgeStrip(mainRect, facing);
    const Vec2i inset = Vec2i{std::abs(facing.z), std::abs(facing.x)} * 2;
    return {side.min + inset, side.max - inset};
}

void updateElevations(const Raster<GradedColumn>& ground, Building& building) {
    building.floorElevation = ground[building.door + building.facing].lowestAirElevation();
    building.foundationElevation = building.floorElevation - 1;
    for (const Wing& wing : building.wings) {
        forEach(wing.rect, [&](Vec2i column) {
            building.foundationElevation =
                std::min(building.foundationElevation, ground[column].groundElevation());
        });
    }
}

void rasterizeBuilding(Raster<GradedColumn>& ground, const Building& building) {
    for (auto wing = building.wings.rbegin(); wing != building.wings.rend(); ++wing) {
        forEach(wing->rect, [&](Vec2i column) {
            const bool isInterior =
                wing->rect.expanded(-1).contains(column) ||
                std::ranges::all_of(compassDirections, [&](Vec2i direction) {
                    return building.containsColumn(column + direction) &&
                           building.containsColumn(column + direction + rotateQuarterClockwise(direction));
                });
            GradedColumn& graded = ground[column];
            graded.setSurface(2 * building.floorElevation, building.courtyard.contains(column)
                                                               ? LandUse::Courtyard
                                                           : isInterior ? LandUse::Interior
                                                                        : LandUse::Facade);
            graded.roofElevation =
                static_cast<int16_t>(building.floorElevation + wing->floorCount * storeyHeight);
        });
    }
}

bool isAdjacentToStructure(const Raster<GradedColumn>& ground, Vec2i column) {
    bool isAdjacent = false;
    forEach(Rect::fromCenterAndRadius(column, 1), [&](Vec2i neighbor) {
        isAdjacent = isAdjacent || isBuiltOn(ground[neighbor].landUse) || ground[neighbor].isOccupied;
    });
    return isAdjacent;
}

void rasterizeCrater(Raster<GradedColumn>& ground, const Crater& crater,
                     const std::function<bool(Vec2i)>& isExcluded) {
    const double depthHalfVoxels = std::min(crater.radius * 0.9, std::max(4.0, crater.radius * 0.7));
    forEachColumnNearSegment(
        {crater.center, crater.center}, crater.radius + craterRimWidth, [&](Vec2i column, double distance) {
            GradedColumn& graded = ground[column];
            if (graded.isCratered || isExcluded(column) || isAdjacentToStructure(ground, column)) {
                return;
            }
            const double radiusFraction = distance / crater.radius;
            graded.setSurface(graded.surfaceHalfVoxels +
                                  (radiusFraction < 1
                                       ? -roundToInt(depthHalfVoxels * (1 - radiusFraction * radiusFraction))
                                       : 1),
                              std::max(graded.landUse, LandUse::Pad));
            graded.isCratered = true;
        });
}

bool isClearOfWalls(const Raster<GradedColumn>& ground, const Segment& line) {
    bool isClear = true;
    forEachColumnNearSegment(line, 1.3, [&](Vec2i column, double /*distance*/) {
        isClear = isClear && !isBuiltOn(ground[column].landUse);
    });
    return isClear;
}

Pole createPole(const Raster<GradedColumn>& ground, Vec2i column, RandomKey key, const Frontline& frontline) {
    return {key, toVec3i(column, ground[column].groundElevation() + 1),
            frontline.computeDamageAt(column) > 0.5};
}

std::optional<Cable> createCable(const Raster<GradedColumn>& ground, const Pole& from, const Pole& to) {
    const Segment line{from.basePosition.column(), to.basePosition.column()};
    return !from.isBroken && !to.isBroken && line.delta().length() < Pole::maxCableLength &&
                   isClearOfWalls(ground, line)
               ? std::optional(Cable{from.key(to.key.bits()), from.topPosition(), to.topPosition(), 2})
               : std::nullopt;
}

} // namespace voxplan
