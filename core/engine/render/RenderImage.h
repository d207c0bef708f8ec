#pragma once

#include "core/engine/store/LoadedBox.h"
#include "core/engine/visibility/Camera.h"

namespace voxplan {

struct RenderOptions {
    static constexpr int maxDimension = 8192;

    int width = 1280;
    int height = 720;
    /// Number of rays averaged for each pixel, from 1 to 4.
    int samplesPerPixel = 4;

    double aspect() const { return static_cast<double>(width) / height; }
};

/// Returns a box in front of `camera`, around its target, that is large enough to fill most of the view.
Box computeRenderBox(const Camera& camera, const World& world);

/// Ray-traces `voxels` with sunlight, shadows and sky. Returns the pixels in row-major order, top row first.
std::vector<Color> renderImage(const LoadedBox& voxels, const Camera& camera, const RenderOptions& options,
                               Progress& progress);

} // namespace voxplan
