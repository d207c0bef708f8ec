#include "core/generator/plan/edits/ElementPlacer.h"

#include "core/generator/base/Translation.h"
#include "core/generator/plan/GradingRasterizer.h"
#include "core/generator/plan/LiquidContainment.h"
#include "core/generator/plan/dressing/OpenLand.h"
#include "core/generator/plan/edits/GradingPatch.h"

namespace voxplan {
namespace {

constexpr int maxDoorPathLength = 12;

/// Returns a cost based on the distance from `door` to the street, or nullopt if the door is blocked.
std::optional<int> computeDoorPathCost(const Raster<GradedColumn>& ground, const Building& building,
                                       Vec2i door, Vec2i facing) {
    for (int length = 1; length <= maxDoorPathLength; ++length) {
        const Vec2i column = door + facing * length;
        if (isBuiltOn(ground[column].landUse) || building.containsColumn(column)) {
            return length > 2 ? std::optional(2 * maxDoorPathLength - length) : std::nullopt;
        }
        if (isStreet(ground[column].landUse)) {
            return length;
        }
    }
    return maxDoorPathLength;
}

/// Returns whether the door moved.
bool moveBlockedDoor(const Raster<GradedColumn>& ground, Building& building) {
    if (computeDoorPathCost(ground, building, building.door, building.facing)) {
        return false;
    }
    const Vec2i blockedDoor = building.door;
    double minCost = std::numeric_limits<double>::max();
    for (const Vec2i facing : compassDirections) {
        forEach(computeDoorCandidates(building.mainRect(), facing), [&](Vec2i door) {
            const std::optional<int> pathCost = computeDoorPathCost(ground, building, door, facing);
            if (const double cost = pathCost ? *pathCost + 0.1 * distance(door, blockedDoor) : minCost;
                cost < minCost) {
                minCost = cost;
                building.door = door;
                building.facing = facing;
            }
        });
    }
    return building.door != blockedDoor;
}

} // namespace

bool isBuildingInWater(const Building& building, const Terrain& terrain, const Grading& grading) {
    return std::min(building.foundationElevation, building.floorElevation - 1) <
               terrain.sampleWaterLevel(building.door) &&
           intersectsLiquid(terrain, grading, building.boundingRect().expanded(1));
}

std::string ElementPlacer::placeOnGround(Building& building) {
    GradingPatch patch(building.boundingRect().expanded(maxDoorPathLength), m_terrain, m_plan);
    std::string errorMessage;
    for (const Wing& wing : building.wings) {
        forEach(wing.rect.expanded(-1), [&](Vec2i column) {
            errorMessage = patch[column].landUse == LandUse::Monument
                               ? formatTranslated("runs into the wall or the landmark")
                           : isBuilding(patch[column].landUse)
                               ? formatTranslated("overlaps another edited building")
                               : errorMessage;
        });
    }
    moveBlockedDoor(patch.columns(), building);
    updateElevations(patch.columns(), building);
    if (isBuildingInWater(building, m_terrain, m_plan.grading)) {
        building.floorElevation =
            std::max(building.floorElevation, m_terrain.sampleWaterLevel(building.door) + 1);
    }
    for (const Wing& wing : building.wings) {
        patch.blendToElevation(wing.rect, building.floorElevation - 1,
                               maxDoorPathLength + GradingPatch::blendMargin);
    }
    rasterizeBuilding(patch.columns(), building);
    patch.commit();
    return errorMessage;
}

void ElementPlacer::unblockDoors(const Rect& area) {
    for (DistrictPlan& district : m_plan.districts) {
        for (Building& building : district.buildings) {
            if (!area.expanded(2).contains(building.door)) {
                continue;
            }
            GradingPatch patch(building.boundingRect().expanded(maxDoorPathLength), m_terrain, m_plan);
            if (moveBlockedDoor(patch.columns(), building)) {
                const int previousFoundation = building.foundationElevation;
                updateElevations(patch.columns(), building);
                building.foundationElevation = std::min(building.foundationElevation, previousFoundation);
                rasterizeBuilding(patch.columns(), building);
                patch.commit();
            }
        }
    }
}

std::optional<int> ElementPlacer::findDeckElevation(Vec2i column) const {
    for (const Road* road :
         m_plan.grading.at(column).isUnderDeck ? m_plan.listRoads() : std::vector<const Road*>()) {
        for (size_t segmentIndex = 0; segmentIndex < road->segmentCount(); ++segmentIndex) {
            if (const Road::Projection projection = road->projectColumn(column, segmentIndex);
                projection.distance < road->width / 2.0) {
                return floorDiv(projection.surfaceHalfVoxels, 2);
            }
        }
    }
    return std::nullopt;
}

std::string ElementPlacer::placeOnGround(Prop& prop) {
    const Vec2i center = prop.footprint.center();
    GradingPatch patch(prop.footprint, m_terrain, m_plan);
    const std::optional<int> deckElevation = findDeckElevation(center);
    prop.elevation = deckElevation.value_or(patch[center].groundElevation() + 1);
    if (deckElevation || prop.kind == PropKind::Smoke) {
        return {};
    }
    std::string errorMessage;
    forEach(prop.footprint, [&](Vec2i column) {
        GradedColumn& graded = patch[column];
        if (isBuiltOn(graded.landUse)) {
            errorMessage = graded.landUse == LandUse::Monument || graded.landUse == LandUse::Facade
                               ? formatTranslated("runs into a wall")
                               : errorMessage;
        } else if (prop.needsLevelGround()) {
            graded.setGround(prop.elevation - 1 -
                                 (prop.kind == PropKind::Oasis ? computePoolDepth(prop, column) : 0),
                             std::max(graded.landUse, LandUse::Pad));
            graded.isOccupied = true;
        } else {
            graded.landUse = std::max(graded.landUse, LandUse::Pad);
            prop.elevation = std::min(prop.elevation, graded.groundElevation() + 1);
        }
    });
    if (prop.needsLevelGround()) {
        patch.blendToElevation(prop.footprint, prop.elevation - 1, GradingPatch::blendMargin);
    }
    patch.commit();
    return errorMessage;
}

std::string ElementPlacer::placeOnGround(Pole& pole, DistrictPlan& district) {
    constexpr size_t maxCableCount = 2;
    const Vec2i column = pole.basePosition.column();
    GradingPatch patch(Rect::fromCenterAndRadius(column, Pole::maxCableLength), m_terrain, m_plan);
    pole = createPole(patch.columns(), column, pole.key, district.frontline);
    patch[column].landUse = std::max(patch[column].landUse, LandUse::Pad);
    patch[column].isOccupied = true;
    patch.commit();
    std::vector<Cable> cables;
    for (const Pole& other : district.poles) {
        if (const auto cable = other.basePosition.column() != column
                                   ? createCable(patch.columns(), other, pole)
                                   : std::nullopt) {
            cables.push_back(*cable);
        }
    }
    std::ranges::stable_sort(cables, {},
                             [&](const Cable& cable) { return distance(cable.from.column(), column); });
    std::copy_n(cables.begin(), std::min(cables.size(), maxCableCount), std::back_inserter(district.cables));
    return isBuiltOn(patch[column].landUse) ? formatTranslated("stands inside something") : "";
}

void ElementPlacer::placeCrater(const Crater& crater) {
    GradingPatch patch(Rect::fromCenterAndRadius(crater.center, crater.radius), m_terrain, m_plan);
    rasterizeCrater(patch.columns(), crater, [&](Vec2i column) {
        return patch[column].isUnderDeck || patch[column].landUse == LandUse::Route;
    });
    patch.commit();
}

} // namespace voxplan
