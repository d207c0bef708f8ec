#pragma once

#include "core/engine/store/Residency.h"
#include "core/engine/visibility/Frustum.h"

namespace voxplan {

/// All inputs of one frame except the world. Positions are in world coordinates.
struct FrameParameters {
    Camera camera{{0, 1, 1}, {}};
    StreamFocus focus;
    double aspect = 1;
    /// Floats lose precision far from the world origin, so the scene uses an origin near the camera.
    Vec3i sceneOrigin;
    double hour = 12;
    /// Draft quality is fast and coarse. It is used while the camera moves.
    bool isDraft = false;
    bool isCullingEnabled = false;
    /// In the culling debug view, culling uses this camera, and culled chunks are drawn in debug colors.
    std::optional<Camera> frozenCamera;

    /// Occlusion culling is suspended during a cut-away.
    bool isCullingActive() const { return isCullingEnabled && !focus.cutElevation; }
    Frustum frustum() const { return {camera, aspect}; }
    Vec3 toSceneCoordinates(Vec3 position) const { return position - Vec3::fromVec3i(sceneOrigin); }
};

} // namespace voxplan
