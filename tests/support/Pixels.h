#pragma once

#include "core/generator/base/Geometry.h"

#include <QScreen>
#include <QTest>
#include <QWidget>

namespace voxplan::test {

/// Captures the screen area of `widget`. `QWidget::grab` would omit the 3D window.
inline QImage captureScreenshot(QWidget& widget) {
    QTest::qWait(50);
    const QPoint topLeft = widget.mapToGlobal(QPoint());
    return widget.screen()
        ->grabWindow(0, topLeft.x(), topLeft.y(), widget.width(), widget.height())
        .toImage();
}

inline bool isGreen(const QColor& color, QPoint /*at*/ = {}) {
    return color.green() > color.red() + 15 && color.green() > color.blue() + 15;
}

inline bool isRed(const QColor& color, QPoint /*at*/ = {}) {
    return color.red() > color.green() + 60;
}

inline QColor getCenterPixel(const QImage& image) {
    return image.pixelColor(image.rect().center());
}

template <typename Predicate>
double computePixelFraction(const QImage& image, Predicate&& predicate) {
    double matchCount = 0;
    forEach(Rect{{}, {image.width(), image.height()}}, [&](Vec2i position) {
        matchCount +=
            predicate(image.pixelColor(position.x, position.z), QPoint(position.x, position.z)) ? 1 : 0;
    });
    return matchCount / (image.width() * image.height());
}

inline double computeDifferingPixelFraction(const QImage& a, const QImage& b) {
    return computePixelFraction(a, [&](const QColor& color, QPoint position) {
        const QColor otherColor = b.pixelColor(position);
        return std::abs(color.red() - otherColor.red()) + std::abs(color.green() - otherColor.green()) +
                   std::abs(color.blue() - otherColor.blue()) >
               24;
    });
}

} // namespace voxplan::test
