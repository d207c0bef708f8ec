#include "views/viewport/rendering/SceneRenderer.h"

#include "views/viewport/rendering/OutlineRenderer.h"
#include "views/viewport/rendering/SceneWindow.h"
#include "views/viewport/rendering/SpriteRenderer.h"
#include "views/viewport/rendering/Vectors.h"
#include "views/viewport/rendering/WorldEntity.h"

#include <QVector4D>

namespace voxplan {
namespace {

/// A multiple of the texture size and the patch noise period, so that moving the scene origin does not shift
/// them.
constexpr int originStep = 512;
constexpr int draftTimeoutMs = 200;
constexpr int animationTimeoutMs = 2000;
constexpr size_t trianglesPerSlice = 180'000;

} // namespace

SceneRenderer::SceneRenderer(SceneWindow& window, const Streamer& streamer)
    : m_window(window),
      m_streamer(streamer),
      m_passes(window.root(), window),
      m_spriteRenderer(new SpriteRenderer(m_passes, &window.root())),
      m_outlineRenderer(new OutlineRenderer(m_passes, &window.root())),
      m_isSoftwareRenderer(SceneWindow::isSoftwareRenderer()),
      m_isAntialiased(!m_isSoftwareRenderer) {
    connect(&window, &SceneWindow::resized, this, [this] {
        requestDraftQuality();
        requestRedraw(DirtyLevel::World);
    });
    connect(&window, &SceneWindow::exposed, this, [this] { requestRedraw(DirtyLevel::Overlay); });
    connect(&window, &SceneWindow::aboutToDraw, this, &SceneRenderer::prepareFrame);
    connect(&window, &SceneWindow::frameDrawn, this, &SceneRenderer::finishFrame);

    m_draftTimer.setSingleShot(true);
    m_draftTimer.setInterval(draftTimeoutMs);
    connect(&m_draftTimer, &QTimer::timeout, &window, &SceneWindow::requestRedraw);
    m_animationTimer.setInterval(m_isSoftwareRenderer ? 100 : 16);
    connect(&m_animationTimer, &QTimer::timeout, this, [this] {
        m_animationSeconds += m_animationTimer.interval() / 1000.0;
        requestRedraw(DirtyLevel::Overlay);
        if (m_idleTimer.hasExpired(animationTimeoutMs)) {
            m_animationTimer.stop();
        }
    });
}

SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::setWorld(OwnedNode<WorldEntity> world) {
    if (m_world) {
        // The old world is deleted later, and must not gain nodes until then.
        m_world->lodTerrain->cancelJobs();
    }
    m_world = std::move(world);
    m_world->setParent(&m_window.root());
    m_shadowMapState = ShadowMapState::Invalid;
    requestRedraw(DirtyLevel::World);
}

void SceneRenderer::setView(const Camera& camera, const StreamFocus& focus) {
    if (m_frame.camera != camera || m_frame.focus != focus) {
        m_frame.camera = camera;
        m_frame.focus = focus;
        requestRedraw(DirtyLevel::World);
    }
}

void SceneRenderer::setViewSettings(const ViewSettings& viewSettings) {
    if (m_frame.hour != viewSettings.hour || m_frame.isCullingEnabled != viewSettings.occlusionCulling) {
        m_frame.hour = viewSettings.hour;
        m_frame.isCullingEnabled = viewSettings.occlusionCulling;
        requestRedraw(DirtyLevel::World);
    }
}

void SceneRenderer::setCullingFrozen(bool frozen) {
    m_frame.frozenCamera = frozen ? std::optional(m_frame.camera) : std::nullopt;
    requestRedraw(DirtyLevel::World);
}

void SceneRenderer::setOutlines(std::vector<Outline> outlines) {
    if (outlines != m_activeOutlines) {
        m_activeOutlines = std::move(outlines);
        requestRedraw(DirtyLevel::Overlay);
    }
}

void SceneRenderer::setAntialiased(bool enabled) {
    m_isAntialiased = enabled;
    requestRedraw(DirtyLevel::World);
}

void SceneRenderer::requestDraftQuality() {
    if (m_isSoftwareRenderer) {
        m_draftTimer.start();
    }
}

void SceneRenderer::startAnimation() {
    m_idleTimer.start();
    if (!m_animationTimer.isActive()) {
        m_animationTimer.start();
    }
}

void SceneRenderer::captureFrame(const std::function<void(const QImage&)>& onCaptured) {
    m_captureCallback = onCaptured;
    requestRedraw(DirtyLevel::Overlay);
}

void SceneRenderer::requestRedraw(DirtyLevel dirtyLevel) {
    m_dirtyLevel = std::max(m_dirtyLevel, dirtyLevel);
    m_window.requestRedraw();
}

bool SceneRenderer::hasFullQualityImage() const {
    return m_dirtyLevel < DirtyLevel::World && !m_frame.isDraft && m_drawQueue.isDone();
}

bool SceneRenderer::isFinished() const {
    return hasFullQualityImage() && (m_animationTimer.isActive() || !m_window.isDrawing());
}

void SceneRenderer::prepareFrame() {
    using DrawMode = OffscreenTarget::DrawMode;
    const DirtyLevel dirtyLevel = std::exchange(m_dirtyLevel, DirtyLevel::Clean);
    if (dirtyLevel == DirtyLevel::World) {
        applyStreamedChanges();
        beginImage(m_isSoftwareRenderer);
    } else if (m_frame.isDraft && !isDraftRequested()) {
        beginImage(false);
    }
    const bool isRendering = !m_drawQueue.isDone();
    ProgressiveDrawQueue::DrawSlice slice =
        isRendering ? m_drawQueue.enableNextSlice() : ProgressiveDrawQueue::DrawSlice{};
    m_isFinalSlice = isRendering && m_drawQueue.isDone();
    if (isRendering && m_shadowMapState == ShadowMapState::Invalid) {
        // Clear the shadow map, because it belongs to another world.
        slice.shadowMode = DrawMode::Begin;
        m_shadowMapState = ShadowMapState::Outdated;
    }
    if (m_isFinalSlice && !m_frame.isDraft) {
        m_shadowMapState = ShadowMapState::Current;
    }
    m_passes.setDrawModes(slice.shadowMode, slice.colorMode, m_isFinalSlice);
    if (isRendering || dirtyLevel != DirtyLevel::Clean) {
        prepareOverlay();
    }
}

void SceneRenderer::finishFrame() {
    if (++m_frameCount <= SceneWindow::warmupFrameCount) {
        m_shadowMapState = ShadowMapState::Invalid;
        requestRedraw(DirtyLevel::World);
    }
    if (m_frame.isDraft && isDraftRequested() && m_isFinalSlice) {
        // Measure the draft timeout from the end of the frame, regardless of the frame's duration.
        m_draftTimer.start();
    } else if (!m_drawQueue.isDone() || (m_frame.isDraft && !isDraftRequested())) {
        m_window.requestRedraw();
    }
    if (m_isFinalSlice) {
        Q_EMIT frameRendered();
    }
}

void SceneRenderer::applyStreamedChanges() {
    if (!m_world) {
        return;
    }
    if (const auto textures = std::exchange(m_world->pendingTextures, nullptr)) {
        m_textures = textures->uploadTextures(m_passes, m_window.root(), !m_isSoftwareRenderer);
    }
    for (const SectorChanges& changes : std::exchange(m_world->pendingChanges, {})) {
        m_world->nearTerrain->applyChanges(changes);
        m_shadowMapState = std::min(m_shadowMapState, ShadowMapState::Outdated);
    }
}

void SceneRenderer::beginImage(bool isDraft) {
    m_frame.isDraft = isDraft;
    m_frame.aspect = static_cast<double>(std::max(m_window.width(), 1)) / std::max(m_window.height(), 1);
    if (m_frame.toSceneCoordinates(m_frame.camera.position).length() > 4 * originStep) {
        m_frame.sceneOrigin = floorDiv(m_frame.camera.position.floored(), originStep) * originStep;
    }
    if (!isDraft &&
        std::exchange(m_shadowCamera, ShadowCamera::fromFrame(m_frame)) != ShadowCamera::fromFrame(m_frame)) {
        m_shadowMapState = std::min(m_shadowMapState, ShadowMapState::Outdated);
    }
    const bool drawsShadows = !isDraft && m_shadowMapState != ShadowMapState::Current;
    if (m_world) {
        m_world->nearTerrain->prepareDraw(m_frame);
        Q_EMIT culled(m_world->nearTerrain->statistics());
        m_world->lodTerrain->setEnabled(!m_world->nearTerrain->containsVisibleSet());
        m_world->lodTerrain->prepareDraw(m_frame, m_world->nearTerrain->drawnSectors());
        if (drawsShadows) {
            m_world->nearTerrain->updateShadowCasters(m_shadowCamera);
        }
    }
    const Qt3DCore::QEntity emptyEntity;
    m_drawQueue = {m_world ? *m_world : emptyEntity, m_frame.camera, drawsShadows,
                   m_isSoftwareRenderer && !isDraft ? trianglesPerSlice : std::numeric_limits<size_t>::max()};
    m_passes.setFrame(m_frame, m_shadowCamera, m_isAntialiased && m_window.devicePixelRatio() < 2 ? 2 : 1);
    m_passes.setUniform("underwaterColor", getLiquidColorAtEye());
}

void SceneRenderer::prepareOverlay() {
    std::vector<Outline> outlines = m_activeOutlines;
    if (m_frame.frozenCamera) {
        outlines.push_back(Outline::fromFrustum(*m_frame.frozenCamera, m_frame.aspect, m_frame.focus.radius,
                                                Color::fromHex(0xffe066)));
    }
    if (m_captureCallback && hasFullQualityImage()) {
        m_passes.captureFrame(std::exchange(m_captureCallback, {}));
        outlines.clear();
        requestRedraw(DirtyLevel::Overlay);
    }
    m_outlineRenderer->prepareDraw(outlines, m_frame);
    if (m_world) {
        m_spriteRenderer->prepareDraw(*m_world, m_frame, m_animationSeconds);
    }
    m_passes.setUniform("timeSeconds", static_cast<float>(m_animationSeconds));
    m_passes.invalidate();
}

QVector4D SceneRenderer::getLiquidColorAtEye() const {
    const Vec3i eye = m_frame.camera.position.floored();
    QVector4D liquidColor;
    m_streamer.readVoxels([&](const Palette& palette, const VoxelStore::Reader& voxels) {
        const Material& material = palette.materials()[palette.voxel(voxels.at(eye)).material];
        if (material.kind == MaterialKind::Liquid && !m_frame.camera.orthographic &&
            !m_frame.focus.isCutAway(eye)) {
            liquidColor = {toQVector3D(toLinearRgb(material.color)), 1};
        }
    });
    return liquidColor;
}

} // namespace voxplan
