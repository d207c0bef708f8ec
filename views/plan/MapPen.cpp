#include "views/plan/MapPen.h"

#include "core/io/maps/PlanDrawing.h"

#include <QPainterPath>

namespace voxplan {
namespace {

constexpr QColor lineBorderColor{0, 0, 0, 110};

QColor withOpacity(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

} // namespace

bool MapPen::isAreaVisible(const Rect& area) const {
    return m_sceneToView.mapRect(toQRectF(area)).intersects(m_viewRect.adjusted(-12, -12, 12, 12));
}

QPolygonF MapPen::toPixels(const Polyline& points) const {
    QPolygonF pixels;
    for (const Vec2i& point : points) {
        // Skip nearly coincident points, which only make drawing slower.
        const QPointF pixel = toPixel(Vec2::fromVec2i(point));
        if (pixels.empty() || &point == &points.back() || (pixel - pixels.back()).manhattanLength() > 3) {
            pixels << pixel;
        }
    }
    return pixels;
}

void MapPen::drawPolyline(const Polyline& points, const QColor& color, double width, bool isClosed) {
    QPolygonF pixels = toPixels(points);
    if (isClosed) {
        pixels << pixels.front();
    }
    // Draw separate segments, because the cost of filling one long outline is proportional to its bounding
    // box.
    QList<QLineF> segments;
    for (qsizetype endIndex = 1; endIndex < pixels.size(); ++endIndex) {
        if (QRectF(pixels[endIndex - 1], pixels[endIndex])
                .normalized()
                .adjusted(-4, -4, 4, 4)
                .intersects(m_viewRect)) {
            segments << QLineF(pixels[endIndex - 1], pixels[endIndex]);
        }
    }
    for (const QPen& pen :
         {QPen(withOpacity(lineBorderColor, 0.45 * color.alphaF()), width + 1.6, Qt::SolidLine, Qt::FlatCap),
          QPen(color, width, Qt::SolidLine, Qt::FlatCap)}) {
        m_painter.setPen(pen);
        m_painter.drawLines(segments);
    }
}

void MapPen::drawWidePolyline(const Polyline& points, double widthMeters, const QColor& color) {
    QPolygonF pixels = toPixels(points);
    pixels << pixels.back() + QPointF(0.01, 0);
    m_painter.setPen(QPen(color, widthMeters * zoom(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(pixels);
}

void MapPen::drawCircle(Vec2 center, double radiusInPixels, const QColor& color, const QColor& fillColor) {
    for (const QPen& pen : {QPen(lineBorderColor, 3.2), QPen(color, 1.6)}) {
        m_painter.setPen(pen);
        m_painter.setBrush(pen.color() == color ? fillColor : Qt::transparent);
        m_painter.drawEllipse(toPixel(center), radiusInPixels, radiusInPixels);
    }
}

void MapPen::drawOutline(const Element& element, const QColor& color, double fillOpacity) {
    using Form = Element::Shape;
    if (!isAreaVisible(element.boundingRect().expanded(element.edit.isStroke() ? element.edit.radius : 0))) {
        return;
    }
    const QColor fillColor = withOpacity(color, fillOpacity);
    if (element.shape == Form::Point) {
        drawCircle(Vec2::fromVec2i(element.outline.front()), std::max(element.width / 2 * zoom(), 4.0), color,
                   fillColor);
        return;
    }
    if (element.shape == Form::Area && fillOpacity > 0) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(fillColor);
        m_painter.drawPolygon(toPixels(element.outline));
    } else if (element.shape == Form::Line && fillOpacity > 0) {
        drawWidePolyline(element.outline, element.edit.isStroke() ? 2 * element.edit.radius : element.width,
                         fillColor);
    }
    drawPolyline(element.outline, color, 1.6, element.shape != Form::Line);
}

void MapPen::drawHandle(Vec2i position) {
    m_painter.setPen(QPen(QColor(0x10, 0x3a, 0x48), 1.2));
    m_painter.setBrush(Qt::white);
    m_painter.drawRect(QRectF(toPixel(Vec2::fromVec2i(position)) - QPointF(3.5, 3.5), QSizeF(7, 7)));
}

void MapPen::drawLabel(QPointF bottomLeft, const QString& text) {
    const QSize size = m_painter.fontMetrics().size(0, text) + QSize(12, 6);
    const QRectF backgroundRect(
        QPointF(std::max(std::min<double>(bottomLeft.x(), m_viewRect.right() - size.width() - 8), 8.0),
                std::max(std::min<double>(bottomLeft.y(), m_viewRect.bottom() - 7) - size.height(), 8.0)),
        size);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(mapLabelBackground);
    m_painter.drawRoundedRect(backgroundRect, 3, 3);
    m_painter.setPen(Qt::white);
    m_painter.drawText(backgroundRect.adjusted(6, 0, 0, 0), Qt::AlignVCenter, text);
}

} // namespace voxplan
