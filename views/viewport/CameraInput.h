#pragma once

#include "views/viewport/CameraRig.h"

#include <QElapsedTimer>
#include <QPointF>
#include <QSet>
#include <QTimer>

class QKeyEvent;
class QWidget;
class QWindow;

namespace voxplan {

/// Returns the ray of `camera` through `position`, in the coordinates of `window`.
Ray computePointerRay(QPointF position, const QWindow& window, const Camera& camera);

/// Controls a CameraRig from mouse and keyboard events.
class CameraInput : public QObject {
    Q_OBJECT

public:
    /// Mouse events are read from `window`, and key events from `container`, the widget that embeds it.
    CameraInput(CameraRig& rig, QWindow& window, QWidget& container);

    /// While a tool is active it uses the left button, and the right button rotates the camera.
    void setToolActive(bool isActive) { m_isToolActive = isActive; }
    /// Restarts movement updates, so that a walking camera falls if the ground has changed.
    void startMovementTimer();

Q_SIGNALS:
    void moved();
    void doubleClicked(const voxplan::Ray& ray);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool handleKey(const QKeyEvent& event);
    void updateMovement();

    CameraRig& m_rig;
    QWindow& m_window;
    QWidget& m_container;
    QPointF m_pointerPosition;
    QSet<int> m_pressedKeys;
    bool m_isSprinting = false;
    bool m_isToolActive = false;
    QTimer m_movementTimer;
    QElapsedTimer m_tickTimer;
};

} // namespace voxplan
