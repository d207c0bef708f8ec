#include "core/engine/store/LoadedBox.h"

#include "core/generator/base/Error.h"
#include "core/generator/base/Parallel.h"

namespace voxplan {

void validateBox(const Box& box, int64_t maxVolume) {
    if (box.empty()) {
        throw Error("the box size is {} × {} × {}; each side must be at least 1 voxel.",
                    box.max.x - box.min.x, box.max.y - box.min.y, box.max.z - box.min.z);
    }
    if (box.intersected(Box::fromCenterAndRadius({}, 2 * maxWorldCoordinate)) != box) {
        throw Error(
            "the box extends from ({}, {}, {}) to ({}, {}, {}); it must lie within {} voxels of the origin.",
            box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z, 2 * maxWorldCoordinate);
    }
    // Generation works on whole chunks, so the limit applies to the chunk-aligned volume.
    const Box chunkRange = box.toGridCoordinates(chunkSize);
    if (chunkRange.volume() > maxVolume / chunkExtent.volume()) {
        const Vec3i size = box.size();
        throw BoxLimitError(
            "a box of {} × {} × {} is too large: the maximum chunk-aligned volume is {} voxels.", size.x,
            size.y, size.z, maxVolume);
    }
}

LoadedBox::LoadedBox(const World& world, const Box& box, Progress& progress) : m_world(world), m_box(box) {
    validateBox(box, maxVolume);
    world.generate(box, progress,
                   [&](Vec3i chunkPosition, const Chunk& chunk) { m_store.insert(chunkPosition, chunk); });
}

void LoadedBox::accumulateStatistics(VoxelStatistics& statistics, Progress& progress) const {
    const Box chunkRange = m_box.toGridCoordinates(chunkSize);
    parallelFor(static_cast<size_t>(chunkRange.footprint().area()), progress, [&](size_t tileIndex) {
        thread_local const auto chunk = std::make_unique<Chunk>();
        const VoxelStore::Reader reader(m_store);
        for (int y = chunkRange.min.y; y < chunkRange.max.y; ++y) {
            const Vec3i chunkPosition = toVec3i(chunkRange.footprint().pointAt(tileIndex), y);
            reader.readChunk(chunkPosition, *chunk);
            statistics.addChunk(chunkPosition, *chunk);
        }
    });
}

} // namespace voxplan
