#include "views/viewport/CameraInput.h"

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>
#include <QWindow>

namespace voxplan {
namespace {

struct MovementKey {
    int key;
    Vec3 direction;
};

constexpr MovementKey movementKeys[] = {
    {Qt::Key_W, {0, 0, 1}},  {Qt::Key_Up, {0, 0, 1}},    {Qt::Key_S, {0, 0, -1}}, {Qt::Key_Down, {0, 0, -1}},
    {Qt::Key_A, {-1, 0, 0}}, {Qt::Key_Left, {-1, 0, 0}}, {Qt::Key_D, {1, 0, 0}},  {Qt::Key_Right, {1, 0, 0}},
    {Qt::Key_E, {0, 1, 0}},  {Qt::Key_Space, {0, 1, 0}}, {Qt::Key_Q, {0, -1, 0}},
};

} // namespace

Ray computePointerRay(QPointF position, const QWindow& window, const Camera& camera) {
    const QPointF normalizedPosition =
        (position - QPointF(window.width(), window.height()) / 2) * (2.0 / window.height());
    return camera.createRay(normalizedPosition.x(), -normalizedPosition.y());
}

CameraInput::CameraInput(CameraRig& rig, QWindow& window, QWidget& container)
    : m_rig(rig), m_window(window), m_container(container) {
    window.installEventFilter(this);
    container.installEventFilter(this);
    m_movementTimer.setInterval(16);
    connect(&m_movementTimer, &QTimer::timeout, this, &CameraInput::updateMovement);
}

bool CameraInput::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &m_window && event->isPointerEvent()) {
        return false;
    }
    const double height = m_window.height();
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        m_pointerPosition = static_cast<QMouseEvent*>(event)->position();
        m_container.activateWindow();
        m_container.setFocus();
        return true;
    case QEvent::MouseButtonDblClick:
        if (!m_isToolActive) {
            Q_EMIT doubleClicked(
                computePointerRay(static_cast<QMouseEvent*>(event)->position(), m_window, m_rig.camera()));
        }
        return true;
    case QEvent::MouseMove: {
        // Take focus on hover: with an active tool, a click to restore keyboard focus would edit the world.
        if (const QWidget* focusedWidget = QApplication::focusWidget();
            focusedWidget == nullptr || !focusedWidget->testAttribute(Qt::WA_InputMethodEnabled)) {
            m_container.setFocus();
        }
        const auto* mouseEvent = static_cast<QMouseEvent*>(event);
        const QPointF dragDelta =
            (mouseEvent->position() - std::exchange(m_pointerPosition, mouseEvent->position())) / height;
        if (mouseEvent->buttons() == Qt::NoButton || dragDelta.isNull() ||
            (m_isToolActive && mouseEvent->buttons().testFlag(Qt::LeftButton))) {
            return false;
        }
        const bool isRotating =
            m_rig.mode() != CameraRig::Mode::Orbit
                ? mouseEvent->buttons() != Qt::MiddleButton
                : mouseEvent->buttons() == (m_isToolActive ? Qt::RightButton : Qt::LeftButton) &&
                      !mouseEvent->modifiers().testFlag(Qt::ShiftModifier);
        if (isRotating) {
            m_rig.rotate(dragDelta.x(), dragDelta.y());
        } else {
            m_rig.pan(dragDelta.x(), dragDelta.y());
        }
        break;
    }
    case QEvent::Wheel: m_rig.zoom(static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0); break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return handleKey(*static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut: m_pressedKeys.clear(); return false;
    default: return false;
    }
    Q_EMIT moved();
    return true;
}

bool CameraInput::handleKey(const QKeyEvent& event) {
    const bool isPressed = event.type() == QEvent::KeyPress;
    m_isSprinting = event.key() == Qt::Key_Shift ? isPressed : event.modifiers().testFlag(Qt::ShiftModifier);
    if (std::ranges::find(movementKeys, event.key(), &MovementKey::key) == std::end(movementKeys) ||
        (isPressed && event.modifiers().testFlag(Qt::ControlModifier))) {
        return false;
    }
    if (event.isAutoRepeat()) {
        return true;
    }
    if (!isPressed) {
        updateMovement();
        m_pressedKeys.remove(event.key());
        return true;
    }
    startMovementTimer();
    m_pressedKeys.insert(event.key());
    return true;
}

void CameraInput::startMovementTimer() {
    if (!m_movementTimer.isActive()) {
        m_tickTimer.start();
        m_movementTimer.start();
    }
}

void CameraInput::updateMovement() {
    // Limits the camera's displacement after a slow frame.
    constexpr double maxTickSeconds = 0.3;
    if (!m_movementTimer.isActive()) {
        return;
    }
    Vec3 direction;
    for (const MovementKey& entry : movementKeys) {
        direction = m_pressedKeys.contains(entry.key) ? direction + entry.direction : direction;
    }
    const Camera previousCamera = m_rig.camera();
    m_rig.advance(direction, std::min(static_cast<double>(m_tickTimer.restart()) / 1000, maxTickSeconds),
                  m_isSprinting);
    if (m_pressedKeys.isEmpty() && !m_rig.isFalling()) {
        m_movementTimer.stop();
    }
    if (m_rig.camera() != previousCamera) {
        Q_EMIT moved();
    }
}

} // namespace voxplan
