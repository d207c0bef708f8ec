#pragma once

#include <QSize>

namespace Qt3DRender {
class QAbstractTexture;
class QClearBuffers;
class QFrameGraphNode;
class QSubtreeEnabler;
} // namespace Qt3DRender

namespace voxplan {

/// A frame graph branch that renders into textures, whose contents persist between frames.
class OffscreenTarget {
public:
    enum class DrawMode : uint8_t { None, Continue, Begin };
    enum class Attachments : uint8_t { Depth, ColorAndDepth };

    OffscreenTarget(Attachments attachments, Qt3DRender::QFrameGraphNode* parent);

    /// The parent node for the passes that render into this target.
    Qt3DRender::QFrameGraphNode* branch() const { return m_branch; }
    Qt3DRender::QAbstractTexture* colorTexture() const { return m_colorTexture; }
    Qt3DRender::QAbstractTexture* depthTexture() const { return m_depthTexture; }

    /// Takes effect at the next `DrawMode::Begin`.
    void resize(QSize size) { m_size = size; }
    /// Applies to the next frame. `DrawMode::Begin` clears the target first.
    void setDrawMode(DrawMode drawMode);

private:
    Qt3DRender::QSubtreeEnabler* m_enabler;
    Qt3DRender::QClearBuffers* m_clearBuffers;
    Qt3DRender::QFrameGraphNode* m_branch;
    Qt3DRender::QAbstractTexture* m_colorTexture = nullptr;
    Qt3DRender::QAbstractTexture* m_depthTexture;
    QSize m_size{1, 1};
};

} // namespace voxplan
