#include "core/generator/sculpt/buildings/BuildingContext.h"
#include "core/generator/sculpt/tools/DamagePass.h"

namespace voxplan {
namespace {

constexpr double cornerCollapseThreshold = 0.42;
constexpr double fullCollapseThreshold = 0.8;

/// Removes a wedge from the corner nearest the front line, which exposes the rooms behind it.
void collapseCorner(BuildingContext& context, DamagePass& damagePass) {
    const Building& building = context.building;
    const Vec2i corner = std::ranges::min(getRectCorners(building.mainRect()), {}, [&](Vec2i candidate) {
        return computeDistanceToPolyline(context.district.plan.frontline.line, Vec2::fromVec2i(candidate));
    });
    const int top = context.getFloorElevation(building.floorCount());
    const double collapseRadius = building.mainRect().shortSide() * (0.15 + building.damage * 1.05);
    const double collapseDepth = (top - building.floorElevation) * (0.45 + building.damage * 1.1);
    damagePass.removeByDepth(context.sculptor.bounds(), [&](Vec3i cell) {
        return collapseRadius * (1 - std::max(top - cell.y, 0) / collapseDepth) -
               distance(cell.column(), corner);
    });
}

/// Cuts the walls down to irregular remnants, which are tallest at one corner.
void collapseWalls(BuildingContext& context, DamagePass& damagePass, RandomKey key) {
    const Building& building = context.building;
    const Vec2i intactCorner = key("standing").pickElement(getRectCorners(building.mainRect()));
    damagePass.removeByDepth(context.sculptor.bounds(), [&](Vec3i cell) {
        const double remnantHeight =
            building.floorCount() * storeyHeight * smoothstep(distance(cell.column(), intactCorner), 9, 1);
        return cell.y - building.floorElevation - 1 - remnantHeight -
               4.5 * sampleBlockNoise(key, toVec3i(cell.column(), 0), 4);
    });
}

/// Stacks up to three tilted floor slabs on the rubble.
void addCollapsedSlabs(BuildingContext& context, RandomKey key) {
    const Building& building = context.building;
    for (int slabIndex = 0; slabIndex < std::min(building.floorCount(), 3); ++slabIndex) {
        const RandomKey slabKey = key("slab")(slabIndex);
        const Vec2 tiltDirection = Vec2::fromAngle(key("tilt").uniform01() + slabKey.uniformSigned(0.08));
        const Rect area = building.mainRect().expanded(-1 - slabIndex);
        const Vec2 center = Vec2::fromVec2i(area.center());
        const Voxel concrete =
            applySoot(slabIndex == building.floorCount() - 1 ? context.district.roof
                                                             : context.district.materials.concrete,
                      slabKey("soot").uniformReal(0.1, 0.6));
        context.sculptor.fillColumns(area, concrete, [&](Vec2 position) {
            const double tiltOffset = dot(position - center, tiltDirection);
            const bool isMissing =
                sampleBlockNoise(slabKey, {floorToInt(position.x), 0, floorToInt(position.z)}, 3) < 0.3 ||
                std::abs(cross(position - center, tiltDirection)) < 0.6 * slabIndex;
            const int top = 2 * building.floorElevation + 4 + 2 * slabIndex +
                            roundToInt(tiltOffset * (0.55 + 0.22 * slabIndex));
            return isMissing ? HeightRange{}
                             : HeightRange{std::max(top - 2, 2 * building.floorElevation), top};
        });
    }
}

} // namespace

void applyDamage(BuildingContext& context) {
    const Building& building = context.building;
    const double damage = building.damage;
    const RandomKey key = context.district.deriveDamageKey(building.key);
    if (damage > 0) {
        DamagePass damagePass(context.sculptor, context.district.materials, building.floorElevation, key);
        damagePass.chipSurfaces(damage * 0.16);
        damagePass.addSoot(std::min(damage * 0.72 - 0.1, damage * 2.5 - 0.45));
        const Polygon corners = getRectCorners(building.mainRect());
        const int impactCount =
            damage < Building::minBreachDamage ? 0 : floorToInt(damage * 4 + key("hits").uniform01());
        for (int impactIndex = 0; impactIndex < impactCount; ++impactIndex) {
            const RandomKey impactKey = key(impactIndex);
            const Vec2i column =
                getPolygonEdge(corners, static_cast<size_t>(impactKey("side").uniformInt(0, 3)))
                    .pointAt(impactKey("along").uniformReal(0.15, 0.85))
                    .rounded();
            damagePass.carveBlastHole(
                toVec3i(column, building.floorElevation +
                                    impactKey("height").uniformInt(2, building.floorCount() * storeyHeight)),
                impactKey("size").uniformReal(1.5, 2.8));
        }
        if (damage > fullCollapseThreshold) {
            collapseWalls(context, damagePass, key);
        } else if (damage > cornerCollapseThreshold) {
            collapseCorner(context, damagePass);
        }
        damagePass.collapseUnsupported(context.wall);
        if (damage > fullCollapseThreshold) {
            addCollapsedSlabs(context, key);
        }
    }
    context.sculptor.removeUnsupported();
}

} // namespace voxplan
