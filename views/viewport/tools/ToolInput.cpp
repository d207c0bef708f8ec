#include "views/viewport/tools/ToolInput.h"

#include "core/generator/base/Error.h"
#include "views/viewport/CameraInput.h"
#include "views/viewport/tools/VoxelDescription.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QStyleHints>
#include <QWindow>

namespace voxplan {

namespace {

/// Matches the element by structure key if it has its own, and otherwise by map position.
std::optional<Element> findOwningElement(const PlanElementQuery& elementQuery, Vec3i cell,
                                         const Provenance& provenance) {
    constexpr double maxOverhang = Prop::jibLength;
    using Kind = PlanEdit::Kind;
    if (provenance.origin != Provenance::Origin::Element) {
        return std::nullopt;
    }
    const auto owner =
        elementQuery.pickElement(getColumnCenter(cell.column()), maxOverhang, [&](const Element& element) {
            return provenance.key == element.structureKey();
        });
    return owner ? owner
                 : elementQuery.pickElement(getColumnCenter(cell.column()), 1, [&](const Element& element) {
                       const Kind kind = element.edit.kind;
                       return provenance.key ? kind == Kind::Gate || kind == Kind::Corner ||
                                                   kind == Kind::Wall || kind == Kind::Highway
                                             : kind == Kind::Street || kind == Kind::Crater;
                   });
}

} // namespace

ToolInput::ToolInput(Document& document, const Streamer& streamer, const CameraRig& rig, QWindow& window)
    : m_document(document), m_streamer(streamer), m_rig(rig), m_window(window), m_tool(document, streamer) {
    window.installEventFilter(this);
    m_hoverTimer.setSingleShot(true);
    connect(&m_hoverTimer, &QTimer::timeout, this, &ToolInput::updateHover);
}

void ToolInput::setBrush(const Brush& brush) {
    if (brush != m_brush) {
        m_brush = brush;
        m_tool.endStroke();
        m_window.setCursor(brush.tool == Brush::Tool::Navigate ? Qt::ArrowCursor : Qt::CrossCursor);
        scheduleHoverUpdate();
        Q_EMIT brushChanged();
    }
}

Ray ToolInput::getPointerRay() const {
    return computePointerRay(m_pointerPosition.value_or(QPointF()), m_window, m_rig.camera());
}

bool ToolInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave && !m_tool.isStrokeActive()) {
        m_pointerPosition.reset();
        scheduleHoverUpdate();
    }
    const auto* mouseEvent = dynamic_cast<QMouseEvent*>(event);
    if (mouseEvent == nullptr) {
        return false;
    }
    m_pointerPosition = mouseEvent->position();
    if (type == QEvent::MouseMove) {
        if (m_pressPosition && (*m_pointerPosition - *m_pressPosition).manhattanLength() >
                                   QGuiApplication::styleHints()->startDragDistance() / 2.0) {
            m_pressPosition.reset();
        }
        // Pointer jitter during a click must not start a drag.
        if (!m_pressPosition) {
            runStrokeAction(&VoxelTool::continueStroke);
        }
        Q_EMIT pointerMoved();
    } else if (type == QEvent::MouseButtonPress && mouseEvent->button() == Qt::LeftButton) {
        m_pressPosition = m_pointerPosition;
        runStrokeAction(&VoxelTool::beginStroke);
    } else if (type == QEvent::MouseButtonRelease && mouseEvent->button() == Qt::LeftButton) {
        m_tool.endStroke();
        if (std::exchange(m_pressPosition, {}) && !m_brush.isEditingTool()) {
            handleClick();
        }
    }
    scheduleHoverUpdate();
    return false;
}

void ToolInput::runStrokeAction(void (VoxelTool::*action)(const Brush&, const Ray&)) {
    try {
        if (m_brush.isEditingTool()) {
            (m_tool.*action)(m_brush, getPointerRay());
        }
    } catch (const Error& error) {
        m_tool.endStroke();
        Q_EMIT editRejected(QString::fromUtf8(error.what()));
    }
}

std::optional<std::pair<Vec3i, Provenance>> ToolInput::pickHoveredVoxel() const {
    const std::optional<RayHit> hit =
        m_pointerPosition ? m_streamer.pickVoxel(getPointerRay()) : std::nullopt;
    const std::optional<Provenance> voxel =
        hit ? traceProvenance(*m_streamer.world(), hit->cell) : std::nullopt;
    return voxel ? std::optional(std::pair(hit->cell, *voxel)) : std::nullopt;
}

void ToolInput::handleClick() {
    const auto voxel = pickHoveredVoxel();
    if (m_brush.tool == Brush::Tool::Navigate) {
        const std::optional<Element> element =
            voxel && m_document.world()
                ? findOwningElement(m_document.createElementQuery(), voxel->first, voxel->second)
                : std::nullopt;
        element ? m_document.selectElements({element->id()})
                : m_document.selectBox(voxel ? std::optional(voxel->second.bounds) : std::nullopt);
    } else if (voxel) {
        Brush pickedBrush = m_brush;
        pickedBrush.tool = Brush::Tool::Place;
        pickedBrush.material = voxel->second.material;
        pickedBrush.tint = voxel->second.tint;
        setBrush(pickedBrush);
    }
}

void ToolInput::updateHover() {
    const std::optional<Vec3i> center = m_pointerPosition && m_brush.tool != Brush::Tool::Navigate
                                            ? m_tool.findBrushCenter(m_brush, getPointerRay())
                                            : std::nullopt;
    const Color color = m_brush.tool == Brush::Tool::Dig ? Color::fromHex(0xff7a5c) : white;
    m_cursor.reset();
    if (center) {
        const bool isSphere =
            m_brush.isEditingTool() && m_brush.shape == Brush::Shape::Sphere && m_brush.size > 2;
        m_cursor = (isSphere ? Outline::fromSphere : Outline::fromBox)(
            m_brush.isEditingTool() ? m_brush.computeBoundsAt(*center) : Box::fromCenterAndRadius(*center, 0),
            color);
    }
    Q_EMIT cursorChanged();
    const auto voxel = pickHoveredVoxel();
    Q_EMIT hovered(voxel ? describeVoxel(voxel->second, voxel->first) : QString());
}

} // namespace voxplan
