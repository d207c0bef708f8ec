#pragma once

#include "core/generator/base/Chunk.h"

namespace voxplan {

/// A rectangle perpendicular to one axis, relative to the chunk origin. `plane` is its coordinate on that
/// axis.
struct ChunkRectangle {
    uint8_t plane = 0;
    /// U and V are the next two axes in the cyclic order X, Y, Z.
    uint8_t minU = 0;
    uint8_t minV = 0;
    uint8_t maxU = chunkSize;
    uint8_t maxV = chunkSize;

    static constexpr ChunkRectangle fromChunkFace(size_t face) {
        return {static_cast<uint8_t>(face % 2 * chunkSize)};
    }

    constexpr bool empty() const { return minU >= maxU || minV >= maxV; }

    /// Returns the intersection with `other` in U and V. `plane` is unchanged.
    constexpr ChunkRectangle intersected(const ChunkRectangle& other) const {
        return {plane, std::max(minU, other.minU), std::max(minV, other.minV), std::min(maxU, other.maxU),
                std::min(maxV, other.maxV)};
    }
};

} // namespace voxplan
