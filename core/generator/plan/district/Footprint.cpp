#include "core/generator/plan/district/Footprint.h"

#include "core/generator/plan/GradingRasterizer.h"
#include "core/generator/plan/district/BuildingTypes.h"

namespace voxplan {
namespace {

constexpr int maxEntrancePathLength = 7;

struct Entrance {
    Vec2i door;
    Vec2i facing;
    /// Number of columns between the door and the street.
    int pathLength = 0;
};

/// Prefers a short path, a wide street and a door near the center of the wall.
std::optional<Entrance> findEntrance(const DistrictPlanningContext& context, const Parcel& lot,
                                     const Rect& house) {
    std::optional<Entrance> bestEntrance;
    double minCost = 0;
    for (const Vec2i facing : compassDirections) {
        const Rect side = getRectEdgeStrip(house, facing);

        forEach(computeDoorCandidates(house, facing), [&](Vec2i door) {
            int length = 0;
            while (length < maxEntrancePathLength && lot.hasColumn(door + facing * (length + 1))) {
                ++length;
            }
            const LandUse endLandUse = context.ground[door + facing * (length + 1)].landUse;
            const double cost =
                length + 0.3 * distance(door, side.center()) - (endLandUse == LandUse::Pavement ? 2 : 0);
            if (isStreet(endLandUse) && (!bestEntrance || cost < minCost)) {
                bestEntrance = Entrance{door, facing, length};
                minCost = cost;
            }
        });
    }
    return bestEntrance;
}

/// Shortens a long `mainRect` at the end away from `door`. `addWings` refills the removed part with a lower
/// wing, which gives a stepped roofline.
Rect shortenMainWing(Rect mainRect, Vec2i door, RandomKey key) {
    constexpr int minCutLength = 5;
    const int length = key("length").uniformInt(9, 12);
    const Vec2i axis = mainRect.width() >= mainRect.depth() ? Vec2i{1, 0} : Vec2i{0, 1};
    if (mainRect.longSide() < length + minCutLength) {
        return mainRect;
    }
    const Vec2i cutOffset = axis * (mainRect.longSide() - length);
    for (const Rect& candidate :
         {Rect{mainRect.min, mainRect.max - cutOffset}, Rect{mainRect.min + cutOffset, mainRect.max}}) {
        const auto isRetained = [&](Vec2i column) {
            return candidate.contains(column) || !mainRect.contains(column);
        };
        if (candidate.contains(door) && isRetained(door + axis * 2) && isRetained(door - axis * 2)) {
            return candidate;
        }
    }
    return mainRect;
}

/// Fills `freeArea` with lower wings attached to the walls of the main wing.
void addWings(Building& building, const Parcel& freeArea) {
    constexpr int minWingWidth = 3;
    const Rect mainRect = building.wings.front().rect;
    for (const Vec2i side : compassDirections) {
        const Rect wall = getRectEdgeStrip(mainRect, side);
        const Rect searchArea =
            wall.translated(side).united(wall.translated(side * freeArea.bounds().longSide()));
        const Rect freeRect = freeArea.intersected(searchArea).findLargestRect(minWingWidth);
        const Rect rect = freeRect.united(freeRect.translated(-side));
        const int sharedWallLength = rect.intersected(wall).empty() ? 0 : rect.intersected(wall).longSide();
        if (!freeRect.empty() && sharedWallLength > minWingWidth + 1) {
            const int floorReduction =
                building.type == BuildingType::Apartments || building.type == BuildingType::Frame
                    ? building.key("wing")(side).uniformInt(1, 3)
                    : building.key("wing")(side).pickElement(std::array{0, 1, 1, 1, 2});
            building.wings.push_back({rect, std::max(building.floorCount() - floorReduction, 1)});
        }
    }
}

} // namespace

std::optional<Building> fitBuilding(const DistrictPlanningContext& context, const Parcel& lot,
                                    const Parcel& site, const Block& block) {
    const Rect mainRect = site.findLargestRect(getMinBuildingSideLength(BuildingType::House));
    const std::optional<Entrance> entrance =
        mainRect.empty() ? std::nullopt : findEntrance(context, lot, mainRect);
    if (!entrance) {
        return std::nullopt;
    }
    Building building{applyRerollCount(context.deriveKey("building", mainRect.min), block),
                      block.quarter,
                      {{mainRect, 1}},
                      entrance->door,
                      entrance->facing};
    const Vec2i streetColumn = entrance->door + entrance->facing * (entrance->pathLength + 1);
    chooseTypeAndHeight(context.settings, context.plan.marketCenter, building,
                        context.ground[streetColumn].landUse);
    if (building.type == BuildingType::House || building.type == BuildingType::ShopRow) {
        building.wings.front().rect = shortenMainWing(mainRect, building.door, building.key);
    }

    Parcel freeArea = site;
    freeArea.removeArea(Segment{entrance->door, streetColumn}.computeBounds(1));
    addWings(building, freeArea);

    updateElevations(context.ground, building);
    return building;
}

} // namespace voxplan
