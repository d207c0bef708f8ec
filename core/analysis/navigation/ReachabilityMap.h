#pragma once

#include "core/analysis/navigation/CellSet.h"
#include "core/analysis/navigation/StructureVoxels.h"

namespace voxplan {

/// The positions in `area` that a character two voxels tall can reach from the ground at `start` by
/// reversible steps.
class ReachabilityMap {
public:
    ReachabilityMap(const StructureVoxels& voxels, Vec2i start, const Rect& area);

    /// Returns whether `cell` is a reachable standing position.
    bool isReachable(Vec3i cell) { return m_reachableCells.contains(cell); }
    bool isAnyReachable(const Rect& area, int elevation);

private:
    CellSet m_reachableCells;
};

} // namespace voxplan
