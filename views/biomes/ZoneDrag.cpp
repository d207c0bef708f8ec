#include "views/biomes/ZoneDrag.h"

namespace voxplan {
namespace {

constexpr double edgeTolerancePixels = 6;

} // namespace

ZoneDrag::ZoneDrag(const ChartFrame& frame, const ClimateBox& box, Qt::Edges draggedEdges,
                   QPointF startPosition, std::vector<ClimateBox> snapTargets)
    : m_frame(frame),
      m_box(box),
      m_draggedEdges(draggedEdges),
      m_startPosition(startPosition),
      m_snapTargets(std::move(snapTargets)) {}

Qt::Edges ZoneDrag::pickEdges(const QRectF& rect, QPointF pointer) {
    if (!rect.adjusted(-edgeTolerancePixels, -edgeTolerancePixels, edgeTolerancePixels, edgeTolerancePixels)
             .contains(pointer)) {
        return {};
    }
    // Limit the inset, so that a small box still has an interior for moving it.
    const double insetX = std::min(edgeTolerancePixels, rect.width() / 4);
    const double insetY = std::min(edgeTolerancePixels, rect.height() / 4);
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, pointer.x() < rect.left() + insetX);
    edges.setFlag(Qt::RightEdge, pointer.x() > rect.right() - insetX);
    edges.setFlag(Qt::TopEdge, pointer.y() < rect.top() + insetY);
    edges.setFlag(Qt::BottomEdge, pointer.y() > rect.bottom() - insetY);
    return edges == Qt::Edges() ? allEdges : edges;
}

ClimateBox ZoneDrag::computeBox(QPointF pointer, bool isSnapEnabled) const {
    ClimateBox box = m_box;
    for (const size_t axis : {m_frame.xAxis, m_frame.yAxis}) {
        box[axis] = computeRange(axis, pointer, isSnapEnabled);
    }
    return box;
}

std::optional<double> ZoneDrag::findSnapValue(size_t axis, double value) const {
    std::optional<double> nearest;
    double maxDistance = edgeTolerancePixels * m_frame.getUnitsPerPixel(axis);
    for (const ClimateBox& snapTarget : m_snapTargets) {
        for (const double edge : {snapTarget[axis].min, snapTarget[axis].max}) {
            if (std::abs(edge - value) < maxDistance) {
                maxDistance = std::abs(edge - value);
                nearest = edge;
            }
        }
    }
    return nearest;
}

Interval<double> ZoneDrag::computeRange(size_t axis, QPointF pointer, bool isSnapEnabled) const {
    const Interval<double> axisRange = m_frame.axisRanges[axis];
    const Interval<double> initialRange = m_box[axis];
    const Interval<double> visibleRange{std::clamp(initialRange.min, axisRange.min, axisRange.max),
                                        std::clamp(initialRange.max, axisRange.min, axisRange.max)};
    bool movesMin = m_draggedEdges.testFlag(axis == m_frame.xAxis ? Qt::LeftEdge : Qt::BottomEdge);
    bool movesMax = m_draggedEdges.testFlag(axis == m_frame.xAxis ? Qt::RightEdge : Qt::TopEdge);
    if (movesMin && movesMax) {
        // A bound outside the chart range is treated as unbounded, and does not move.
        movesMin = initialRange.min >= axisRange.min;
        movesMax = initialRange.max <= axisRange.max;
    }
    const double stepsPerUnit = ChartFrame::getStepsPerUnit(axis);
    const double pointerDelta =
        m_frame.toAxisValue(axis, pointer) - m_frame.toAxisValue(axis, m_startPosition);
    if (std::abs(pointerDelta) < m_frame.getUnitsPerPixel(axis) || (!movesMin && !movesMax)) {
        return initialRange;
    }
    const double referenceEdge = movesMin ? visibleRange.min : visibleRange.max;
    double offset = std::round((referenceEdge + pointerDelta) * stepsPerUnit) / stepsPerUnit - referenceEdge;
    for (const auto& [isDragged, edge] :
         {std::pair(movesMax, visibleRange.max), {movesMin, visibleRange.min}}) {
        offset = isDragged && isSnapEnabled && findSnapValue(axis, edge + pointerDelta)
                     ? *findSnapValue(axis, edge + pointerDelta) - edge
                     : offset;
    }
    const double minOffset =
        movesMin ? axisRange.min - visibleRange.min : visibleRange.min + 1 / stepsPerUnit - visibleRange.max;
    const double maxOffset =
        movesMax ? axisRange.max - visibleRange.max : visibleRange.max - 1 / stepsPerUnit - visibleRange.min;
    offset = std::min(std::max(offset, minOffset), maxOffset);
    const auto offsetEdge = [&](double edge) { return std::round((edge + offset) * 1e9) / 1e9; };
    Interval<double> newRange{movesMin ? offsetEdge(visibleRange.min) : initialRange.min,
                              movesMax ? offsetEdge(visibleRange.max) : initialRange.max};
    // Dragging one edge to the chart limit makes it unbounded, because the world extends beyond the sampled
    // range.
    if (movesMin != movesMax) {
        newRange.min = newRange.min == axisRange.min
                           ? initialRange.min < axisRange.min ? initialRange.min : fullClimateRange[axis].min
                           : newRange.min;
        newRange.max = newRange.max == axisRange.max
                           ? initialRange.max > axisRange.max ? initialRange.max : fullClimateRange[axis].max
                           : newRange.max;
    }
    return newRange.min < newRange.max ? newRange : initialRange;
}

} // namespace voxplan
