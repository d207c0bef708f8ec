#pragma once

#include "core/generator/generate/Provenance.h"
#include "views/viewport/CameraRig.h"
#include "views/viewport/Outline.h"
#include "views/viewport/tools/VoxelTool.h"

#include <QPointF>
#include <QTimer>

class QWindow;

namespace voxplan {

/// Controls a VoxelTool from a window's mouse events, and tracks the voxel under the pointer.
class ToolInput : public QObject {
    Q_OBJECT

public:
    ToolInput(Document& document, const Streamer& streamer, const CameraRig& rig, QWindow& window);

    const Brush& brush() const { return m_brush; }
    void setBrush(const Brush& brush);
    /// Schedules a new pick at the pointer position.
    void scheduleHoverUpdate() { m_hoverTimer.start(); }

    /// The outline of the region that the brush would edit.
    const std::optional<Outline>& cursor() const { return m_cursor; }

Q_SIGNALS:
    void pointerMoved();
    void brushChanged();
    void cursorChanged();
    /// `description` is empty if no voxel is under the pointer.
    void hovered(const QString& description);
    void editRejected(const QString& reason);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Ray getPointerRay() const;
    void runStrokeAction(void (VoxelTool::*action)(const Brush&, const Ray&));
    void handleClick();
    void updateHover();
    std::optional<std::pair<Vec3i, Provenance>> pickHoveredVoxel() const;

    Document& m_document;
    const Streamer& m_streamer;
    const CameraRig& m_rig;
    QWindow& m_window;
    VoxelTool m_tool;
    Brush m_brush;
    /// Unset while the pointer is outside the window.
    std::optional<QPointF> m_pointerPosition;
    /// Unset once a press has become a drag.
    std::optional<QPointF> m_pressPosition;
    std::optional<Outline> m_cursor;
    QTimer m_hoverTimer;
};

} // namespace voxplan
