#pragma once

#include "core/generator/base/Chunk.h"
#include "core/generator/terrain/ColumnLattice.h"
#include "core/generator/terrain/NodeTypes.h"

namespace voxplan {

// SIMD kernels that expand lattice values or column values to the voxels of a brick.

/// The lattice columns of one chunk, including those on its maximum X and Z sides.
inline constexpr Rect chunkLattice{{}, {chunkSize / latticeSpacing + 1, chunkSize / latticeSpacing + 1}};
/// Noise values on `chunkLattice`, stored layer by layer.
inline constexpr size_t chunkLayerCount = chunkLattice.width();
inline constexpr size_t chunkLayerStride = getPaddedCount(chunkLattice.area());
using ChunkNoise = std::array<float, chunkLayerCount * chunkLayerStride>;

/// One bit for each voxel of a brick, in the order of `forEach`.
using BrickBits = std::array<uint8_t, brickVolume / 8>;

std::array<Bounds, bricksPerChunk> computeBrickBounds(const ChunkNoise& noise);
/// `brick` is the brick's minimum corner, relative to the chunk.
void interpolateBrick(const ChunkNoise& noise, Vec3i brick, float* voxels);
/// Copies each value in `columns` to every voxel of that column.
void extrudeColumns(const float* columns, float* voxels);
BrickBits computePositiveMask(const float* voxels);

} // namespace voxplan
