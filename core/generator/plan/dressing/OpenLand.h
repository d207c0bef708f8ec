#pragma once

#include "core/generator/plan/WorldPlan.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// A candidate placement of a prop on dry, unused terrain.
struct PropPlacement {
    Prop prop;
    /// Terrain heights under the prop and under the margin needed to level it.
    Raster<float> naturalHeights;
};

/// The slow part of placement. It modifies nothing, so calls may run in parallel.
std::optional<PropPlacement> findPropPlacement(const Prop& prop, const Terrain& terrain,
                                               const WorldPlan& plan);

/// Adds the prop to `plan` and reserves its columns if they are unused, dry and flat enough. The ground is
/// leveled, except under rocks and brush.
bool tryApplyPlacement(const PropPlacement& placement, WorldPlan& plan);

/// Returns the water depth of `oasis` at `column`, in voxels. It is 0 on the bank.
int computePoolDepth(const Prop& oasis, Vec2i column);

} // namespace voxplan
