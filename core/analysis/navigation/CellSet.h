#pragma once

#include "core/generator/base/Chunk.h"

#include <bitset>
#include <map>

namespace voxplan {

/// A sparse set of voxel positions, for flood fills.
class CellSet {
public:
    /// Returns true if `cell` was not already in the set.
    bool insert(Vec3i cell) {
        auto bit = getChunkBits(cell)[getBitIndex(cell)];
        const bool isNew = !bit;
        bit = true;
        return isNew;
    }

    bool contains(Vec3i cell) { return getChunkBits(cell)[getBitIndex(cell)]; }

private:
    using ChunkBits = std::bitset<chunkExtent.volume()>;

    static size_t getBitIndex(Vec3i cell) {
        return chunkExtent.indexOf(
            {cell.x & (chunkSize - 1), cell.y & (chunkSize - 1), cell.z & (chunkSize - 1)});
    }

    ChunkBits& getChunkBits(Vec3i cell) {
        if (const Vec3i chunk = floorDiv(cell, chunkSize);
            m_cachedBits == nullptr || chunk != m_cachedChunk) {
            m_cachedBits = &m_chunks[chunk];
            m_cachedChunk = chunk;
        }
        return *m_cachedBits;
    }

    std::map<Vec3i, ChunkBits> m_chunks;
    ChunkBits* m_cachedBits = nullptr;
    Vec3i m_cachedChunk;
};

} // namespace voxplan
