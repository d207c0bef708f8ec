#pragma once

#include "views/biomes/ChartFrame.h"

namespace voxplan {

/// Computes the box of a zone during a move or resize drag.
class ZoneDrag {
public:
    /// If `draggedEdges` is `allEdges`, the drag translates `box`. Edges snap to the edges of `snapTargets`.
    ZoneDrag(const ChartFrame& frame, const ClimateBox& box, Qt::Edges draggedEdges, QPointF startPosition,
             std::vector<ClimateBox> snapTargets);

    ClimateBox computeBox(QPointF pointer, bool isSnapEnabled) const;

    /// Returns the edges of `rect` that a press at `pointer` drags: none outside the rectangle, and all in
    /// its interior.
    static Qt::Edges pickEdges(const QRectF& rect, QPointF pointer);

private:
    Interval<double> computeRange(size_t axis, QPointF pointer, bool isSnapEnabled) const;
    /// Returns the nearest snap target edge within the snap tolerance of `value`, if any.
    std::optional<double> findSnapValue(size_t axis, double value) const;

    ChartFrame m_frame;
    ClimateBox m_box;
    Qt::Edges m_draggedEdges;
    QPointF m_startPosition;
    std::vector<ClimateBox> m_snapTargets;
};

inline constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::RightEdge | Qt::TopEdge | Qt::BottomEdge;

} // namespace voxplan
