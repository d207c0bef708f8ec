#include "core/engine/store/Streamer.h"

#include "core/generator/base/Parallel.h"

namespace voxplan {

struct Streamer::Session {
    Session(std::shared_ptr<const World> world, std::shared_ptr<StreamListener> streamListener)
        : listener(std::move(streamListener)), residency(std::move(world), *listener) {}

    std::shared_ptr<StreamListener> listener;
    Residency residency;
    Progress progress;
};

Streamer::Streamer() : m_thread([this] { runInBackground([this] { runWorkerLoop(); }); }) {}

Streamer::~Streamer() {
    {
        const std::scoped_lock lock(m_mutex);
        m_isStopping = true;
        if (m_session) {
            m_session->progress.cancel();
        }
    }
    m_wakeCondition.notify_one();
    m_thread.join();
}

void Streamer::start(std::shared_ptr<const World> world, std::shared_ptr<StreamListener> listener) {
    const std::scoped_lock lock(m_mutex);
    if (m_session) {
        m_session->progress.cancel();
    }
    m_world = world;
    m_session = std::make_shared<Session>(std::move(world), std::move(listener));
    m_hasWork = true;
    m_wakeCondition.notify_one();
}

void Streamer::setFocus(const StreamFocus& focus) {
    const std::scoped_lock lock(m_mutex);
    if (focus != m_focus) {
        m_focus = focus;
        m_hasWork = m_session != nullptr;
        m_wakeCondition.notify_one();
    }
}

StreamFocus Streamer::focus() const {
    const std::scoped_lock lock(m_mutex);
    return m_focus;
}

void Streamer::updateWorld(std::shared_ptr<const World> world) {
    const std::scoped_lock lock(m_mutex);
    if (&world->stampCache() != &m_world->stampCache() ||
        !findChunksWithChangedEdits(m_world->settings().voxelEdits, world->settings().voxelEdits).empty()) {
        m_world = std::move(world);
        m_hasWork = true;
        m_wakeCondition.notify_one();
    }
}

std::shared_ptr<const World> Streamer::world() const {
    const std::scoped_lock lock(m_mutex);
    return m_world;
}

void Streamer::readVoxels(
    const std::function<void(const Palette&, const VoxelStore::Reader&)>& callback) const {
    const std::scoped_lock lock(m_mutex);
    if (m_session) {
        callback(m_world->palette(), VoxelStore::Reader(m_session->residency.store()));
    }
}

std::optional<RayHit> Streamer::pickVoxel(const Ray& ray) const {
    constexpr int maxDistance = 8192;
    std::optional<RayHit> hit;
    readVoxels([&](const Palette& palette, const VoxelStore::Reader& reader) {
        Box bounds = Box::fromCenterAndRadius(ray.origin.floored(), maxDistance);
        bounds.max.y = std::min(bounds.max.y, m_focus.cutElevation.value_or(bounds.max.y));
        if (bounds.empty()) {
            return;
        }
        const auto isLiquid = [&](Vec3i cell) {
            return bounds.contains(cell) && palette.getMaterialKind(reader.at(cell)) == MaterialKind::Liquid;
        };
        // As in the mesh, there is no face between two opaque voxels or between two liquid voxels.
        const auto isVisibleFace = [&](const RayHit& candidate) {
            const Vec3i frontCell = candidate.cell + faceNormals[candidate.face];
            return candidate.distance > 0 && !(isLiquid(candidate.cell) && isLiquid(frontCell)) &&
                   !(bounds.contains(frontCell) && palette.isOpaque(palette.voxel(candidate.state)) &&
                     palette.isOpaque(palette.voxel(reader.at(frontCell))));
        };
        RayCaster caster(reader, palette, bounds, ray, maxDistance);
        do {
            hit = caster.findNextHit();
        } while (hit && !isVisibleFace(*hit));
    });
    return hit;
}

void Streamer::runWorkerLoop() {
    // Holding `session` here ensures that its voxels are freed on this thread, and not on the caller's.
    std::shared_ptr<Session> session;
    while (true) {
        std::unique_lock lock(m_mutex);
        m_wakeCondition.wait(lock, [&] { return m_hasWork || m_isStopping; });
        if (m_isStopping) {
            return;
        }
        m_hasWork = false;
        std::shared_ptr<Session> currentSession = m_session;
        const StreamFocus focus = m_focus;
        const std::shared_ptr<const World> world = m_world;
        lock.unlock();
        session = std::move(currentSession);
        try {
            session->progress.throwIfCancelled();
            session->residency.updateWorld(world, session->progress);
            session->listener->flush();
            const StreamStatus status = session->residency.processBatch(focus, session->progress);
            session->listener->flush();
            session->listener->reportStatus(status);
            lock.lock();
            m_hasWork = m_hasWork || !status.isComplete();
        } catch (const CancelledException&) {
            continue;
        } catch (const std::exception& error) {
            session->progress.cancel();
            session->listener->reportError(error.what());
        }
    }
}

} // namespace voxplan
