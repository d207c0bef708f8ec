#pragma once

#include "core/document/Job.h"
#include "views/viewport/rendering/SceneRenderer.h"

namespace voxplan {

/// Streams a world to a SceneRenderer. When the world is replaced, the old one is displayed until the new one
/// is ready.
class WorldScene : public QObject {
    Q_OBJECT

public:
    explicit WorldScene(SceneWindow& window);
    ~WorldScene() override;

    /// `invalidatedStage` is the first stage at which `world` differs from the previous world.
    void setWorld(const std::shared_ptr<const World>& world, InvalidationStage invalidatedStage);
    /// Whether `setWorld` would rebuild only the parts of `world` that differ, without restarting the stream.
    bool canUpdateIncrementally(const World& world) const;
    /// With `waitForWorld`, the displayed world keeps its current view until the next world replaces it.
    void setView(const Camera& camera, const StreamFocus& focus, bool waitForWorld = false);

    SceneRenderer& renderer() { return m_renderer; }
    const Streamer& streamer() const { return m_streamer; }
    const StreamStatus& status() const { return m_status; }
    /// Whether all requested sectors are loaded and drawn at full quality.
    bool isUpToDate() const;

Q_SIGNALS:
    void statusChanged();
    /// Some loaded voxels have changed.
    void voxelsChanged();
    void failed(const QString& message);

private:
    WorldEntity* latestEntity() const { return m_nextEntity ? m_nextEntity.get() : m_renderer.world(); }
    void applyPendingWorld();
    void startStreaming(const std::shared_ptr<const World>& world);
    void showStreamedChanges();

    Streamer m_streamer;
    SceneRenderer m_renderer;
    OwnedNode<WorldEntity> m_nextEntity;
    Camera m_camera = m_renderer.frame().camera;
    StreamFocus m_focus;
    /// The latest world that arrived too soon to be streamed, and the earliest stage invalidated by any
    /// skipped world.
    std::shared_ptr<const World> m_pendingWorld;
    InvalidationStage m_pendingStage = InvalidationStage::None;
    QTimer m_debounceTimer;
    bool m_hasStreamedChanges = false;
    QElapsedTimer m_lastFrameTimer;
    StreamStatus m_status;
    /// The context object of all connections to the current world's feed. Deleting it disconnects that feed.
    std::unique_ptr<QObject> m_feedReceiver;
    Job m_textureJob{Job::Priority::Background};
};

} // namespace voxplan
