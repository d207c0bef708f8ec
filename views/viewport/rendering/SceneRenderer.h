#pragma once

#include "core/engine/store/Streamer.h"
#include "core/engine/visibility/CullingStatistics.h"
#include "views/viewport/Outline.h"
#include "views/viewport/rendering/DeferredNodeDeleter.h"
#include "views/viewport/rendering/ProgressiveDrawQueue.h"

#include <QElapsedTimer>
#include <QTimer>

namespace voxplan {

class OutlineRenderer;
class SceneWindow;
class SpriteRenderer;
struct WorldEntity;

/// Schedules frames, and redraws only what has changed. With a software renderer, each change first produces
/// a draft, and the full-quality image is then rendered progressively.
class SceneRenderer : public QObject {
    Q_OBJECT

public:
    /// How much of the frame is out of date. Each level includes the lower levels.
    enum class DirtyLevel : uint8_t { Clean, Overlay, World };

    SceneRenderer(SceneWindow& window, const Streamer& streamer);
    ~SceneRenderer() override;

    const RenderPasses& passes() const { return m_passes; }
    const FrameParameters& frame() const { return m_frame; }
    bool isSoftwareRenderer() const { return m_isSoftwareRenderer; }
    /// Null until `setWorld` is called.
    WorldEntity* world() const { return m_world.get(); }

    void setWorld(OwnedNode<WorldEntity> world);
    void setView(const Camera& camera, const StreamFocus& focus);
    void setViewSettings(const ViewSettings& viewSettings);
    void setCullingFrozen(bool frozen);
    void setOutlines(std::vector<Outline> outlines);
    /// Renders four samples per pixel. Enabled by default, except with a software renderer.
    void setAntialiased(bool enabled);
    bool isAntialiased() const { return m_isAntialiased; }

    void requestRedraw(DirtyLevel dirtyLevel);
    /// Defers the full-quality image until changes pause. Call it when more changes are likely to follow
    /// immediately.
    void requestDraftQuality();
    bool isDraftRequested() const { return m_draftTimer.isActive(); }
    /// Animates smoke and water for a short time. Call it on user activity.
    void startAnimation();
    /// Passes the next full-quality frame, without outlines, to `onCaptured`.
    void captureFrame(const std::function<void(const QImage&)>& onCaptured);
    bool isFinished() const;

Q_SIGNALS:
    void culled(const voxplan::CullingStatistics& statistics);
    /// A new draft or full-quality image of the opaque geometry has been presented.
    void frameRendered();

private:
    void prepareFrame();
    void finishFrame();
    void beginImage(bool isDraft);
    void applyStreamedChanges();
    void prepareOverlay();
    bool hasFullQualityImage() const;
    QVector4D getLiquidColorAtEye() const;

    SceneWindow& m_window;
    const Streamer& m_streamer;
    RenderPasses m_passes;
    OwnedNode<Qt3DCore::QNode> m_textures;
    OwnedNode<WorldEntity> m_world;
    SpriteRenderer* m_spriteRenderer;
    OutlineRenderer* m_outlineRenderer;
    std::vector<Outline> m_activeOutlines;
    bool m_isSoftwareRenderer;
    bool m_isAntialiased;

    FrameParameters m_frame;
    DirtyLevel m_dirtyLevel = DirtyLevel::Clean;
    ProgressiveDrawQueue m_drawQueue;
    /// The camera with which the shadow map is rendered.
    ShadowCamera m_shadowCamera = ShadowCamera::fromFrame(m_frame);
    enum class ShadowMapState : uint8_t {
        Invalid,
        Outdated,
        Current
    } m_shadowMapState = ShadowMapState::Invalid;
    bool m_isFinalSlice = false;
    int m_frameCount = 0;
    std::function<void(const QImage&)> m_captureCallback;

    QTimer m_draftTimer;
    QTimer m_animationTimer;
    QElapsedTimer m_idleTimer;
    double m_animationSeconds = 0;
};

} // namespace voxplan
