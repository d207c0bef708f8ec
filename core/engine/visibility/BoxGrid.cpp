#include "core/engine/visibility/BoxGrid.h"

#include "core/engine/mesh/Mesher.h"
#include "core/generator/base/Parallel.h"
#include "core/generator/generate/AreaSampling.h"

namespace voxplan {

Box computeCullingBox(const Camera& camera, const World& world) {
    constexpr Vec2i halfExtent{256, 256};
    constexpr int undergroundMargin = 96;
    constexpr int maxHeightAboveEye = 1024;
    const Vec3i eye = camera.position.floored();
    const Rect area{eye.column() - halfExtent, eye.column() + halfExtent};
    const HeightRange surfaceHeights = computeSurfaceRange(world, area);
    const int bottom = std::min(surfaceHeights.min, eye.y) - undergroundMargin;
    return Box::fromFootprint(area, bottom, std::min(surfaceHeights.max, eye.y + maxHeightAboveEye));
}

ChunkGrid buildChunkGrid(const LoadedBox& voxels, Progress& progress) {
    const Box chunkBounds = voxels.box().toGridCoordinates(chunkSize);
    std::vector<ChunkGrid::PositionedEntry> chunkEntries(static_cast<size_t>(chunkBounds.volume()));
    parallelFor(static_cast<size_t>(chunkBounds.footprint().area()), progress, [&](size_t tileIndex) {
        Mesher mesher(voxels.world().palette());
        for (int y = chunkBounds.min.y; y < chunkBounds.max.y; ++y) {
            const Vec3i chunk = toVec3i(chunkBounds.footprint().pointAt(tileIndex), y);
            const size_t triangleCount = mesher.meshChunk(voxels.store(), chunk).triangleCount();
            chunkEntries[chunkBounds.indexOf(chunk)] = {
                chunk, {Connectivity::create(mesher.neighborhood()), triangleCount}};
        }
    });
    ChunkGrid grid;
    grid.update({}, chunkEntries);
    return grid;
}

} // namespace voxplan
