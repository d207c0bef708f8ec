#pragma once

#include "core/engine/store/RayCaster.h"
#include "core/engine/store/Residency.h"

#include <condition_variable>
#include <thread>

namespace voxplan {

/// Receives the streaming events of one world, on the streamer's threads.
class StreamListener : public SectorSink {
public:
    /// Signals that the results built since the last call are complete and may be displayed.
    virtual void flush() = 0;
    virtual void reportStatus(const StreamStatus& status) = 0;
    virtual void reportError(const std::string& message) = 0;
};

/// Runs a Residency on a dedicated thread. No method blocks on generation.
class Streamer {
public:
    Streamer();
    ~Streamer();

    /// Cancels the previous world immediately. The previous listener may still receive calls that were in
    /// progress.
    void start(std::shared_ptr<const World> world, std::shared_ptr<StreamListener> listener);
    void setFocus(const StreamFocus& focus);
    StreamFocus focus() const;
    /// Switches to `world`, which must support an incremental update from the current world. Unchanged chunks
    /// are kept.
    void updateWorld(std::shared_ptr<const World> world);
    /// Returns the most recently set world, or null before `start`.
    std::shared_ptr<const World> world() const;

    /// Calls `callback` with the loaded voxels. Does nothing if there is no world.
    void readVoxels(const std::function<void(const Palette&, const VoxelStore::Reader&)>& callback) const;

    /// Returns the first loaded voxel below the cutaway that has a visible face on `ray`.
    std::optional<RayHit> pickVoxel(const Ray& ray) const;

private:
    struct Session;

    void runWorkerLoop();

    mutable std::mutex m_mutex;
    std::condition_variable m_wakeCondition;
    std::shared_ptr<Session> m_session;
    std::shared_ptr<const World> m_world;
    StreamFocus m_focus;
    bool m_hasWork = false;
    bool m_isStopping = false;
    std::thread m_thread;
};

} // namespace voxplan
