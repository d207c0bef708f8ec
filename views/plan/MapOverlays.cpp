#include "views/plan/MapOverlays.h"

#include "core/io/maps/Images.h"

#include <QCoreApplication>
#include <QLinearGradient>

#include <cmath>

namespace voxplan {

void paintScaleBar(MapPen& pen) {
    constexpr double maxBarPixels = 120;
    const double powerOfTen = std::pow(10, std::floor(std::log10(maxBarPixels / pen.zoom())));
    const double mantissa = maxBarPixels / pen.zoom() / powerOfTen;
    const double barMeters = powerOfTen * (mantissa >= 5 ? 5 : mantissa >= 2 ? 2 : 1);
    const int barPixels = roundToInt(barMeters * pen.zoom());
    const QString text = QCoreApplication::translate("PlanView", "%L1 m").arg(roundToInt(barMeters));
    QPainter& painter = pen.painter();
    const QFontMetrics metrics = painter.fontMetrics();
    const QRect backgroundRect(8, pen.viewRect().height() - metrics.height() - 14,
                               barPixels + metrics.horizontalAdvance(text) + 22, metrics.height() + 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mapLabelBackground);
    painter.drawRoundedRect(backgroundRect, 3, 3);
    painter.fillRect(backgroundRect.left() + 8, backgroundRect.center().y() + 1, barPixels, 2, Qt::white);
    for (const int tickOffset : {0, barPixels / 2, barPixels - 1}) {
        painter.fillRect(backgroundRect.left() + 8 + tickOffset, backgroundRect.center().y() - 3, 1, 5,
                         Qt::white);
    }
    painter.setPen(Qt::white);
    painter.drawText(backgroundRect.adjusted(0, 0, -7, 0), Qt::AlignRight | Qt::AlignVCenter, text);
}

void paintLegend(MapPen& pen, const Legend& legend) {
    constexpr int swatchWidth = 14;
    constexpr int maxLabelWidth = 170;
    QPainter& painter = pen.painter();
    const QFontMetrics metrics = painter.fontMetrics();
    const int rowHeight = metrics.height() + 1;
    const int rowCount =
        std::min(static_cast<int>(legend.entries.size()), (pen.viewRect().height() - 70) / rowHeight);
    if (rowCount <= 0) {
        return;
    }
    int labelWidth = 0;
    for (const Legend::Entry& entry : legend.entries) {
        labelWidth =
            std::max(labelWidth, std::min(metrics.horizontalAdvance(entry.label) + 1, maxLabelWidth));
    }
    const QRect backgroundRect(pen.viewRect().width() - labelWidth - swatchWidth - 30, 8,
                               labelWidth + swatchWidth + 22, rowCount * rowHeight + 12);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mapLabelBackground);
    painter.drawRoundedRect(backgroundRect, 3, 3);
    const QRect colorBarRect(backgroundRect.left() + 8, backgroundRect.top() + 6, swatchWidth,
                             rowCount * rowHeight);
    QLinearGradient gradient(0, colorBarRect.top() + rowHeight / 2.0, 0,
                             colorBarRect.bottom() - rowHeight / 2.0);
    painter.setPen(Qt::white);
    for (int index = 0; index < rowCount; ++index) {
        // A ramp is listed in reverse, with its last entry at the top.
        const Legend::Entry& entry =
            legend.entries[static_cast<size_t>(legend.isRamp ? rowCount - 1 - index : index)];
        const bool isTruncated = index + 1 == rowCount && rowCount < std::ssize(legend.entries);
        gradient.setColorAt(index / std::max(rowCount - 1.0, 1.0), toQRgb(entry.color));
        painter.fillRect(colorBarRect.left(), colorBarRect.top() + index * rowHeight + 2,
                         isTruncated ? 0 : swatchWidth, rowHeight - 4, toQRgb(entry.color));
        painter.drawText(
            QRect(colorBarRect.right() + 7, colorBarRect.top() + index * rowHeight, labelWidth, rowHeight),
            Qt::AlignVCenter,
            isTruncated ? "…" : metrics.elidedText(entry.label, Qt::ElideRight, labelWidth));
    }
    if (legend.isRamp) {
        painter.fillRect(colorBarRect, gradient);
    }
}

void paintCameraMarker(MapPen& pen, const Camera& camera, double aspectRatio) {
    constexpr double maxConePixels = 260;
    constexpr QColor markerColor(0x1d, 0x6f, 0xe0);
    QPainter& painter = pen.painter();
    const Vec2 cameraPosition{camera.position.x, camera.position.z};
    const Vec2 toTarget = Vec2{camera.target.x, camera.target.z} - cameraPosition;
    const QPointF apex = pen.toPixel(cameraPosition);
    if (const QRectF innerRect = pen.viewRect().adjusted(9, 9, -9, -9); !innerRect.contains(apex)) {
        // The camera is outside the view, so paint an arrow on the border that points to it.
        const QPointF toApex = apex - innerRect.center();
        const QPointF edgePoint =
            innerRect.center() + toApex / (2 * std::max(std::abs(toApex.x()) / innerRect.width(),
                                                        std::abs(toApex.y()) / innerRect.height()));
        const QPointF direction = toApex / std::hypot(toApex.x(), toApex.y());
        const QPointF perpendicular(-direction.y(), direction.x());
        painter.setPen(QPen(Qt::white, 1.4));
        painter.setBrush(markerColor);
        painter.drawPolygon(QPolygonF{edgePoint + direction * 7,
                                      edgePoint - direction * 5 + perpendicular * 6,
                                      edgePoint - direction * 5 - perpendicular * 6});
        return;
    }
    if (toTarget.length() > camera.distance() * 0.05) {
        const double conePixels = std::clamp(toTarget.length() * pen.zoom(), 70.0, maxConePixels);
        const double halfFovTangent = camera.orthographic ? 0.12 : camera.computeHalfHeight(1) * aspectRatio;
        const auto edgePoint = [&](double sideSign) {
            const Vec2 direction = (toTarget.normalized() +
                                    toTarget.normalized().rotatedClockwise() * (sideSign * halfFovTangent))
                                       .normalized() *
                                   conePixels;
            return apex + QPointF(direction.x, direction.z);
        };
        QRadialGradient gradient(apex, conePixels);
        gradient.setColorAt(0, QColor(255, 255, 255, 150));
        gradient.setColorAt(0.8, QColor(255, 255, 255, 0));
        painter.setPen(Qt::NoPen);
        painter.setBrush(gradient);
        painter.drawPolygon(QPolygonF{apex, edgePoint(-1), edgePoint(0), edgePoint(1)});
        painter.setPen(QPen(QColor(0x1d, 0x5f, 0xc4, 170), 1.2));
        painter.drawPolyline(QPolygonF{edgePoint(-1), apex, edgePoint(1)});
    }
    pen.drawCircle(cameraPosition, 5, Qt::white, markerColor);
}

} // namespace voxplan
