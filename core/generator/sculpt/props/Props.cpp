#include "core/generator/sculpt/props/Props.h"

#include "core/generator/plan/Elements.h"
#include "core/generator/plan/edits/EditConversion.h"
#include "core/generator/sculpt/Tree.h"
#include "core/generator/sculpt/VoxelizedModel.h"
#include "core/generator/sculpt/props/PropBuilders.h"
#include "core/generator/sculpt/tools/DamagePass.h"

namespace voxplan {
namespace {

/// Builds a tree, then removes its voxels next to buildings and, except for the trunk, at walking height.
void buildTreeProp(Sculptor& sculptor, const PropStyle& style, const Prop& prop) {
    buildTree(sculptor, prop.anchor(), style.tree, prop.key);
    const MaterialId wood = sculptor.palette().getMaterialId(style.tree.wood);
    sculptor.transformVoxels(sculptor.bounds(), [&](Vec3i cell, const Voxel& voxel) {
        const bool isTrunk = voxel.material == wood &&
                             Rect::fromCenterAndRadius(prop.anchor().column(), 1).contains(cell.column());
        bool isObstructing =
            !isTrunk && cell.y < sculptor.getGradedColumn(cell.column()).lowestAirElevation() + 3;
        forEach(Rect::fromCenterAndRadius(cell.column(), 1), [&](Vec2i neighbor) {
            isObstructing =
                isObstructing || (isBuiltOn(sculptor.getGradedColumn(neighbor).landUse) &&
                                  cell.y < sculptor.getGradedColumn(neighbor).roofElevation + storeyHeight);
        });
        const bool isBurned = prop.isWrecked && (voxel.material != wood || cell.y > prop.elevation + 4);
        return isObstructing || isBurned ? Voxel{} : applySoot(voxel, prop.isWrecked ? 1 : 0);
    });
}

/// Builds flames on a layer of embers.
void buildFire(Sculptor& sculptor, const MaterialSet& materials, const Prop& prop) {
    const Vec2 center = getColumnCenter(prop.footprint.center());
    sculptor.fill(Box::fromFootprint(prop.footprint, prop.elevation, prop.elevation + 1),
                  applySoot(materials.rubble, 1).withShape(lowerSlab));
    sculptor.fill(Box::fromFootprint(prop.footprint.expanded(-1), prop.elevation, prop.elevation + 1),
                  materials.fire);
    sculptor.fillColumns(prop.footprint, materials.fire, [&](Vec2 position) {
        const double flameHeight =
            (1.3 - (position - center).length()) * prop.key((position * 2).rounded()).uniformReal(1.5, 6);
        return HeightRange{2 * prop.elevation + 1, 2 * prop.elevation + 2 + floorToInt(flameHeight)};
    });
}

} // namespace

Box computeBounds(const Prop& prop, const PropStyle& style) {
    const Box baseBounds = Box::fromFootprint(prop.footprint, prop.elevation, prop.elevation + prop.height);
    const int crownRadius = style.tree.crownRadius.max + 1;
    switch (prop.kind) {
    case PropKind::Tree:
        return Box::fromFootprint(prop.footprint.expanded(crownRadius), prop.elevation,
                                  prop.elevation + style.tree.height.max + 1);
    case PropKind::Oasis:
        return Box::fromFootprint(prop.footprint.expanded(crownRadius), prop.elevation - 4,
                                  prop.elevation + style.tree.height.max + 1);
    case PropKind::Crane:
        return baseBounds.united(baseBounds.translated(toVec3i(prop.facing * Prop::jibLength, 0)))
            .united(baseBounds.translated(toVec3i(prop.facing * -10, 0)));
    case PropKind::Pylon:
        return Box::fromFootprint(prop.footprint.expanded(3), prop.elevation, baseBounds.max.y);
    case PropKind::Brush: return Box::fromFootprint(prop.footprint, prop.elevation, prop.elevation + 5);
    default: return baseBounds;
    }
}

void sculpt(Sculptor& sculptor, const PropStyle& style, const Prop& prop) {
    switch (prop.kind) {
    case PropKind::Crane: buildCrane(sculptor, style.materials, prop); break;
    case PropKind::Pylon: buildPylon(sculptor, style.materials, prop); break;
    case PropKind::Tree: buildTreeProp(sculptor, style, prop); break;
    case PropKind::Fire: buildFire(sculptor, style.materials, prop); break;
    case PropKind::Rock: buildRock(sculptor, *style.dressing, prop); break;
    case PropKind::Brush: buildBrush(sculptor, *style.dressing, prop); break;
    case PropKind::Ruin: buildRuin(sculptor, style, prop); break;
    case PropKind::Oasis: buildOasis(sculptor, style, prop); break;
    default: buildBoxProp(sculptor, style, prop); break;
    }
    sculptor.removeUnsupported();
}

namespace {

int getOrientation(const Prop& prop) {
    constexpr int orientationsByHeading[] = {0, 6, 3, 5};
    return orientationsByHeading[static_cast<size_t>(toHeading(prop.facing))];
}

} // namespace

Box computePlacedModelBounds(const Model& model, const Prop& prop) {
    const Box bounds = computeModelBounds(model);
    return Box::fromCenterAndRadius(applyOrientation(bounds.min, getOrientation(prop)), 0)
        .united(
            Box::fromCenterAndRadius(applyOrientation(bounds.max - Vec3i{1, 1, 1}, getOrientation(prop)), 0))
        .translated(prop.anchor());
}

void placeModel(Sculptor& sculptor, const Model& model, const Prop& prop) {
    const int orientation = getOrientation(prop);
    for (const VoxelizedModel::OffsetVoxel& modelVoxel :
         voxelizeModel(model, sculptor.palette(), prop.key).voxels) {
        sculptor.put(prop.anchor() + applyOrientation(modelVoxel.offset, orientation),
                     applySoot(sculptor.palette().voxel(modelVoxel.states[static_cast<size_t>(orientation)]),
                               prop.isWrecked ? 0.8 : 0));
    }
}

} // namespace voxplan
