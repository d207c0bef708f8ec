#pragma once

#include "views/viewport/Viewport.h"

namespace voxplan {

/// Synchronizes the cameras of several viewports, and divides one memory budget among them.
class CameraLink : public QObject {
    Q_OBJECT

public:
    /// Memory reserved for the main viewport, which is hidden while the linked viewports are shown.
    static constexpr size_t reservedBytes = StreamFocus().memoryBudget / 16;

    /// `view` is removed automatically when it is destroyed.
    void addViewport(Viewport& view);
    /// Returns the viewport whose camera moved last, or null if there are no viewports.
    Viewport* activeViewport() const { return m_views.empty() ? nullptr : m_views.front(); }

Q_SIGNALS:
    void stateChanged();
    void streamingChanged();

private:
    CameraRig::Mode getFollowerMode() const;
    void syncCameras(Viewport& source);
    void distributeMemoryBudget();

    /// The active viewport is first.
    std::vector<Viewport*> m_views;
    /// Outlives the viewports, so that new viewports start with the same camera.
    std::optional<Camera> m_camera;
    CameraRig::Mode m_mode = CameraRig::Mode::Orbit;
    bool m_isSyncing = false;
};

} // namespace voxplan
