#pragma once

#include "core/generator/sculpt/Palette.h"

namespace voxplan {

/// A voxelized structure, in world coordinates. Air carves, and `unknownState` leaves the target voxel
/// unchanged.
struct Stamp {
    Box bounds;
    /// In the iteration order of `forEach(bounds)`.
    std::vector<StateId> states;

    size_t byteCount() const { return sizeof(Stamp) + states.size() * sizeof(StateId); }
    void blitToChunk(Chunk& chunk, Vec3i chunkPosition, const Palette& palette) const;
};

} // namespace voxplan
