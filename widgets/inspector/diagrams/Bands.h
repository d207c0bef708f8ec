#pragma once

#include "widgets/inspector/Swatches.h"

#include <QPainter>

namespace voxplan {

/// Fills `band` with the texture of `material`, and draws its name and `fraction` as a percentage if they
/// fit.
inline void paintBand(QPainter& painter, const QRectF& band, const Material& material, double fraction) {
    painter.fillRect(band, QBrush(createSwatch(material)));
    painter.setPen(QColor(0, 0, 0, 110));
    painter.drawRect(band);
    const QString percentText = QString("%L1%").arg(fraction * 100, 0, 'g', 3);
    const QFontMetrics metrics = painter.fontMetrics();
    for (const QString& label : {QString::fromStdString(material.name) + " " + percentText, percentText}) {
        QRectF labelRect(0, 0, metrics.horizontalAdvance(label) + 6, metrics.height());
        labelRect.moveCenter(band.center());
        if (band.contains(labelRect)) {
            painter.fillRect(labelRect, QColor(0, 0, 0, 150));
            painter.setPen(Qt::white);
            painter.drawText(labelRect, Qt::AlignCenter, label);
            return;
        }
    }
}

} // namespace voxplan
