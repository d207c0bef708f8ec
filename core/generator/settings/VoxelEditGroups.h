#pragma once

#include "core/generator/settings/VoxelEdits.h"

#include <map>

namespace voxplan {

/// Partitions voxel edits into groups that move as a unit, such as a tunnel or a manually built house. Edits
/// are in the same group if their 8³ bricks are adjacent, directly or through other edited bricks.
class VoxelEditGroups {
public:
    explicit VoxelEditGroups(VoxelEdits edits);

    size_t size() const { return m_bounds.size(); }
    /// The tight bounds of a group's voxels.
    const Box& bounds(size_t group) const { return m_bounds[group]; }

    using Visitor = std::function<void(size_t group, Vec3i cell, const VoxelEdit& edit)>;
    void forEachVoxel(const Visitor& visitor) const;

    /// Returns the edits with each group translated by its entry of `offsets`. A moved voxel replaces any
    /// edit at its destination. Throws an Error if the result exceeds a document's limits.
    VoxelEdits translateGroups(std::span<const Vec3i> offsets) const;

private:
    void forEachVoxelInChunk(const ChunkEdits& chunk, const Visitor& visitor) const;

    VoxelEdits m_edits;
    std::map<Vec3i, size_t> m_groupByBrick;
    std::vector<Box> m_bounds;
};

} // namespace voxplan
