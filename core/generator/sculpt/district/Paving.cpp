#include "core/generator/sculpt/district/DistrictStructures.h"
#include "core/generator/sculpt/tools/DamagePass.h"

namespace voxplan {
namespace {

bool isPavedByDistrict(GradedColumn gradedColumn, size_t districtIndex) {
    return gradedColumn.landUse >= LandUse::Yard && gradedColumn.districtIndex == districtIndex;
}

Voxel selectPavingVoxel(const DistrictContext& districtContext, GradedColumn gradedColumn, Vec2i column) {
    const double wear = sampleBlockNoise(districtContext.plan.key("wear"), toVec3i(column, 0), 5);
    if (gradedColumn.isCratered) {
        return wear > 0.45 ? districtContext.materials.rubble : districtContext.yard;
    }
    switch (gradedColumn.landUse) {
    case LandUse::Road: return wear > 0.76 ? districtContext.yard : districtContext.road;
    case LandUse::Alley: return districtContext.alley;
    case LandUse::Square: {
        // A grid of darker stone lines, 6 voxels apart, covers the market square.
        const Vec2i offset = column - districtContext.plan.marketCenter;
        return offset.x % 6 == 3 || offset.x % 6 == -3 || offset.z % 6 == 3 || offset.z % 6 == -3
                   ? districtContext.alley
                   : districtContext.pavement;
    }
    case LandUse::Pavement: return districtContext.pavement;
    case LandUse::Garden: return wear > 0.68 ? districtContext.yard : districtContext.garden;
    default: return districtContext.yard;
    }
}

} // namespace

Box computePavingBounds(const Grading& grading, size_t districtIndex, Vec2i tile) {
    int minSurface = maxWorldCoordinate;
    int maxSurface = -maxWorldCoordinate;
    if (const Grading::Tile* gradedColumns = grading.findTile(tile)) {
        for (const GradedColumn& gradedColumn : *gradedColumns) {
            minSurface = std::min<int>(minSurface, isPavedByDistrict(gradedColumn, districtIndex)
                                                       ? gradedColumn.surfaceHalfVoxels
                                                       : maxWorldCoordinate);
            maxSurface = std::max<int>(maxSurface, isPavedByDistrict(gradedColumn, districtIndex)
                                                       ? gradedColumn.surfaceHalfVoxels
                                                       : -maxWorldCoordinate);
        }
    }
    return Box::fromFootprint(getTileRect(tile), floorDiv(minSurface, 2) - 1, floorDiv(maxSurface, 2) + 1);
}

void sculptPaving(Sculptor& sculptor, const DistrictContext& districtContext, size_t districtIndex) {
    const Frontline& frontline = districtContext.plan.frontline;
    const Rect tile = sculptor.bounds().footprint();
    const bool isNearFrontline =
        frontline.severity > 0 && computeDistanceToPolyline(frontline.line, Vec2::fromVec2i(tile.center())) <
                                      frontline.width * 1.2 + chunkSize;
    forEach(tile, [&](Vec2i column) {
        const GradedColumn gradedColumn = sculptor.getGradedColumn(column);
        if (!isPavedByDistrict(gradedColumn, districtIndex)) {
            return;
        }
        const double damage =
            isNearFrontline && !isBuiltOn(gradedColumn.landUse) ? frontline.computeDamageAt(column) : 0;
        const double sootIntensity =
            damage * (sampleBlockNoise(frontline.key, toVec3i(column, 0), 4) * 1.1 - 0.05) +
            (gradedColumn.isCratered ? 0.3 : 0);
        const bool isBurned = gradedColumn.landUse == LandUse::Garden && damage > 0.4;
        const Voxel surface = applySoot(isBurned ? districtContext.yard
                                                 : selectPavingVoxel(districtContext, gradedColumn, column),
                                        sootIntensity);
        sculptor.put(toVec3i(column, gradedColumn.groundElevation()), surface);
        if (gradedColumn.surfaceHalfVoxels % 2 != 0) {
            sculptor.put(toVec3i(column, gradedColumn.groundElevation() + 1), surface.withShape(lowerSlab));
        }
    });
}

} // namespace voxplan
