#pragma once

#include "core/generator/generate/TileColumnCache.h"

namespace voxplan {

/// The single-voxel plants of one tile. Per-thread scratch storage.
class Plants {
public:
    void moveToTile(const GradedTerrain& terrain, const TileColumnCache& tile, RandomKey key);

    /// `chunk` must contain only terrain.
    void addToChunk(const GradedTerrain& terrain, Vec3i position, Chunk& chunk) const;

private:
    struct Plant {
        Vec3i cell;
        StateId state;
    };

    std::vector<float> m_randomValues;
    std::vector<Plant> m_plants;
};

} // namespace voxplan
