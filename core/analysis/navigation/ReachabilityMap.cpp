#include "core/analysis/navigation/ReachabilityMap.h"

#include "core/analysis/navigation/WalkabilityRules.h"
#include "core/generator/generate/AreaSampling.h"

#include <bit>

namespace voxplan {

ReachabilityMap::ReachabilityMap(const StructureVoxels& voxels, Vec2i start, const Rect& area) {
    const VoxelStore::Reader reader(voxels.store());
    const WalkabilityRules walkability(reader, voxels.world().palette());
    std::vector<Vec3i> pendingCells;
    const auto enqueueCell = [&](Vec3i cell) {
        if (area.contains(cell.column()) && !m_reachableCells.contains(cell)) {
            m_reachableCells.insert(cell);
            pendingCells.push_back(cell);
        }
    };
    const GradedColumn gradedColumn = voxels.world().plan().grading.at(start);
    if (const Vec3i startPosition =
            toVec3i(start, gradedColumn.isGraded() ? gradedColumn.lowestAirElevation()
                                                   : findStandingElevation(voxels.world(), start));
        walkability.canStand(startPosition)) {
        enqueueCell(startPosition);
    }
    while (!pendingCells.empty()) {
        const Vec3i from = pendingCells.back();
        pendingCells.pop_back();
        for (const Vec2i direction : compassDirections) {
            if (const std::optional<Vec3i> to = walkability.tryStep(from, direction)) {
                enqueueCell(*to);
            }
        }
    }
}

bool ReachabilityMap::isAnyReachable(const Rect& area, int elevation) {
    bool result = false;
    forEach(area, [&](Vec2i column) { result = result || isReachable(toVec3i(column, elevation)); });
    return result;
}

} // namespace voxplan
