#pragma once

#include "views/viewport/rendering/Drawable.h"

#include <QPointer>

namespace voxplan {

/// Splits the rendering of an image over several frames, so that the window stays responsive.
class ProgressiveDrawQueue {
public:
    /// The render targets that one frame draws into. The shadow map is finished before the color target is
    /// started.
    struct DrawSlice {
        OffscreenTarget::DrawMode shadowMode = OffscreenTarget::DrawMode::None;
        OffscreenTarget::DrawMode colorMode = OffscreenTarget::DrawMode::None;
    };

    ProgressiveDrawQueue() = default;
    /// Queues the enabled drawables of `world`, nearest first, in slices of about `triangleBudget` triangles.
    ProgressiveDrawQueue(const Qt3DCore::QEntity& world, const Camera& camera, bool withShadows,
                         size_t triangleBudget);

    bool isDone() const { return m_isDone; }
    /// Enables the drawables of the next slice, and disables all others.
    DrawSlice enableNextSlice();

private:
    std::vector<QPointer<Drawable>> m_queue;
    size_t m_nextIndex = 0;
    size_t m_triangleBudget = 0;
    bool m_isShadowMapStarted = true;
    bool m_isColorTargetStarted = false;
    bool m_isDone = true;
};

} // namespace voxplan
