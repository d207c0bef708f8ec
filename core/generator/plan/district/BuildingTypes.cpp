#include "core/generator/plan/district/BuildingTypes.h"

#include "core/generator/base/WeightedChoice.h"

namespace voxplan {
namespace {

BuildingType chooseBuildingType(const Building& building, const BuildingMix& typeWeights, LandUse frontage,
                                double centrality) {
    const Rect mainRect = building.mainRect();
    const bool isLarge = mainRect.shortSide() >= getMinBuildingSideLength(BuildingType::CourtyardHouse);
    const bool isOnWideStreet = frontage == LandUse::Pavement || frontage == LandUse::Square;
    const bool isOldTown = building.quarter == Quarter::Old;
    WeightedChoice<BuildingType> types;
    types.addOption(BuildingType::House, isLarge ? 0.6 : 2);
    types.addOption(BuildingType::CourtyardHouse, typeWeights.courtyardHouses * (!isLarge    ? 0
                                                                                 : isOldTown ? 8
                                                                                             : 0.9));
    types.addOption(BuildingType::ShopRow, typeWeights.shopRows * (isOnWideStreet                  ? 2.3
                                                                   : isOldTown && centrality > 0.8 ? 1
                                                                                                   : 0.25));
    if (!isOldTown) {
        types.addOption(BuildingType::Apartments,
                        typeWeights.apartments *
                            (mainRect.shortSide() < getMinBuildingSideLength(BuildingType::Apartments) ? 0
                             : isOnWideStreet ? 1.9
                                              : 0.7));
        types.addOption(BuildingType::Warehouse,
                        typeWeights.warehouses * (isLarge ? 0.2 + 1.3 * smoothstep(centrality, 0.3, 0) : 0));
        types.addOption(
            BuildingType::CivicHall,
            typeWeights.civicHalls *
                (mainRect.shortSide() >= getMinBuildingSideLength(BuildingType::CivicHall) && isOnWideStreet
                     ? 0.55
                     : 0));
        types.addOption(BuildingType::Frame, typeWeights.frames * (isLarge ? 0.42 : 0));
    }
    return types.pickOption(building.key("type").uniform01());
}

/// About 80% of buildings have fewer than four floors. The floor count rises with `centrality`.
int chooseFloorCount(const Building& building, double centrality, int maxFloors) {
    const RandomKey key = building.key("floors");
    switch (building.type) {
    case BuildingType::Apartments: return key.uniformInt(3, std::max(maxFloors, 3));
    case BuildingType::Frame: return key.uniformInt(3, 5);
    case BuildingType::Warehouse: return 1;
    case BuildingType::CivicHall: return 2;
    default:
        return building.mainRect().longSide() < Building::minLengthForStairs
                   ? 1
                   : 1 + floorToInt(key.uniform01() * 1.75 + centrality * 0.85 + 0.35);
    }
}

} // namespace

void chooseTypeAndHeight(const DistrictSettings& settings, Vec2i marketCenter, Building& building,
                         LandUse frontage) {
    const Rect mainRect = building.mainRect();
    const double centrality =
        smoothstep(distance(mainRect.center(), marketCenter), settings.size / 2.0 * 0.9, 0);
    building.type = chooseBuildingType(building, settings.buildingMix, frontage, centrality);
    building.wings.front().floorCount =
        std::min(chooseFloorCount(building, centrality, settings.maxFloors), settings.maxFloors);
    building.courtyard = building.computeDefaultCourtyard();
}

} // namespace voxplan
