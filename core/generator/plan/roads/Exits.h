#pragma once

#include "core/generator/plan/WorldPlan.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// The path out of a gate, before it is assigned to an approach or a highway.
struct Exit {
    size_t districtIndex = 0;
    const Gate* gate = nullptr;
    /// From `Gate::roadStart` to open terrain.
    std::vector<Vec2> path;
    bool crossesWater = false;
    /// True if the path ends at water that it does not cross.
    bool isBlocked = false;
    /// The surface elevation at the far end, in half voxels. Unset until a road is built on the path.
    std::optional<int> builtEndSurface;
    int highwayCount = 0;
};

/// Returns a straight exit or, if `canCrossWater`, one over the shortest crossing of a river ahead.
Exit computeGateExit(const Gate& gate, size_t districtIndex, bool canCrossWater, const Terrain& terrain);

} // namespace voxplan
