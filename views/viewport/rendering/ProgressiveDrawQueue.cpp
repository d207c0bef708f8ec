#include "views/viewport/rendering/ProgressiveDrawQueue.h"

namespace voxplan {

ProgressiveDrawQueue::ProgressiveDrawQueue(const Qt3DCore::QEntity& world, const Camera& camera,
                                           bool withShadows, size_t triangleBudget)
    : m_triangleBudget(triangleBudget), m_isShadowMapStarted(!withShadows), m_isDone(false) {
    for (Drawable* drawable : world.findChildren<Drawable*>()) {
        const bool isShown = drawable->triangleCount() > 0 && drawable->vertexSet().isEnabled() &&
                             drawable->vertexSet().parentEntity()->isEnabled();
        if (drawable->material() == RenderMaterial::ShadowCaster && !withShadows) {
            drawable->setEnabled(false);
        } else if (isShown) {
            m_queue.emplace_back(drawable);
        }
    }
    // Give Qt 3D the same order, so that faces at equal depth resolve identically for any split into slices.
    std::ranges::stable_sort(m_queue, {}, [&, viewDirection = camera.forward()](const Drawable* drawable) {
        const Box& bounds = drawable->vertexSet().bounds();
        const double depth = dot(Vec3::fromVec3i(bounds.min + bounds.max), viewDirection);
        return std::tuple(drawable->material(),
                          drawable->material() == RenderMaterial::Translucent ? -depth : depth, bounds.min);
    });
    for (size_t sortIndex = 0; sortIndex < m_queue.size(); ++sortIndex) {
        m_queue[sortIndex]->setSortIndex(sortIndex);
    }
    // Translucent geometry is drawn over the color target in every frame.
    std::erase_if(m_queue, [](const Drawable* drawable) {
        return drawable->material() == RenderMaterial::Translucent;
    });
}

ProgressiveDrawQueue::DrawSlice ProgressiveDrawQueue::enableNextSlice() {
    using DrawMode = OffscreenTarget::DrawMode;
    DrawSlice slice{std::exchange(m_isShadowMapStarted, true) ? DrawMode::None : DrawMode::Begin};
    size_t sliceCost = 0;
    const size_t firstIndex = m_nextIndex;
    for (; m_nextIndex < m_queue.size() && sliceCost < m_triangleBudget; ++m_nextIndex) {
        if (const Drawable* drawable = m_queue[m_nextIndex]) {
            // The shadow pass does no shading, so a triangle costs about half as much.
            const bool isShadowCaster = drawable->material() == RenderMaterial::ShadowCaster;
            DrawMode& drawMode = isShadowCaster ? slice.shadowMode : slice.colorMode;
            drawMode = std::max(drawMode, DrawMode::Continue);
            sliceCost += drawable->triangleCount() / (isShadowCaster ? 2 : 1);
        }
    }
    m_isDone = m_nextIndex == m_queue.size();
    if (m_isDone || slice.colorMode != DrawMode::None) {
        slice.colorMode = std::exchange(m_isColorTargetStarted, true) ? DrawMode::Continue : DrawMode::Begin;
    }
    for (size_t index = 0; index < m_queue.size(); ++index) {
        // The X-ray pass is drawn over the finished color target in every frame.
        if (Drawable* drawable = m_queue[index]) {
            drawable->setEnabled((index >= firstIndex && index < m_nextIndex) ||
                                 (m_isDone && drawable->material() == RenderMaterial::Occluded));
        }
    }
    return slice;
}

} // namespace voxplan
