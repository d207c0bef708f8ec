#pragma once

#include "views/viewport/rendering/Drawable.h"
#include "views/viewport/rendering/RenderPasses.h"

namespace voxplan {

struct WorldEntity;

/// Draws smoke particles and the glow of fires and lamps as camera-facing billboards.
class SpriteRenderer : public VertexSet {
public:
    SpriteRenderer(const RenderPasses& passes, Qt3DCore::QNode* parent);

    void prepareDraw(const WorldEntity& world, const FrameParameters& frame, double seconds);

private:
    Drawable* m_billboards;
};

} // namespace voxplan
