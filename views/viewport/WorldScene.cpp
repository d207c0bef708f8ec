#include "views/viewport/WorldScene.h"

#include "views/viewport/rendering/WorldEntity.h"

namespace voxplan {
namespace {

/// A new world replaces the old one once it is loaded out to this radius, or streaming has finished.
constexpr double readyRadius = 400;

} // namespace

WorldScene::WorldScene(SceneWindow& window) : m_renderer(window, m_streamer) {
    connect(&m_renderer, &SceneRenderer::frameRendered, this, [this] { m_lastFrameTimer.start(); });
    connect(&m_textureJob, &Job::failed, this, &WorldScene::failed);
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(80);
    connect(&m_debounceTimer, &QTimer::timeout, this, &WorldScene::applyPendingWorld);
}

WorldScene::~WorldScene() = default;

bool WorldScene::canUpdateIncrementally(const World& world) const {
    return !m_pendingWorld && latestEntity() != nullptr &&
           world.supportsIncrementalUpdateFrom(*m_streamer.world());
}

/// Restarting the stream at every step of a drag would never complete a world. With a GPU, each world is
/// shown before the next starts. A software renderer needs the CPU for the drag, so it waits for the debounce
/// timer.
void WorldScene::setWorld(const std::shared_ptr<const World>& world, InvalidationStage invalidatedStage) {
    if (canUpdateIncrementally(*world)) {
        latestEntity()->world = world;
        latestEntity()->lodTerrain->updateWorld(world);
        invalidatedStage = InvalidationStage::Edits;
    }
    m_pendingWorld = world;
    m_pendingStage = std::min(m_pendingStage, invalidatedStage);
    const bool isDragging = m_pendingStage <= InvalidationStage::Voxels &&
                            (m_debounceTimer.isActive() || invalidatedStage == InvalidationStage::Voxels);
    if (invalidatedStage <= InvalidationStage::Voxels) {
        m_debounceTimer.start();
    }
    if (isDragging && (m_nextEntity || m_renderer.isSoftwareRenderer())) {
        m_renderer.requestDraftQuality();
    } else {
        applyPendingWorld();
    }
}

void WorldScene::applyPendingWorld() {
    const std::shared_ptr<const World> world = std::exchange(m_pendingWorld, nullptr);
    const InvalidationStage invalidatedStage = std::exchange(m_pendingStage, InvalidationStage::None);
    if (!world) {
        return;
    }
    if (invalidatedStage <= InvalidationStage::Voxels) {
        startStreaming(world);
    }
    // After a change of colors only, the streamer still holds the voxels of the previous world.
    const std::shared_ptr<const World> streamedWorld = m_streamer.world();
    m_streamer.updateWorld(world->supportsIncrementalUpdateFrom(*streamedWorld)
                               ? world
                               : streamedWorld->withEdits(world->settings().voxelEdits));
    m_renderer.setViewSettings(world->settings().view);
    if (invalidatedStage <= InvalidationStage::Appearance) {
        m_textureJob.start(
            [world](Progress& /*progress*/) {
                return std::make_shared<const WorldTextures>(world->palette());
            },
            [this](const std::shared_ptr<const WorldTextures>& textures) {
                latestEntity()->pendingTextures = textures;
                m_hasStreamedChanges = true;
                showStreamedChanges();
            });
    }
}

void WorldScene::startStreaming(const std::shared_ptr<const World>& world) {
    m_nextEntity.reset(new WorldEntity(world, m_renderer.passes()));
    m_nextEntity->lodTerrain->setFocus(m_focus.position);
    m_status = {.requestedCount = 1};
    m_feedReceiver = std::make_unique<QObject>();
    connect(m_nextEntity->lodTerrain, &LodTerrain::failed, this, &WorldScene::failed);
    connect(m_nextEntity->lodTerrain, &LodTerrain::changed, m_feedReceiver.get(), [this] {
        m_hasStreamedChanges = true;
        showStreamedChanges();
    });
    const std::shared_ptr<SectorFeed> feed = SectorFeed::create();
    connect(feed.get(), &SectorFeed::changed, m_feedReceiver.get(), [this](const SectorChanges& changes) {
        if (m_nextEntity) {
            m_nextEntity->nearTerrain->applyChanges(changes);
        } else {
            latestEntity()->pendingChanges.push_back(changes);
        }
        m_hasStreamedChanges = true;
        Q_EMIT voxelsChanged();
    });
    connect(feed.get(), &SectorFeed::statusReported, m_feedReceiver.get(),
            [this](const StreamStatus& status) {
                m_status = status;
                showStreamedChanges();
                Q_EMIT statusChanged();
            });
    connect(feed.get(), &SectorFeed::failed, m_feedReceiver.get(), [this](const QString& message) {
        m_status = {};
        Q_EMIT statusChanged();
        Q_EMIT failed(message);
    });
    m_streamer.start(world, feed);
    Q_EMIT statusChanged();
}

void WorldScene::showStreamedChanges() {
    // With a software renderer, drawing a frame for each batch of sectors would take CPU time from generating
    // them.
    constexpr int maxRedrawIntervalMs = 300;
    if (m_nextEntity) {
        // If no world is displayed yet, show the new one as soon as its coarsest LOD is available.
        const bool isReady = m_status.isComplete() || m_status.completeRadius >= readyRadius;
        if (!m_nextEntity->pendingTextures || !m_nextEntity->lodTerrain->hasCoarsestLod() ||
            (m_renderer.world() != nullptr && !isReady)) {
            return;
        }
        m_renderer.setWorld(std::move(m_nextEntity));
        m_renderer.setView(m_camera, m_focus);
    }
    const bool isSettled = m_status.isComplete() && latestEntity()->lodTerrain->isComplete();
    if (m_hasStreamedChanges && !isSettled) {
        m_renderer.requestDraftQuality();
    }
    if (m_hasStreamedChanges &&
        (isSettled || !m_renderer.isSoftwareRenderer() || !m_lastFrameTimer.isValid() ||
         m_lastFrameTimer.hasExpired(maxRedrawIntervalMs))) {
        m_hasStreamedChanges = false;
        m_renderer.requestRedraw(SceneRenderer::DirtyLevel::World);
    }
}

void WorldScene::setView(const Camera& camera, const StreamFocus& focus, bool waitForWorld) {
    // Keep the chunks that a frozen camera culls loaded, so that they can be inspected.
    const Vec3 position = m_renderer.frame().frozenCamera ? m_focus.position : focus.position;
    m_camera = camera;
    m_focus = focus;
    m_focus.position = position;
    m_streamer.setFocus(m_focus);
    if (latestEntity() != nullptr) {
        latestEntity()->lodTerrain->setFocus(position);
    }
    if (!waitForWorld) {
        m_renderer.setView(m_camera, m_focus);
    }
}

bool WorldScene::isUpToDate() const {
    return m_renderer.world() != nullptr && !m_nextEntity && !m_pendingWorld && m_status.isComplete() &&
           m_status.focus == m_focus && m_status.world == m_streamer.world() &&
           latestEntity()->lodTerrain->isComplete() && !m_textureJob.isRunning() && m_renderer.isFinished();
}

} // namespace voxplan
