#pragma once

#include "core/engine/render/Light.h"
#include "views/viewport/rendering/Effects.h"
#include "views/viewport/rendering/OffscreenTarget.h"
#include "views/viewport/rendering/ShadowCamera.h"

#include <QHash>
#include <QImage>
#include <QVariant>

#include <functional>

class QWindow;

namespace Qt3DCore {
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QCamera;
class QMaterial;
class QParameter;
class QRenderCapture;
class QTechniqueFilter;

} // namespace Qt3DRender

namespace voxplan {

/// Identifies a material. Each material is drawn in one or two passes.
enum class RenderMaterial : uint8_t {
    ShadowCaster,
    Opaque,
    Cutout,
    Translucent,
    Occluded,
    OutsideView,
    Lod,
    Sprites,
    Lines,
    Sky,
    Present
};

/// The frame graph and its uniforms. A frame has three stages, and only the last runs in every frame: the
/// shadow map, the color target with the opaque geometry, and the composition of that target with water,
/// smoke and outlines in the window.
class RenderPasses {
public:
    RenderPasses(Qt3DCore::QEntity& root, QWindow& window);

    Qt3DRender::QMaterial* getMaterial(RenderMaterial materialId) const {
        return m_materials[static_cast<size_t>(materialId)];
    }

    /// `resolutionScale` is the number of color target pixels per window pixel along each axis. It is ignored
    /// for a draft.
    void setFrame(const FrameParameters& frame, const ShadowCamera& shadowCamera, double resolutionScale);
    /// Selects the targets that the next frame draws. If `isFinished`, the sky is drawn and the color target
    /// is presented.
    void setDrawModes(OffscreenTarget::DrawMode shadowMode, OffscreenTarget::DrawMode colorMode,
                      bool isFinished);

    void setUniform(const char* name, const QVariant& value);
    /// Forces the next frame to be drawn even if the scene is unchanged.
    void invalidate();
    void captureFrame(const std::function<void(const QImage&)>& onCaptured);

private:
    void addMaterials(Qt3DCore::QEntity& root);
    void setCamera(const FrameParameters& frame, double resolutionScale);

    QWindow& m_window;
    Qt3DRender::QCamera* m_camera;
    Qt3DRender::QTechniqueFilter* m_uniformNode;
    OffscreenTarget m_shadowTarget;
    /// The window keeps showing the draft target while the full-quality target is rendered.
    OffscreenTarget m_draftTarget;
    OffscreenTarget m_fullQualityTarget;
    OffscreenTarget* m_colorTarget = &m_fullQualityTarget;
    Qt3DCore::QEntity* m_sky = nullptr;
    Qt3DRender::QRenderCapture* m_capture = nullptr;
    QHash<QByteArray, Qt3DRender::QParameter*> m_uniforms;
    std::vector<Qt3DRender::QMaterial*> m_materials;

    int m_invalidationCount = 0;
};

} // namespace voxplan
