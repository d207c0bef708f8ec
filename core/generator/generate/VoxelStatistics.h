#pragma once

#include "core/generator/generate/World.h"

namespace voxplan {

/// Counts and hashes the voxels of a box. Chunks may be added in any order, from any thread.
class VoxelStatistics {
public:
    VoxelStatistics(const Palette& palette, const Box& box);

    /// Call once for each chunk that intersects the box.
    void addChunk(Vec3i position, const Chunk& chunk);

    /// Returns voxel counts by material name. Omits absent materials, except air.
    std::map<std::string, int64_t> getMaterialCounts() const;

    /// Returns a hash of each voxel's material name, shape, decal and tint, in a fixed order, as 16 hex
    /// digits.
    std::string formatFingerprint() const;

private:
    uint64_t hashState(StateId state) const;

    const Palette& m_palette;
    Box m_box;
    Box m_chunks;
    std::vector<RandomKey> m_nameKeys;
    std::vector<uint64_t> m_chunkHashes;
    std::mutex m_countsMutex;
    std::vector<int64_t> m_counts;
};

/// Generates and hashes `box` without storing its voxels.
std::string computeFingerprint(const World& world, const Box& box, Progress& progress);
std::string computeFingerprint(const World& world, const Box& box);

} // namespace voxplan
