#pragma once

#include "core/generator/sculpt/Palette.h"

#include <memory>
#include <shared_mutex>

namespace voxplan {

/// Stores the generated voxels in an OpenVDB tree with one node per chunk. A voxel that is not loaded reads
/// as `unknownState`, never as air. Thread-safe.
class VoxelStore {
public:
    /// An aligned cube of voxels: either one brick, or a cube with a uniform state.
    struct Region {
        /// Null if the region is uniform.
        const StateId* voxels = nullptr;
        StateId state = unknownState;
        int size = brickSize;

        StateId at(Vec3i cell) const {
            return voxels == nullptr ? state : voxels[Chunk::getIndexInBrick(cell)];
        }
    };

    /// Holds a shared lock that blocks insertion and eviction, so it must be short-lived. Use each Reader on
    /// one thread only.
    class Reader {
    public:
        explicit Reader(const VoxelStore& store) : m_store(store), m_lock(store.m_mutex) {}

        Region findRegion(Vec3i cell) const;
        StateId at(Vec3i cell) const { return findRegion(cell).at(cell); }
        void readChunk(Vec3i chunkPosition, Chunk& chunk) const;
        /// Writes `states` in the iteration order of `forEach(box)`.
        void copyBox(const Box& box, std::span<StateId> states) const;

    private:
        const VoxelStore& m_store;
        std::shared_lock<std::shared_mutex> m_lock;
        mutable const void* m_cachedBranch = nullptr;
        mutable Vec3i m_cachedBranchOrigin;
    };

    VoxelStore();
    ~VoxelStore();

    /// Replaces the chunk at `chunkPosition`. The node is built on the calling thread, and the lock is held
    /// only to attach it.
    void insert(Vec3i chunkPosition, const Chunk& chunk);
    void evict(Vec3i chunkPosition);

    size_t byteCount() const;

private:
    struct Grid;

    std::unique_ptr<Grid> m_grid;
    mutable std::shared_mutex m_mutex;
};

} // namespace voxplan
