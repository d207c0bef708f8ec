#pragma once

#include "core/generator/base/Error.h"
#include "core/generator/generate/AreaSampling.h"

#include <QImage>

#include <cstring>

namespace voxplan {

inline void checkMapSize(const Rect& grid) {
    constexpr int maxSideLength = 16384;
    if (grid.longSide() > maxSideLength) {
        throw BoxLimitError("a map can be at most {} pixels a side, and this one would be {} × {}.",
                            maxSideLength, grid.width(), grid.depth());
    }
}

/// `computePixel(samples, index, eastStride, gridCell)` returns a pixel in `format`. `samples` also covers
/// the grid cells within `border` of `gridCell`: the south neighbor is at `index + 1`, and the east neighbor
/// at `index + eastStride`.
template <typename ComputePixel>
QImage drawMap(const World& world, const Rect& grid, int spacing, int border, QImage::Format format,
               Progress& progress, ComputePixel&& computePixel) {
    checkMapSize(grid);
    QImage image(grid.width(), grid.depth(), format);
    uchar* bits = image.bits();
    const qsizetype stride = image.bytesPerLine();
    sampleInBlocks(world.gradedTerrain(), {grid, spacing, border}, progress,
                   [&](const Rect& block, const GradedColumnSamples& samples) {
                       const Rect sampledRect = block.expanded(border);
                       forEach(block, [&](Vec2i gridCell) {
                           const auto pixel =
                               computePixel(samples, sampledRect.indexOf(gridCell),
                                            static_cast<size_t>(sampledRect.depth()), gridCell);
                           const Vec2i position = gridCell - grid.min;
                           std::memcpy(bits + position.z * stride + position.x * qsizetype{sizeof(pixel)},
                                       &pixel, sizeof(pixel));
                       });
                   });
    return image;
}

/// Returns the slope at `index` toward the northwest, as rise over run. Graded ground has integer heights,
/// which would shade as stripes, so its slope is 0.
inline double computeSlopeTowardLight(const GradedColumnSamples& samples, size_t index, size_t eastStride,
                                      int spacing) {
    const std::vector<float>& height = samples.natural.height;
    return samples.landUse[index] > LandUse::Pad ? 0
                                                 : (height[index + eastStride] - height[index - eastStride] +
                                                    height[index + 1] - height[index - 1]) /
                                                       (2.0 * spacing);
}

} // namespace voxplan
