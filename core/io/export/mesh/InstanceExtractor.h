#pragma once

#include "core/io/export/ExportVoxels.h"

#include <memory>
#include <unordered_map>

namespace voxplan {

/// A tree or a structure.
struct ExportObject {
    /// Unset for a tree.
    std::optional<size_t> structureIndex;
    PlacedTree tree;
    Box bounds;
    /// If the object is complete, small and unmodified, these are its voxels relative to `bounds.min`, and
    /// they have been removed from the store. Otherwise empty.
    SparseVoxelList instanceVoxels;
};

/// Assigns each voxel of an area to its owning object, and extracts the trees and props that can be separate
/// mesh instances.
class InstanceExtractor {
public:
    /// Maximum width of an extracted instance. A store that extends this far beyond an area contains every
    /// instance that intersects the area.
    static constexpr int maxInstanceWidth = chunkSize - 2;

    /// `store` must contain `area`.
    InstanceExtractor(const World& world, const ExportSettings& settings, const Box& area, VoxelStore& store);

    const std::vector<ExportObject>& objects() const { return m_objects; }
    /// Returns null for terrain and paving.
    const ExportObject* findOwner(Vec3i cell) const;

private:
    using OwnerIds = std::array<uint32_t, chunkExtent.volume()>;

    void collectObjects(const ExportSettings& settings);
    /// Calls `visit(cell, state)` for each voxel in `area` that `object` fills or clears.
    template <typename Visit>
    void forEachObjectVoxel(const ExportObject& object, const Box& area, Visit&& visit) const;
    void assignOwners(Vec3i chunk, const VoxelStore& store);
    void tryExtractInstance(ExportObject& object, const VoxelStore& store) const;
    void removeInstanceVoxels(Vec3i chunk, VoxelStore& store) const;

    const World& m_world;
    Box m_area;
    Box m_chunks;
    std::vector<ExportObject> m_objects;
    /// Per chunk: the indices of the objects that intersect it, and for each voxel the index of its owner
    /// plus 1.
    std::vector<std::vector<uint32_t>> m_objectIndicesByChunk;
    std::vector<std::unique_ptr<OwnerIds>> m_owners;
};

} // namespace voxplan
