#pragma once

#include "core/generator/plan/PlanFeatures.h"
#include "core/io/maps/PlanLayers.h"

#include <QBrush>
#include <QPen>
#include <QPolygonF>

class QPainter;

namespace voxplan {

/// Paints the features of `plan` in `area`, for both the map view and image files. The X and Y of `painter`
/// are the world's X and Z. Features too small to see at the painter's scale are skipped.
void paintPlan(QPainter& painter, const WorldPlan& plan, const QRectF& area, const MapStyle& style = {});

/// Maximum distance between a plan feature and anything painted for it.
inline constexpr int planSymbolMargin = 8;

/// The terrain image for `area` of a map, to be drawn at about `scale` pixels per meter.
class TerrainMapImage {
public:
    TerrainMapImage() = default;
    TerrainMapImage(const World& world, Overlay overlay, const Rect& area, double scale, Progress& progress);

    void paint(QPainter& painter) const;

private:
    QImage m_image;
    QRectF m_area;
};

inline Rect toEnclosingColumnRect(const QRectF& area) {
    const QRect alignedRect = area.toAlignedRect();
    return {{alignedRect.left(), alignedRect.top()}, {alignedRect.right() + 1, alignedRect.bottom() + 1}};
}

inline QRectF toQRectF(const Rect& rect) {
    return QRect(rect.min.x, rect.min.z, rect.width(), rect.depth());
}

} // namespace voxplan
