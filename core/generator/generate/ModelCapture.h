#pragma once

#include "core/generator/generate/World.h"

namespace voxplan {

/// Returns the voxels of `box` as a model, anchored at the center of its lowest layer. If `includeGround` is
/// false, captures only voxels that stand on the terrain or were placed manually, and the exact bounds of a
/// scattered tree capture that tree alone. Throws an Error if `box` is too large or contains no such voxels.
VoxelModel captureModel(const World& world, const Box& box, bool includeGround, std::string name);

/// Returns one variant of the procedural `tree` as a voxel model.
VoxelModel voxelizeTreeModel(const TreeModel& tree, const std::vector<Material>& materials);

} // namespace voxplan
