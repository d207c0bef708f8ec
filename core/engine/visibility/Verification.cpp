#include "core/engine/visibility/Verification.h"

#include "core/engine/mesh/Mesher.h"
#include "core/generator/base/Parallel.h"

#include <set>

namespace voxplan {

size_t countFalseCulls(const LoadedBox& voxels, const ChunkGrid& grid, const Visibility& visibility,
                       const Camera& camera, Vec2i imageSize) {
    constexpr double maxDistance = 1e9;
    const Palette& palette = voxels.world().palette();
    const Box loadedBounds{grid.bounds().min * chunkSize, grid.bounds().max * chunkSize};
    std::mutex mutex;
    std::set<Vec3i> falselyCulledChunks;
    parallelFor(static_cast<size_t>(imageSize.z), [&](size_t row) {
        const VoxelStore::Reader reader(voxels.store());
        for (int column = 0; column < imageSize.x; ++column) {
            const Ray ray = camera.createRay((2.0 * column + 1 - imageSize.x) / imageSize.z,
                                             (2.0 * static_cast<double>(row) + 1) / imageSize.z - 1);
            RayCaster caster(reader, palette, loadedBounds, ray, maxDistance);
            while (const std::optional<RayHit> hit = caster.findNextHit()) {
                const Voxel& voxel = palette.voxel(hit->state);
                const Vec3i frontVoxel =
                    voxel.shape == fullCubeShape
                        ? hit->cell + faceNormals[hit->face]
                        : (ray.at(hit->distance) + Vec3::fromVec3i(faceNormals[hit->face]) * 0.25).floored();
                // No face is meshed between two opaque voxels, or toward an unloaded chunk.
                if (hit->distance == 0 || !loadedBounds.contains(frontVoxel) ||
                    palette.isOpaque(palette.voxel(reader.at(frontVoxel)))) {
                    continue;
                }
                const Vec3i owningChunk =
                    floorDiv(palette.getMaterialKind(voxel) == MaterialKind::Plant ? hit->cell : frontVoxel,
                             chunkSize);
                if (grid.entries()[grid.bounds().indexOf(owningChunk)].triangleCount > 0 &&
                    visibility.getCullResult(owningChunk) != CullResult::Drawn) {
                    const std::scoped_lock lock(mutex);
                    falselyCulledChunks.insert(owningChunk);
                }
                if (palette.isOpaque(voxel)) {
                    break;
                }
            }
        }
    });
    return falselyCulledChunks.size();
}

} // namespace voxplan
