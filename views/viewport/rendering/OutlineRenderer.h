#pragma once

#include "views/viewport/Outline.h"
#include "views/viewport/rendering/Drawable.h"
#include "views/viewport/rendering/RenderPasses.h"

namespace voxplan {

class OutlineRenderer : public VertexSet {
public:
    OutlineRenderer(const RenderPasses& passes, Qt3DCore::QNode* parent);

    void prepareDraw(std::span<const Outline> outlines, const FrameParameters& frame);

private:
    Drawable* m_lines;
};

} // namespace voxplan
