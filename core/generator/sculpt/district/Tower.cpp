#include "core/generator/sculpt/district/DistrictStructures.h"
#include "core/generator/sculpt/tools/DamagePass.h"

namespace voxplan {
namespace {

constexpr double towerInnerRadius = 4.7;
constexpr double towerOverhang = 0.6;

void carveDoorway(Sculptor& sculptor, const Tower& tower, Vec2 direction, int elevation) {
    constexpr int height = 3;
    const Segment centerLine{tower.center + (direction * 3).rounded(),
                             tower.center + (direction * (Tower::radius + 1)).rounded()};
    forEachColumnNearSegment(centerLine, 1.25, [&](Vec2i column, double /*distance*/) {
        if (!Rect::fromCenterAndRadius(tower.center, 1).contains(column)) {
            const Box doorway =
                Box::fromFootprint(Rect::fromCenterAndRadius(column, 0), elevation, elevation + height);
            // Unsetting the doorway preserves the curtain wall's voxels. At floor level, the terrain may also
            // need carving.
            sculptor.transformVoxels(doorway, [](Vec3i, const Voxel&) { return Voxel{}; });
            sculptor.carve(elevation == tower.floorElevation &&
                                   isBuiltOn(sculptor.getGradedColumn(column).landUse)
                               ? doorway
                               : Box{});
        }
    });
}

void buildTowerShell(Sculptor& sculptor, const DistrictContext& district, const Tower& tower) {
    constexpr int merlonCount = 11;
    const Vec2 center = Vec2::fromVec2i(tower.center);
    const int roofY = tower.floorElevation + tower.floorCount * storeyHeight;
    // Carves the ground floor, because the terrain may be higher than the floor.
    forEachColumnNearSegment(
        {tower.center, tower.center}, towerInnerRadius + 0.7, [&](Vec2i column, double /*distance*/) {
            sculptor.carve(Box::fromFootprint(Rect::fromCenterAndRadius(column, 0), tower.floorElevation,
                                              tower.floorElevation + storeyHeight));
        });
    fillCylinder(sculptor, center, Tower::radius, 0,
                 {2 * tower.foundationElevation, 2 * tower.floorElevation}, applySoot(district.rampart, 0.3));
    fillCylinder(sculptor, center, Tower::radius, towerInnerRadius,
                 {2 * tower.floorElevation, 2 * tower.floorElevation + 3}, applySoot(district.rampart, 0.3));
    fillCylinder(sculptor, center, Tower::radius + towerOverhang, towerInnerRadius,
                 {2 * roofY - 2, 2 * roofY}, district.materials.stone);
    fillCylinder(sculptor, center, Tower::radius, towerInnerRadius, {2 * tower.floorElevation, 2 * roofY},
                 district.rampart);
    for (int elevation = tower.floorElevation + storeyHeight; elevation <= roofY; elevation += storeyHeight) {
        fillCylinder(sculptor, center, Tower::radius, 0, {2 * elevation - 2, 2 * elevation},
                     elevation == roofY ? district.pavement : district.materials.timber);
    }
    fillCylinder(sculptor, center, Tower::radius + towerOverhang, Tower::radius - 0.4,
                 {2 * roofY, 2 * roofY + 2}, district.rampart);
    for (int merlonIndex = 0; merlonIndex < merlonCount; ++merlonIndex) {
        const Vec2 merlonCenter =
            center + Vec2::fromAngle(static_cast<double>(merlonIndex) / merlonCount) * (Tower::radius + 0.1);
        sculptor.fillColumns(
            Rect::fromCenterAndRadius(merlonCenter.rounded(), 2), district.rampart, [&](Vec2 position) {
                const double radialDistance = (position - center).length();
                return (position - merlonCenter).length() < 1.05 && radialDistance > Tower::radius - 0.4 &&
                               radialDistance < Tower::radius + towerOverhang
                           ? HeightRange{2 * roofY + 2, 2 * roofY + 4}
                           : HeightRange{};
            });
    }
}

void carveArrowSlits(Sculptor& sculptor, const Tower& tower) {
    for (int floorIndex = 1; floorIndex < tower.floorCount; ++floorIndex) {
        for (const Vec2i side : compassDirections) {
            const LocalFrame wallFrame{tower.center, rotateQuarterClockwise(side), side,
                                       tower.floorElevation + floorIndex * storeyHeight};
            sculptor.carveSubvoxels(wallFrame.toWorldSubvoxels({0, 2, 8}, {1, 5, 14}));
        }
    }
}

} // namespace

Box computeBounds(const Tower& tower) {
    return Box::fromFootprint(Rect::fromCenterAndRadius(tower.center, static_cast<int>(Tower::radius) + 3),
                              tower.foundationElevation,
                              tower.floorElevation + tower.floorCount * storeyHeight + 2);
}

void sculpt(Sculptor& sculptor, const DistrictContext& district, const Tower& tower) {
    buildTowerShell(sculptor, district, tower);
    carveArrowSlits(sculptor, tower);
    carveDoorway(sculptor, tower, tower.inwardDirection, tower.floorElevation);
    for (const Vec2 walkway : tower.walkwayDirections) {
        carveDoorway(sculptor, tower, walkway, tower.floorElevation + walkwayHeight);
    }
    buildSpiralStair(sculptor, tower.center, tower.floorElevation, tower.floorCount,
                     district.materials.stone);
    if (tower.damage == 0) {
        return;
    }
    const RandomKey key = district.deriveDamageKey(tower.key);
    DamagePass damagePass(sculptor, district.materials, tower.floorElevation, key);
    damagePass.chipSurfaces(tower.damage * 0.12);
    damagePass.addSoot(tower.damage * 0.6);
    if (tower.damage > 0.4) {
        const Vec2i impactColumn =
            tower.center + (Vec2::fromAngle(key("side").uniform01()) * Tower::radius).rounded();
        damagePass.carveBlastHole(
            toVec3i(impactColumn, tower.floorElevation + tower.floorCount * storeyHeight),
            2 + 6 * tower.damage);
    }
    damagePass.collapseUnsupported(district.rampart);
}

} // namespace voxplan
