#include "core/analysis/navigation/StructureVoxels.h"

#include "core/generator/base/Parallel.h"

namespace voxplan {

StructureVoxels::StructureVoxels(const World& world, Progress& progress) : m_world(world) {
    // Includes the headroom for walking and the ground under the structure.
    constexpr int margin = 4;
    std::map<Vec2i, HeightRange> chunkRangesByTile;
    for (const Structure& structure : world.stampCache().structures()) {
        const Box chunkBounds = structure.bounds.expanded(margin).toGridCoordinates(chunkSize);
        forEach(chunkBounds.footprint(), [&](Vec2i tile) {
            HeightRange& range =
                chunkRangesByTile.try_emplace(tile, HeightRange{chunkBounds.min.y, chunkBounds.max.y})
                    .first->second;
            range = {std::min(range.min, chunkBounds.min.y), std::max(range.max, chunkBounds.max.y)};
        });
    }
    const std::vector tiles(chunkRangesByTile.begin(), chunkRangesByTile.end());
    parallelFor(tiles.size(), progress, [&](size_t index) {
        world.generate(tiles[index].first, tiles[index].second,
                       [&](Vec3i position, const Chunk& chunk) { m_store.insert(position, chunk); });
    });
}

} // namespace voxplan
