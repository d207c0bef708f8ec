#include "widgets/inspector/diagrams/CurveEditor.h"

#include <QMouseEvent>
#include <QPainter>

namespace voxplan {
namespace {

/// Rounds `value` to a power of ten that is between 1/1000 and 1/100 of `span`, which is about one pixel.
double roundForViewSpan(double value, double span) {
    const double stepsPerUnit = std::pow(10, std::ceil(std::log10(100 / span)));
    return std::round(value * stepsPerUnit) / stepsPerUnit;
}

} // namespace

CurveEditor::CurveEditor(Binding binding) : m_binding(std::move(binding)) {
    setFixedHeight(170);
    setAccessibleName(tr("Curve"));
    setToolTip(tr("Drag a point, click to add one, or right-click to remove one."));
}

void CurveEditor::displayValue(const Json& value) {
    m_points.clear();
    for (const Json& point : value) {
        m_points << QPointF(point["in"].get<double>(), point["out"].get<double>());
    }
    if (!m_draggedIndex) {
        fitViewToPoints();
    }
    update();
}

void CurveEditor::fitViewToPoints() {
    const QRectF bounds = m_points.boundingRect();
    const QSizeF margin(bounds.width() > 0 ? bounds.width() / 8 : 1,
                        bounds.height() > 0 ? bounds.height() / 5 : 1);
    m_viewRect = bounds.adjusted(-margin.width(), -margin.height(), margin.width(), margin.height());
}

QTransform CurveEditor::computeViewTransform() const {
    return QTransform::fromTranslate(-m_viewRect.left(), -m_viewRect.bottom()) *
           QTransform::fromScale(width() / m_viewRect.width(), -height() / m_viewRect.height());
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (m_points.isEmpty()) {
        return;
    }
    const QPointF origin = computeViewTransform().map(QPointF());
    painter.setPen(palette().color(QPalette::Midlight));
    painter.drawLines(
        {QLineF(0, origin.y(), width(), origin.y()), QLineF(origin.x(), 0, origin.x(), height())});
    const QRectF bounds = m_points.boundingRect();
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect().adjusted(4, 2, -4, -2), Qt::AlignTop | Qt::AlignLeft,
                     tr("out: %L1 to %L2").arg(bounds.top()).arg(bounds.bottom()));
    painter.drawText(rect().adjusted(4, 2, -4, -2), Qt::AlignBottom | Qt::AlignRight,
                     tr("in: %L1 to %L2").arg(bounds.left()).arg(bounds.right()));
    QPolygonF polyline = computeViewTransform().map(m_points);
    std::stable_sort(polyline.begin(), polyline.end(), [](QPointF a, QPointF b) { return a.x() < b.x(); });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawPolyline(QPolygonF() << QPointF(0, polyline.front().y()) << polyline
                                     << QPointF(width(), polyline.back().y()));
    painter.setBrush(palette().text());
    for (const QPointF point : polyline) {
        painter.drawEllipse(point, 4, 4);
    }
}

void CurveEditor::commitPoints(const QPolygonF& points) {
    Json value = Json::array();
    for (const QPointF point : points) {
        value.push_back({{"in", point.x()}, {"out", point.y()}});
    }
    m_binding.setValue(value, m_mergeId);
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    const QPolygonF pixelPoints = computeViewTransform().map(m_points);
    const auto computeCursorDistance = [&](QPointF pixel) {
        return QLineF(pixel, event->position()).length();
    };
    const auto nearestPoint = std::ranges::min_element(pixelPoints, {}, computeCursorDistance);
    const bool isOverPoint = computeCursorDistance(*nearestPoint) < 9;
    QPolygonF points = m_points;
    m_mergeId = m_binding.document->createUndoMergeId();
    if (event->button() == Qt::RightButton && isOverPoint && points.size() > 1) {
        points.removeAt(nearestPoint - pixelPoints.begin());
        commitPoints(points);
    } else if (event->button() == Qt::LeftButton && isOverPoint) {
        m_draggedIndex = nearestPoint - pixelPoints.begin();
    } else if (event->button() == Qt::LeftButton) {
        m_draggedIndex = std::ranges::find_if(
                             pixelPoints, [&](QPointF pixel) { return pixel.x() > event->position().x(); }) -
                         pixelPoints.begin();
        m_points.insert(*m_draggedIndex, {});
        mouseMoveEvent(event);
        m_draggedIndex = m_points.size() > points.size() ? m_draggedIndex : std::nullopt;
    }
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (m_draggedIndex && *m_draggedIndex < m_points.size()) {
        const QPointF curvePosition = computeViewTransform().inverted().map(event->position());
        QPolygonF points = m_points;
        points[*m_draggedIndex] = {roundForViewSpan(curvePosition.x(), m_viewRect.width()),
                                   roundForViewSpan(curvePosition.y(), m_viewRect.height())};
        commitPoints(points);
    }
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_draggedIndex.reset();
    fitViewToPoints();
    update();
}

} // namespace voxplan
