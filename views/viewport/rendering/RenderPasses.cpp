#include "views/viewport/rendering/RenderPasses.h"

#include "core/engine/mesh/LodTiles.h"
#include "core/engine/render/CaveLight.h"
#include "core/engine/render/Smoke.h"
#include "views/viewport/rendering/Drawable.h"
#include "views/viewport/rendering/Vectors.h"

#include <QMatrix4x4>
#include <QVector2D>
#include <QWindow>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QCameraSelector>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QTechniqueFilter>
#include <Qt3DRender/QViewport>

namespace voxplan {
namespace {

using namespace Qt3DRender;

QTechniqueFilter* createFrameGraphRoot(Qt3DCore::QEntity& root, QWindow& window, QCamera* camera) {
    auto* surfaceSelector = new QRenderSurfaceSelector;
    surfaceSelector->setSurface(&window);
    auto* settings = new QRenderSettings(&root);
    settings->setRenderPolicy(QRenderSettings::OnDemand);
    settings->setActiveFrameGraph(surfaceSelector);
    root.addComponent(settings);
    auto* cameraSelector = new QCameraSelector(new QViewport(surfaceSelector));
    cameraSelector->setCamera(camera);
    return new QTechniqueFilter(cameraSelector);
}

QMatrix4x4 computeProjectionMatrix(const Camera& camera, double aspect, double farDepth) {
    const auto halfHeight = static_cast<float>(camera.computeHalfHeight(camera.nearDepth()));
    const float halfWidth = halfHeight * static_cast<float>(aspect);
    QMatrix4x4 matrix;
    (matrix.*(camera.orthographic ? qOverload<float, float, float, float, float, float>(&QMatrix4x4::ortho)
                                  : &QMatrix4x4::frustum))(-halfWidth, halfWidth, -halfHeight, halfHeight,
                                                           static_cast<float>(camera.nearDepth()),
                                                           static_cast<float>(farDepth));
    return matrix;
}

/// Returns a point far enough in front of `camera` that float precision preserves the view direction.
QVector3D computeViewCenter(const Camera& camera, const FrameParameters& frame) {
    return toQVector3D(frame.toSceneCoordinates(camera.position) + camera.forward() * 512);
}

} // namespace

RenderPasses::RenderPasses(Qt3DCore::QEntity& root, QWindow& window)
    : m_window(window),
      m_camera(new QCamera(&root)),
      m_uniformNode(createFrameGraphRoot(root, window, m_camera)),
      m_shadowTarget(OffscreenTarget::Attachments::Depth, m_uniformNode),
      m_draftTarget(OffscreenTarget::Attachments::ColorAndDepth, m_uniformNode),
      m_fullQualityTarget(OffscreenTarget::Attachments::ColorAndDepth, m_uniformNode) {
    const auto addPasses = [](QFrameGraphNode* branch, Pass first, Pass last) {
        QSortPolicy* sortPolicy = nullptr;
        for (Pass pass = first; pass <= last; pass = static_cast<Pass>(static_cast<int>(pass) + 1)) {
            auto* filter = new QRenderPassFilter(branch);
            filter->addMatch(createFilterKey(pass));
            sortPolicy = new QSortPolicy(filter);
            sortPolicy->setSortTypes(QList{QSortPolicy::FrontToBack});
        }
        return sortPolicy;
    };
    addPasses(m_shadowTarget.branch(), Pass::Shadow, Pass::Shadow);
    addPasses(m_draftTarget.branch(), Pass::Opaque, Pass::Sky);
    addPasses(m_fullQualityTarget.branch(), Pass::Opaque, Pass::Sky);
    m_capture = new QRenderCapture(addPasses(m_uniformNode, Pass::Present, Pass::Lines));
    addMaterials(root);

    QAbstractTexture* shadowTexture = m_shadowTarget.depthTexture();
    m_shadowTarget.resize({ShadowCamera::mapResolution, ShadowCamera::mapResolution});
    shadowTexture->setMinificationFilter(QAbstractTexture::Linear);
    shadowTexture->setMagnificationFilter(QAbstractTexture::Linear);
    shadowTexture->setComparisonMode(QAbstractTexture::CompareRefToTexture);
    shadowTexture->setComparisonFunction(QAbstractTexture::CompareLessEqual);
    setUniform("shadowMap", QVariant::fromValue(shadowTexture));

    for (const auto& [name, value] : {std::pair("hazeDistance", Daylight::hazeDistance),
                                      {"maxViewDistance", maxLodDistance},
                                      {"caveAmbientFactor", CaveLight::minSkyLightFraction},
                                      {"headlightRange", CaveLight::headlightFalloffDistance},
                                      {"caveFogDistance", CaveLight::caveFogDistance}}) {
        setUniform(name, static_cast<float>(value));
    }
    for (const auto& [name, color] : {std::pair("headlightColor", CaveLight::headlightColor),
                                      {"caveFogColor", CaveLight::caveFogColor},
                                      {"smokeShadowColor", Smoke::shadedAlbedo},
                                      {"smokeLitColor", Smoke::litAlbedo}}) {
        setUniform(name, toQVector3D(color));
    }
}

void RenderPasses::addMaterials(Qt3DCore::QEntity& root) {
    const auto addMaterial = [&](std::initializer_list<Pass> passes) {
        m_materials.push_back(new QMaterial(&root));
        m_materials.back()->setEffect(createEffect(passes, m_materials.back()));
        return m_materials.back();
    };
    addMaterial({Pass::Shadow});
    addMaterial({Pass::Opaque});
    addMaterial({Pass::Cutout});
    addMaterial({Pass::Translucent});
    addMaterial({Pass::CullingDebug, Pass::XRay})
        ->addParameter(new QParameter("highlightColor", QVector3D(1, 0.2F, 0.15F)));
    addMaterial({Pass::CullingDebug})
        ->addParameter(new QParameter("highlightColor", QVector3D(0.35F, 0.48F, 0.8F)));
    addMaterial({Pass::Lod});
    addMaterial({Pass::Sprites});
    addMaterial({Pass::Lines});
    addMaterial({Pass::Sky});
    addMaterial({Pass::Present});
    auto* fullscreenVertices = new VertexSet(2, &root);
    fullscreenVertices->setVertices(toByteArray<uint32_t>({0, 0, 4, 0, 0, 4}));
    for (const RenderMaterial materialId : {RenderMaterial::Present, RenderMaterial::Sky}) {
        auto* triangle = new Drawable(*fullscreenVertices, *this, materialId);
        triangle->setIndices(toByteArray<uint32_t>({0, 1, 2}));
        m_sky = triangle;
    }
}

void RenderPasses::setUniform(const char* name, const QVariant& value) {
    QParameter*& uniform = m_uniforms[name];
    if (uniform == nullptr) {
        uniform = new QParameter(name, value);
        m_uniformNode->addParameter(uniform);
    }
    uniform->setValue(value);
}

void RenderPasses::setDrawModes(OffscreenTarget::DrawMode shadowMode, OffscreenTarget::DrawMode colorMode,
                                bool isFinished) {
    m_shadowTarget.setDrawMode(shadowMode);
    for (OffscreenTarget* target : {&m_draftTarget, &m_fullQualityTarget}) {
        target->setDrawMode(target == m_colorTarget ? colorMode : OffscreenTarget::DrawMode::None);
    }
    if (colorMode != OffscreenTarget::DrawMode::None) {
        m_sky->setEnabled(isFinished);
    }
    if (isFinished) {
        setUniform("worldColor", QVariant::fromValue(m_colorTarget->colorTexture()));
        setUniform("worldDepth", QVariant::fromValue(m_colorTarget->depthTexture()));
    }
}

void RenderPasses::setCamera(const FrameParameters& frame, double resolutionScale) {
    const Camera& camera = frame.camera;
    const double farDepth = (frame.focus.position - camera.position).length() + 1.5 * maxLodDistance;
    m_camera->lens()->setProjectionMatrix(computeProjectionMatrix(camera, frame.aspect, farDepth));
    m_camera->setUpVector(toQVector3D(camera.up()));
    m_camera->setPosition(toQVector3D(frame.toSceneCoordinates(camera.position)));
    m_camera->setViewCenter(computeViewCenter(camera, frame));
    const double unitHalfHeight = Camera{}.computeHalfHeight(1);
    setUniform("viewForward", toQVector3D(camera.forward()));
    setUniform("viewRight", toQVector3D(camera.right() * (unitHalfHeight * frame.aspect)));
    setUniform("viewUp", toQVector3D(camera.up() * unitHalfHeight));
    setUniform("isOrthographic", camera.orthographic ? 1.0F : 0.0F);
    setUniform("depthRange", QVector2D(QPointF(camera.nearDepth(), farDepth)));
    setUniform("pixelWorldSize",
               static_cast<float>(2 * camera.computeHalfHeight(1) /
                                  (m_window.height() * m_window.devicePixelRatio() * resolutionScale)));
    setUniform("cameraPosition", toQVector3D(frame.toSceneCoordinates(camera.position)));
    setUniform("focusPosition", toQVector3D(frame.toSceneCoordinates(frame.focus.position)));
    setUniform("cutElevation", static_cast<float>(frame.focus.cutElevation.value_or(2 * maxWorldCoordinate) -
                                                  frame.sceneOrigin.y));
}

void RenderPasses::setFrame(const FrameParameters& frame, const ShadowCamera& shadowCamera,
                            double resolutionScale) {
    constexpr double draftResolution = 0.5;
    const QSize pixelSize = (m_window.size() * m_window.devicePixelRatio()).expandedTo({2, 2});
    resolutionScale = frame.isDraft ? draftResolution / m_window.devicePixelRatio() : resolutionScale;
    m_colorTarget = frame.isDraft ? &m_draftTarget : &m_fullQualityTarget;
    m_colorTarget->resize(pixelSize * resolutionScale);
    setUniform("pixelToUv", QVector2D(QPointF(1.0 / pixelSize.width(), 1.0 / pixelSize.height())));
    setCamera(frame, resolutionScale);

    const Daylight daylight = Daylight::fromHour(frame.hour);
    setUniform("sunDirection", toQVector3D(daylight.sunDirection));
    for (const auto& [name, color] : {std::pair("sunColor", daylight.sunColor),
                                      {"skyAmbient", daylight.skyAmbient},
                                      {"groundAmbient", daylight.groundAmbient},
                                      {"zenithColor", daylight.zenithColor},
                                      {"horizonColor", daylight.horizonColor}}) {
        setUniform(name, toQVector3D(color));
    }
    QMatrix4x4 shadowMatrix = computeProjectionMatrix(shadowCamera.camera, shadowCamera.aspect,
                                                      shadowCamera.camera.distance() + 2000);
    shadowMatrix.lookAt(toQVector3D(frame.toSceneCoordinates(shadowCamera.camera.position)),
                        computeViewCenter(shadowCamera.camera, frame), toQVector3D(shadowCamera.camera.up()));
    setUniform("shadowMatrix", shadowMatrix);
    setUniform("shadowTexelSize", static_cast<float>(shadowCamera.texelSize()));
}

void RenderPasses::invalidate() {
    setUniform("invalidations", ++m_invalidationCount);
}

void RenderPasses::captureFrame(const std::function<void(const QImage&)>& onCaptured) {
    QRenderCaptureReply* reply = m_capture->requestCapture();
    QObject::connect(
        reply, &QRenderCaptureReply::completed, m_capture,
        [reply, onCaptured] {
            onCaptured(reply->image().convertToFormat(QImage::Format_RGB32));
            reply->deleteLater();
        },
        Qt::QueuedConnection);
}

} // namespace voxplan
