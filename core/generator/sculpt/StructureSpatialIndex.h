#pragma once

#include "core/generator/base/Random.h"
#include "core/generator/sculpt/Structure.h"

namespace voxplan {

/// A spatial hash that finds the structures that overlap a chunk in constant time.
class StructureSpatialIndex {
public:
    explicit StructureSpatialIndex(std::span<const Structure> structures);

    /// Returns the indices of the structures that overlap `chunk`, in ascending order.
    std::span<const size_t> findOverlapping(Vec3i chunk) const;

    /// Unordered pairs of a chunk position and the indices of the structures that overlap the chunk.
    const auto& entries() const { return m_indicesByChunk; }

private:
    std::unordered_map<Vec3i, std::vector<size_t>, Vec3iHash> m_indicesByChunk;
};

} // namespace voxplan
