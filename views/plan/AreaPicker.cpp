#include "views/plan/AreaPicker.h"

#include "views/plan/MapPen.h"
#include "views/plan/PlanView.h"

#include <QMouseEvent>

namespace voxplan {

AreaPicker::AreaPicker(PlanView& view) : QObject(&view), m_view(view) {
    view.viewport()->installEventFilter(this);
    view.viewport()->setCursor(Qt::CrossCursor);
    connect(&view, &PlanView::overlayPaintRequested, this, [this](MapPen& pen) {
        const QRectF areaRect(pen.toPixel(Vec2::fromVec2i(m_area.min)),
                              pen.toPixel(Vec2::fromVec2i(m_area.max)));
        for (const QRect& outsideRect : QRegion(pen.viewRect()) - (areaRect & pen.viewRect()).toRect()) {
            pen.painter().fillRect(outsideRect, QColor(0, 0, 0, 110));
        }
        pen.drawPolyline(getRectCorners(m_area), MapPen::selectionColor, 2, true);
        pen.drawLabel(pen.toPixel(Vec2::fromVec2i(m_area.min)) - QPointF(0, 4),
                      tr("%1 × %2 m").arg(m_area.width()).arg(m_area.depth()));
    });
}

void AreaPicker::setArea(const Rect& area) {
    m_area = area;
    m_view.viewport()->update();
}

bool AreaPicker::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* mouseEvent = dynamic_cast<QMouseEvent*>(event);
    if (mouseEvent == nullptr) {
        return false;
    }
    const Vec2i position = m_view.toWorldPosition(mouseEvent->position()).rounded();
    if (event->type() == QEvent::MouseButtonPress && mouseEvent->button() == Qt::LeftButton) {
        m_view.disableAutoFit();
        m_dragStart = {position, m_area};
        return true;
    }
    if (!m_dragStart) {
        return false;
    }
    const auto [startPosition, initialArea] = *m_dragStart;
    const Rect draggedArea = mouseEvent->modifiers().testFlag(Qt::ShiftModifier)
                                 ? initialArea.translated(position - startPosition)
                                 : computePointBounds({startPosition, position});
    setArea(draggedArea.empty() ? initialArea : draggedArea);
    if (event->type() == QEvent::MouseButtonRelease) {
        m_dragStart.reset();
        if (m_area != initialArea) {
            Q_EMIT areaPicked(m_area);
        }
    }
    return true;
}

} // namespace voxplan
