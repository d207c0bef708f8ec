#pragma once

#include "views/viewport/rendering/FrameParameters.h"

namespace voxplan {

/// The camera from which the shadow map is rendered. It covers the area around the focus, which grows with
/// the distance of the view camera. Its position is quantized, so that most view camera movements keep the
/// shadow map valid.
struct ShadowCamera {
    static constexpr int mapResolution = 2048;

    static ShadowCamera fromFrame(const FrameParameters& frame);

    friend bool operator==(const ShadowCamera&, const ShadowCamera&) = default;
    Frustum frustum() const { return {camera, aspect}; }
    /// In voxels.
    double texelSize() const {
        return 2 * camera.computeHalfHeight(1) * std::max(aspect, 1.0) / mapResolution;
    }

    Camera camera;
    double aspect = 1;
};

} // namespace voxplan
