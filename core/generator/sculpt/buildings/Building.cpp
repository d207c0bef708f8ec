#include "core/generator/sculpt/buildings/Building.h"

#include "core/generator/sculpt/buildings/BuildingContext.h"

namespace voxplan {
namespace {

Voxel selectWallVoxel(const DistrictContext& district, const Building& building) {
    constexpr Color warehouseColors[] = {Color::fromHex(0xc9c2b4), Color::fromHex(0xb98a68),
                                         Color::fromHex(0x9fb0ad)};
    switch (building.type) {
    case BuildingType::Frame: return district.materials.concrete;
    case BuildingType::CivicHall: return district.walls.pickOption(0);
    case BuildingType::Warehouse:
        return building.key("shed").bernoulli(0.5)
                   ? district.materials.metal.withTint(building.key("finish").pickElement(warehouseColors))
                   : district.walls.pickOption(building.key("finish").uniform01());
    default: return district.walls.pickOption(building.key("finish").uniform01());
    }
}

} // namespace

Box computeBounds(const Building& building) {
    // The height of the tallest roof feature: a gable, a dome with its turret, or a courtyard tree.
    const int roofClearance =
        std::max(building.mainRect().shortSide() / 2 + 3,
                 building.type == BuildingType::CivicHall || !building.courtyard.empty() ? 15 : 6);
    return Box::fromFootprint(building.boundingRect().expanded(BuildingContext::overhang),
                              building.foundationElevation - 1,
                              building.floorElevation + building.floorCount() * storeyHeight + roofClearance);
}

void sculpt(Sculptor& sculptor, const DistrictContext& district, const Building& building) {
    BuildingContext context{sculptor, district, building, selectWallVoxel(district, building),
                            building.key("accent").pickElement(district.style.accentColors)};
    for (const auto buildStep : {buildShell, buildInterior, buildFacades, buildRoofs, applyDamage}) {
        buildStep(context);
    }
}

} // namespace voxplan
