#pragma once

#include "core/editing/Element.h"

#include <QColor>
#include <QPainter>
#include <QTransform>

namespace voxplan {

/// Draws map overlays: lines and markers whose pixel size is independent of the zoom.
class MapPen {
public:
    static constexpr QColor selectionColor{0x00, 0xd8, 0xff};
    static constexpr QColor editColor{0xff, 0xc2, 0x33};
    static constexpr QColor errorColor{0xff, 0x55, 0x45};

    /// `painter` must have the identity transform.
    MapPen(QPainter& painter, const QTransform& sceneToView, const QRect& viewRect)
        : m_painter(painter), m_sceneToView(sceneToView), m_viewRect(viewRect) {
        painter.setRenderHint(QPainter::Antialiasing);
    }

    QPainter& painter() { return m_painter; }
    const QRect& viewRect() const { return m_viewRect; }
    double zoom() const { return m_sceneToView.m11(); }
    QPointF toPixel(Vec2 position) const { return m_sceneToView.map(QPointF(position.x, position.z)); }
    bool isAreaVisible(const Rect& area) const;

    /// Draws `points` with a dark border, for contrast on any terrain color.
    void drawPolyline(const Polyline& points, const QColor& color, double width = 1.6, bool isClosed = false);
    void drawWidePolyline(const Polyline& points, double widthMeters, const QColor& color);
    void drawCircle(Vec2 center, double radiusInPixels, const QColor& color,
                    const QColor& fillColor = Qt::transparent);
    void drawOutline(const Element& element, const QColor& color, double fillOpacity = 0);
    void drawHandle(Vec2i position);
    /// Draws white `text` on a dark background at `bottomLeft`, clamped to the view rectangle.
    void drawLabel(QPointF bottomLeft, const QString& text);

private:
    QPolygonF toPixels(const Polyline& points) const;

    QPainter& m_painter;
    QTransform m_sceneToView;
    QRect m_viewRect;
};

inline constexpr QColor mapLabelBackground{16, 18, 20, 185};

} // namespace voxplan
