#include "core/generator/sculpt/district/DistrictStructures.h"
#include "core/generator/sculpt/tools/Primitives.h"

namespace voxplan {

void applySnow(Sculptor& sculptor, const DistrictContext& district) {
    const double snowFraction = district.style.snowCover;
    const Box bounds = sculptor.bounds();
    forEach(snowFraction > 0 ? bounds.footprint() : Rect{}, [&](Vec2i column) {
        const GradedColumn gradedColumn = sculptor.getGradedColumn(column);
        const double snowNoise = sampleBlockNoise(district.plan.key("snow"), toVec3i(column, 0), 4);
        // The half-voxel columns that are still exposed to the sky, as the bits of a lower slab.
        Shape exposedMask = lowerSlab;
        for (Vec3i cell = toVec3i(column, bounds.max.y - 1); exposedMask != 0 && cell.y >= bounds.min.y;
             --cell.y) {
            const Voxel voxel = sculptor.at(cell);
            const Shape hitMask = voxel.isAir() ? 0 : (voxel.shape | voxel.shape >> 2U) & exposedMask;
            exposedMask &= ~hitMask;
            const bool isGround = cell.y <= gradedColumn.lowestAirElevation();
            const double localSnowFraction =
                isGround && (gradedColumn.landUse == LandUse::Road || gradedColumn.isCratered)
                    ? snowFraction * 0.45
                    : snowFraction;
            const MaterialKind kind = sculptor.palette().getMaterialKind(voxel);
            const bool canHoldSnow = (kind == MaterialKind::Solid || kind == MaterialKind::Cutout) &&
                                     !(isGround && gradedColumn.landUse == LandUse::Interior);
            if (hitMask != 0 && canHoldSnow &&
                (localSnowFraction == 1 || snowNoise < mix(0.15, 0.92, localSnowFraction))) {
                sculptor.put(cell, district.snow.withShape(voxel.shape));
            }
        }
    });
}

} // namespace voxplan
