// The props that are placed outside districts.

#include "core/generator/plan/dressing/OpenLand.h"
#include "core/generator/sculpt/Tree.h"
#include "core/generator/sculpt/props/PropBuilders.h"
#include "core/generator/sculpt/tools/DamagePass.h"

namespace voxplan {

/// Builds three flat-topped rock pillars with tinted strata.
void buildRock(Sculptor& sculptor, const DressingSettings& dressing, const Prop& prop) {
    constexpr Color strataTints[] = {white, Color::fromHex(0xe6d5c8), white, Color::fromHex(0xd1b9aa)};
    const Vec2 propCenter = getColumnCenter(prop.footprint.center());
    const double propRadius = prop.footprint.width() / 2.0;
    for (int pillarIndex = 0; pillarIndex < 3; ++pillarIndex) {
        const RandomKey key = prop.key(pillarIndex);
        const Vec2 center =
            propCenter + Vec2::fromAngle(prop.key.uniform01() + pillarIndex / 3.0) * (propRadius * 0.34);
        const double radius = propRadius * key("radius").uniformReal(0.5, 0.64);
        const double height = (prop.height - 3) * (1 - pillarIndex * 0.28);
        sculptor.fillColumns(
            prop.footprint, sculptor.palette().createVoxel(dressing.rockMaterial), [&](Vec2 position) {
                const Vec2i column{floorToInt(position.x), floorToInt(position.z)};
                const double radialFraction = (position - center).length() / radius +
                                              (sampleBlockNoise(key, toVec3i(column, 0), 2) - 0.5) * 0.4;
                const GradedColumn gradedColumn = sculptor.getGradedColumn(column);
                return radialFraction < 1 && gradedColumn.landUse == LandUse::Pad
                           ? HeightRange{gradedColumn.surfaceHalfVoxels,
                                         2 * prop.elevation + 2 +
                                             roundToInt(2 * height *
                                                        std::min((1 - radialFraction) * 2.6, 1.0))}
                           : HeightRange{};
            });
    }
    sculptor.transformVoxels(sculptor.bounds(), [&](Vec3i cell, const Voxel& voxel) {
        return voxel.withTint(RandomKey()(cell.y).pickElement(strataTints));
    });
}

void buildBrush(Sculptor& sculptor, const DressingSettings& dressing, const Prop& prop) {
    const Voxel shrub = sculptor.palette().createVoxel(dressing.shrubMaterial);
    forEach(prop.footprint, [&](Vec2i column) {
        const double radialFraction =
            distance(column, prop.footprint.center()) / (prop.footprint.width() / 2.0);
        const GradedColumn gradedColumn = sculptor.getGradedColumn(column);
        if (gradedColumn.landUse == LandUse::Pad && prop.key(column).bernoulli(0.42 * (1 - radialFraction))) {
            sculptor.put(toVec3i(column, gradedColumn.lowestAirElevation()), shrub);
        }
    });
}

/// Builds a roofless house in the corner of a walled yard.
void buildRuin(Sculptor& sculptor, const PropStyle& style, const Prop& prop) {
    const Voxel brick = sculptor.palette().createVoxel(style.dressing->ruinMaterial);
    const LocalFrame frame = LocalFrame::fromRect(prop.footprint, prop.facing, prop.elevation);
    const Vec3i size = getPropType(PropKind::Ruin).size;
    const int length = prop.key("length").uniformInt(7, 10);
    const int depth = prop.key("depth").uniformInt(6, 8);
    fillHollowBox(sculptor, frame.toWorldBox({}, {size.x, 1, size.z}), brick);
    fillHollowBox(sculptor, frame.toWorldBox({}, {length, size.y, depth}), brick);
    sculptor.carve(frame.toWorldBox({length - 1, 0, depth / 2}, {length, 3, depth / 2 + 1}));
    sculptor.carve(frame.toWorldBox({size.x - 1, 0, 4}, {size.x, 1, 7}));
    for (int localX = 2; localX < length - 1; localX += 3) {
        sculptor.carve(frame.toWorldBox({localX, 1, 0}, {localX + 1, 3, depth}));
    }
    DamagePass damagePass(sculptor, style.materials, prop.elevation, prop.key);
    damagePass.removeByDepth(sculptor.bounds(), [&](Vec3i cell) {
        return cell.y - prop.elevation + 2.2 - 9.5 * sampleBlockNoise(prop.key, toVec3i(cell.column(), 0), 5);
    });
    damagePass.collapseUnsupported(brick);
}

void buildOasis(Sculptor& sculptor, const PropStyle& style, const Prop& prop) {
    constexpr int treeCount = 14;
    const Palette& palette = sculptor.palette();
    const Vec2i propCenter = prop.footprint.center();
    const double propRadius = prop.footprint.width() / 2.0;
    forEach(prop.footprint, [&](Vec2i column) {
        const int depth = computePoolDepth(prop, column);
        const double radialFraction = distance(column, propCenter) / propRadius +
                                      (sampleBlockNoise(prop.key, toVec3i(column, 0), 3) - 0.5) * 0.6;
        if (depth > 0) {
            sculptor.fill(Box::fromFootprint(Rect::fromCenterAndRadius(column, 0), prop.elevation - depth,
                                             prop.elevation),
                          style.materials.water);
        } else if (radialFraction < 0.85 && sculptor.getGradedColumn(column).landUse == LandUse::Pad) {
            sculptor.put(toVec3i(column, prop.elevation - 1),
                         palette.createVoxel(style.dressing->oasisGround));
            if (prop.key(column).bernoulli(0.55 - radialFraction * 0.6)) {
                sculptor.put(toVec3i(column, prop.elevation),
                             palette.createVoxel(style.dressing->oasisPlant));
            }
        }
    });
    for (int treeIndex = 0; treeIndex < treeCount; ++treeIndex) {
        const RandomKey key = prop.key("tree")(treeIndex);
        const Vec2i column =
            propCenter + (Vec2::fromAngle((treeIndex + key("heading").uniformSigned(0.3)) / treeCount) *
                          (propRadius * key("out").uniformReal(0.5, 0.78)))
                             .rounded();
        if (computePoolDepth(prop, column) == 0 && key.bernoulli(0.7)) {
            buildTree(sculptor, toVec3i(column, prop.elevation), style.tree, key);
        }
    }
}

} // namespace voxplan
