#pragma once

#include "Waiting.h"
#include "views/viewport/rendering/SceneWindow.h"

namespace voxplan {

/// Measures the longest interval in which the GUI thread processes no events, excluding Qt 3D draw time.
class StallMonitor {
public:
    explicit StallMonitor(const Viewport& viewport) {
        const auto* scene = static_cast<SceneWindow*>(viewport.sceneWindow());
        QObject::connect(scene, &SceneWindow::aboutToDraw, &m_heartbeat,
                         [this] { m_drawStartMs = getElapsedMs(); });
        QObject::connect(scene, &SceneWindow::frameDrawn, &m_heartbeat,
                         [this] { m_lastHeartbeatMs += getElapsedMs() - m_drawStartMs; });
        QObject::connect(&m_heartbeat, &QTimer::timeout, [this] { updateMaxStall(); });
        m_timer.start();
        m_heartbeat.start(1);
    }

    double updateMaxStall() {
        m_maxStallMs = std::max(m_maxStallMs, getElapsedMs() - m_lastHeartbeatMs);
        m_lastHeartbeatMs = getElapsedMs();
        return m_maxStallMs;
    }

private:
    double getElapsedMs() const { return getElapsedMilliseconds(m_timer); }

    QElapsedTimer m_timer;
    QTimer m_heartbeat;
    double m_lastHeartbeatMs = 0;
    double m_drawStartMs = 0;
    double m_maxStallMs = 0;
};

} // namespace voxplan
