#include "core/generator/terrain/BrickSampling.h"

#include "core/generator/terrain/NodeBounds.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/generator/terrain/BrickSampling.cpp"
#include <hwy/foreach_target.h>

#include "core/generator/base/Simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxplan::HWY_NAMESPACE {
namespace {

constexpr size_t rowLength = brickSize;
constexpr size_t spacing = latticeSpacing;
constexpr size_t pointsPerBrickSide = rowLength / spacing + 1;
constexpr size_t bricksPerRow = chunkSize / rowLength;
constexpr hn::CappedTag<float, rowLength> rowTag;
constexpr size_t rowLanes = hn::MaxLanes(rowTag);
using Row = hn::Vec<decltype(rowTag)>;

HWY_INLINE Row lerpRows(Row from, Row to, size_t step) {
    return from + (to - from) * hn::Set(rowTag, static_cast<float>(step) / spacing);
}

/// Reduces one axis: writes the element-wise minimum or maximum of each brick's three runs of `Length`
/// values.
template <size_t Length, bool IsMax>
HWY_INLINE void reduceRuns(const float* HWY_RESTRICT runs, float* HWY_RESTRICT out) {
    for (size_t brick = 0; brick < bricksPerRow; ++brick) {
        const float* first = runs + brick * (pointsPerBrickSide - 1) * Length;
        for (size_t i = 0; i < Length; ++i) {
            const float a = first[i];
            const float b = first[Length + i];
            const float c = first[2 * Length + i];
            out[brick * Length + i] = IsMax ? std::max(std::max(a, b), c) : std::min(std::min(a, b), c);
        }
    }
}

template <bool IsMax>
HWY_INLINE void computeBrickExtrema(const float* noise, float* extrema) {
    float reducedY[bricksPerRow * chunkLayerStride];
    float reducedX[bricksPerRow * chunkLayerCount];
    reduceRuns<chunkLayerStride, IsMax>(noise, reducedY);
    for (size_t y = 0; y < bricksPerRow; ++y) {
        reduceRuns<chunkLayerCount, IsMax>(reducedY + y * chunkLayerStride, reducedX);
        for (size_t x = 0; x < bricksPerRow; ++x) {
            reduceRuns<1, IsMax>(reducedX + x * chunkLayerCount,
                                 extrema + (x * bricksPerRow + y) * bricksPerRow);
        }
    }
}

void computeExtremaKernel(const float* noise, float* minima, float* maxima) {
    computeBrickExtrema<false>(noise, minima);
    computeBrickExtrema<true>(noise, maxima);
}

void interpolateBrickKernel(const float* HWY_RESTRICT corner, float* HWY_RESTRICT voxels) {
    constexpr float fractions[rowLength] = {0, 0.25, 0.5, 0.75, 0, 0.25, 0.5, 0.75};
    for (size_t z = 0; z < rowLength; z += rowLanes) {
        const auto isInFirstCell = hn::FirstN(rowTag, z < spacing ? spacing - z : 0);
        Row rows[pointsPerBrickSide][pointsPerBrickSide];
        for (size_t y = 0; y < pointsPerBrickSide; ++y) {
            for (size_t x = 0; x < pointsPerBrickSide; ++x) {
                const float* points = corner + y * chunkLayerStride + x * chunkLayerCount;
                const Row midpoint = hn::Set(rowTag, points[1]);
                const Row from = hn::IfThenElse(isInFirstCell, hn::Set(rowTag, points[0]), midpoint);
                const Row to = hn::IfThenElse(isInFirstCell, midpoint, hn::Set(rowTag, points[2]));
                rows[y][x] = from + (to - from) * hn::LoadU(rowTag, fractions + z);
            }
        }
        for (size_t x = 0; x < rowLength; ++x) {
            Row layers[pointsPerBrickSide];
            for (size_t y = 0; y < pointsPerBrickSide; ++y) {
                layers[y] = lerpRows(rows[y][x / spacing], rows[y][x / spacing + 1], x % spacing);
            }
            for (size_t y = 0; y < rowLength; ++y) {
                hn::StoreU(lerpRows(layers[y / spacing], layers[y / spacing + 1], y % spacing), rowTag,
                           voxels + (x * rowLength + y) * rowLength + z);
            }
        }
    }
}

void extrudeColumnsKernel(const float* HWY_RESTRICT columns, float* HWY_RESTRICT voxels) {
    for (size_t column = 0; column < rowLength * rowLength; column += rowLanes) {
        const Row values = hn::LoadU(rowTag, columns + column);
        for (size_t y = 0; y < rowLength; ++y) {
            hn::StoreU(values, rowTag,
                       voxels + (column / rowLength * rowLength + y) * rowLength + column % rowLength);
        }
    }
}

void computePositiveMaskKernel(const float* HWY_RESTRICT voxels, uint8_t* HWY_RESTRICT rows) {
    for (size_t first = 0; first < brickVolume; first += rowLength) {
        unsigned positiveBits = 0;
        for (size_t z = 0; z < rowLength; z += rowLanes) {
            uint8_t maskBytes[8];
            hn::StoreMaskBits(rowTag, hn::LoadU(rowTag, voxels + first + z) > hn::Zero(rowTag), maskBytes);
            positiveBits |= unsigned{maskBytes[0]} << z;
        }
        rows[first / rowLength] = static_cast<uint8_t>(positiveBits);
    }
}

} // namespace
} // namespace voxplan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxplan {

HWY_EXPORT(computeExtremaKernel);
HWY_EXPORT(interpolateBrickKernel);
HWY_EXPORT(extrudeColumnsKernel);
HWY_EXPORT(computePositiveMaskKernel);

std::array<Bounds, bricksPerChunk> computeBrickBounds(const ChunkNoise& noise) {
    std::array<float, bricksPerChunk> minima{};
    std::array<float, bricksPerChunk> maxima{};
    HWY_DYNAMIC_DISPATCH(computeExtremaKernel)(noise.data(), minima.data(), maxima.data());
    std::array<Bounds, bricksPerChunk> bounds;
    for (size_t brick = 0; brick < bricksPerChunk; ++brick) {
        bounds[brick] = bound::padded({minima[brick], maxima[brick]});
    }
    return bounds;
}

void interpolateBrick(const ChunkNoise& noise, Vec3i brick, float* voxels) {
    const Vec3i point = floorDiv(brick, latticeSpacing);
    const size_t corner =
        static_cast<size_t>(point.y) * chunkLayerStride + chunkLattice.indexOf(point.column());
    HWY_DYNAMIC_DISPATCH(interpolateBrickKernel)(&noise[corner], voxels);
}

void extrudeColumns(const float* columns, float* voxels) {
    HWY_DYNAMIC_DISPATCH(extrudeColumnsKernel)(columns, voxels);
}

BrickBits computePositiveMask(const float* voxels) {
    BrickBits bits{};
    HWY_DYNAMIC_DISPATCH(computePositiveMaskKernel)(voxels, bits.data());
    return bits;
}

} // namespace voxplan
#endif
