#pragma once

#include "core/generator/base/Raster.h"

namespace voxplan {

/// Chunk and triangle counts for each cull result. Only chunks with faces are counted.
struct CullCounts {
    struct GeometryCount {
        size_t chunkCount = 0;
        size_t triangleCount = 0;

        GeometryCount& operator+=(const GeometryCount& other) {
            chunkCount += other.chunkCount;
            triangleCount += other.triangleCount;
            return *this;
        }
    };

    GeometryCount outsideView;
    GeometryCount occluded;
    GeometryCount drawn;

    /// Fraction of the chunks in the frustum that are occluded.
    double occludedFraction() const {
        return occluded.chunkCount == 0 ? 0
                                        : static_cast<double>(occluded.chunkCount) /
                                              static_cast<double>(occluded.chunkCount + drawn.chunkCount);
    }

    GeometryCount loaded() const {
        return {outsideView.chunkCount + occluded.chunkCount + drawn.chunkCount,
                outsideView.triangleCount + occluded.triangleCount + drawn.triangleCount};
    }
};

/// Statistics of one culling pass.
struct CullingStatistics : CullCounts {
    Raster<CullCounts> countsByTile;
    double elapsedMs = 0;
    /// Triangles that a 3D view submitted to the graphics driver after this pass. Back-facing triangles are
    /// excluded.
    size_t submittedTriangleCount = 0;
};

} // namespace voxplan
