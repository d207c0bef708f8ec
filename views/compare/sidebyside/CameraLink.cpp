#include "views/compare/sidebyside/CameraLink.h"

#include <QScopedValueRollback>

namespace voxplan {

void CameraLink::addViewport(Viewport& view) {
    if (m_camera) {
        view.setMode(getFollowerMode());
        view.setCamera(*m_camera);
    }
    m_views.push_back(&view);
    distributeMemoryBudget();
    connect(&view, &Viewport::cameraMoved, this, [this, &view] { syncCameras(view); });
    connect(&view, &Viewport::statusChanged, this, &CameraLink::streamingChanged);
    connect(&view, &QObject::destroyed, this, [this, destroyedView = &view] {
        std::erase(m_views, destroyedView);
        distributeMemoryBudget();
    });
}

void CameraLink::distributeMemoryBudget() {
    const QScopedValueRollback syncGuard(m_isSyncing, true);
    for (Viewport* view : m_views) {
        view->setMemoryBudget((StreamFocus().memoryBudget - reservedBytes) / m_views.size());
    }
    Q_EMIT stateChanged();
    Q_EMIT streamingChanged();
}

/// Only the active viewport can be in walk mode, because each world has different collision geometry.
CameraRig::Mode CameraLink::getFollowerMode() const {
    return m_mode == CameraRig::Mode::Walk ? CameraRig::Mode::Fly : m_mode;
}

void CameraLink::syncCameras(Viewport& source) {
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncGuard(m_isSyncing, true);
    if (&source != activeViewport() && m_mode == CameraRig::Mode::Walk) {
        source.setMode(m_mode);
    }
    std::iter_swap(m_views.begin(), std::ranges::find(m_views, &source));
    m_camera = source.rig().camera();
    m_mode = source.rig().mode();
    const CameraRig::Mode mode = getFollowerMode();
    for (Viewport* view : std::span(m_views).subspan(1)) {
        if (view->rig().mode() != mode) {
            view->setMode(mode);
        }
        view->requestDraftQuality();
        view->setCamera(*m_camera);
    }
    Q_EMIT stateChanged();
}

} // namespace voxplan
