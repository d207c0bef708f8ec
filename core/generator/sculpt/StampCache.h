#pragma once

#include "core/generator/sculpt/StructureSpatialIndex.h"

#include <deque>
#include <memory>

namespace voxplan {

/// Sculpts each structure of a world on first use and caches its stamp. Thread-safe.
class StampCache {
public:
    /// The margin of graded ground that a structure can read around its footprint, in voxels.
    static constexpr int groundMargin = 3;
    /// Above this size, the oldest stamps are evicted.
    static constexpr size_t maxCacheBytes = size_t{48} << 20U;

    /// Where `structures` overlap, the one with the higher index takes precedence.
    StampCache(const Palette& palette, const Grading& grading, std::vector<Structure> structures);

    /// The union of the bounds of all structures.
    const Box& bounds() const { return m_bounds; }
    std::span<const Structure> structures() const { return m_structures; }
    const StructureSpatialIndex& spatialIndex() const { return m_spatialIndex; }

    size_t cachedBytes() const;

    std::shared_ptr<const Stamp> getOrCreateStamp(size_t structureIndex) const;
    void blitToChunk(Chunk& chunk, Vec3i chunkPosition) const;

    /// Returns the last structure that fills or carves `cell`, or null.
    const Structure* findOwner(Vec3i cell) const;

private:
    struct Slot {
        std::mutex sculptMutex;
        std::weak_ptr<const Stamp> stamp;
    };

    const Palette& m_palette;
    const Grading& m_grading;
    std::vector<Structure> m_structures;
    StructureSpatialIndex m_spatialIndex;
    Box m_bounds;
    mutable std::vector<Slot> m_slots;
    mutable std::mutex m_cacheMutex;
    mutable std::deque<std::shared_ptr<const Stamp>> m_cache;
    mutable size_t m_cachedBytes = 0;
};

} // namespace voxplan
