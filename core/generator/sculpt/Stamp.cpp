#include "core/generator/sculpt/Stamp.h"

namespace voxplan {

void Stamp::blitToChunk(Chunk& chunk, Vec3i chunkPosition, const Palette& palette) const {
    const Vec3i origin = chunkPosition * chunkSize;
    const Box overlap = bounds.translated(Vec3i{} - origin).intersected(chunkExtent);
    forEach(overlap.toGridCoordinates(brickSize), [&](Vec3i brickPosition) {
        const Box brickOverlap = brickExtent.translated(brickPosition * brickSize).intersected(overlap);
        const size_t brickIndex = Chunk::getBrickIndex(brickOverlap.min);
        for (int x = brickOverlap.min.x; x < brickOverlap.max.x; ++x) {
            for (int y = brickOverlap.min.y; y < brickOverlap.max.y; ++y) {
                const Vec3i rowStart{x, y, brickOverlap.min.z};
                const std::span row(&states[bounds.indexOf(origin + rowStart)],
                                    static_cast<size_t>(brickOverlap.size().z));
                const StateId uniformState =
                    chunk.isMixed(brickIndex) ? unknownState : chunk.uniformState(brickIndex);
                if (std::ranges::all_of(
                        row, [&](StateId state) { return state == unknownState || state == uniformState; })) {
                    continue;
                }
                StateId* voxels = &chunk.editBrick(brickIndex)[Chunk::getIndexInBrick(rowStart)];
                for (size_t z = 0; z < row.size(); ++z) {
                    const StateId newState = row[z] == unknownState ? voxels[z] : row[z];
                    const bool isPartial = palette.voxel(row[z]).shape != fullCubeShape;
                    voxels[z] =
                        isPartial && voxels[z] != air ? palette.overlayStates(voxels[z], row[z]) : newState;
                }
            }
        }
    });
}

} // namespace voxplan
