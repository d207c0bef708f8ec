#pragma once

#include "core/engine/store/VoxelStore.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// Maps a cell to the state that is displayed instead of its stored state.
using StateOverrides = std::map<Vec3i, StateId>;

/// Finds the voxels of biome dirt in `box` that an edit has exposed from above, and maps each to the biome's
/// top material.
StateOverrides computeSmartSurfaceOverrides(const World& world, const VoxelStore::Reader& reader,
                                            const Box& box);

} // namespace voxplan
