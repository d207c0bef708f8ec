#include "views/viewport/rendering/OffscreenTarget.h"

#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTexture>

namespace voxplan {

OffscreenTarget::OffscreenTarget(Attachments attachments, Qt3DRender::QFrameGraphNode* parent)
    : m_enabler(new Qt3DRender::QSubtreeEnabler(parent)) {
    using namespace Qt3DRender;
    auto* target = new QRenderTarget;
    const auto attachTexture = [&](QRenderTargetOutput::AttachmentPoint attachmentPoint,
                                   QAbstractTexture::TextureFormat format) {
        auto* texture = new QTexture2D;
        texture->setFormat(format);
        auto* output = new QRenderTargetOutput;
        output->setAttachmentPoint(attachmentPoint);
        output->setTexture(texture);
        target->addOutput(output);
        return texture;
    };
    m_depthTexture = attachTexture(QRenderTargetOutput::Depth, QAbstractTexture::D24);
    if (attachments == Attachments::ColorAndDepth) {
        m_colorTexture = attachTexture(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm);
        m_colorTexture->setMagnificationFilter(QAbstractTexture::Linear);
        m_colorTexture->setMinificationFilter(QAbstractTexture::Linear);
    }
    auto* selector = new QRenderTargetSelector(m_enabler);
    selector->setTarget(target);
    m_clearBuffers = new QClearBuffers(selector);
    new QNoDraw(m_clearBuffers);
    m_branch = selector;
}

void OffscreenTarget::setDrawMode(DrawMode drawMode) {
    using Qt3DRender::QClearBuffers;
    // Qt 3D replaces a resized texture immediately, but attaches the new one only if the target is drawn in
    // that frame or has a different size when it is next drawn. If it were resized and restored in between,
    // Qt 3D would draw into a deleted texture.
    for (Qt3DRender::QAbstractTexture* texture : {m_colorTexture, m_depthTexture}) {
        if (texture != nullptr && drawMode == DrawMode::Begin) {
            texture->setSize(m_size.width(), m_size.height());
        }
    }
    m_enabler->setEnabled(drawMode != DrawMode::None);
    if (drawMode != DrawMode::None) {
        m_clearBuffers->setBuffers(drawMode == DrawMode::Begin ? QClearBuffers::DepthBuffer
                                                               : QClearBuffers::None);
    }
}

} // namespace voxplan
