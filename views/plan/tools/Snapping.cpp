#include "views/plan/tools/Snapping.h"

namespace voxplan {
namespace {

constexpr double snapRadiusPixels = 7;

/// Selects the candidate offset with the smallest magnitude, up to `maxOffset`. The result is 0 if none
/// qualifies.
class SnapOffsetSelector {
public:
    explicit SnapOffsetSelector(double maxOffset) : m_maxOffset(maxOffset) {}

    void addCandidate(int offset) {
        if (std::abs(offset) <= m_maxOffset) {
            m_maxOffset = std::abs(offset);
            m_offset = offset;
        }
    }

    int offset() const { return m_offset; }

private:
    double m_maxOffset;
    int m_offset = 0;
};

} // namespace

Vec2i snapStreetEndpoint(const PlanElementQuery& elementQuery, const PointerState& pointer,
                         std::optional<Vec2i> startPoint, std::optional<Vec2i> draggedPoint) {
    const double snapRadius = std::clamp(snapRadiusPixels * pointer.metersPerPixel, 2.0, 12.0);
    const Vec2i position = pointer.nearestCorner();
    if (!pointer.isSnapEnabled) {
        return position;
    }
    std::vector<Segment> streets;
    Polyline alignmentPoints = startPoint ? Polyline{*startPoint} : Polyline();
    for (const Element& element : elementQuery.findInArea(
             Rect::fromCenterAndRadius(position, floorToInt(snapRadius) + 1)
                 .united(Rect::fromCenterAndRadius(draggedPoint.value_or(position), 1)))) {
        if (element.edit.kind == PlanEdit::Kind::Street && !element.edit.isRemoved()) {
            const Segment segment{element.outline.front(), element.outline.back()};
            if (segment.from == draggedPoint || segment.to == draggedPoint) {
                alignmentPoints.push_back(segment.from == draggedPoint ? segment.to : segment.from);
            } else {
                streets.push_back(segment);
            }
        }
    }
    SnapOffsetSelector snapX(snapRadius * 0.7);
    SnapOffsetSelector snapZ(snapRadius * 0.7);
    for (const Vec2i alignmentPoint : alignmentPoints) {
        snapX.addCandidate(alignmentPoint.x - position.x);
        snapZ.addCandidate(alignmentPoint.z - position.z);
    }
    const Vec2 alignedPosition = Vec2::fromVec2i(position + Vec2i{snapX.offset(), snapZ.offset()});
    std::optional<std::pair<double, Vec2i>> bestCandidate;
    for (const Segment& street : streets) {
        // The penalty gives a junction priority over the street that ends at it.
        for (const auto& [candidate, penalty] :
             {std::pair(street.from, 0.0),
              {street.to, 0.0},
              {street.pointAt(street.findNearestParameter(alignedPosition)).rounded(), snapRadius}}) {
            if (const double pointerDistance = (Vec2::fromVec2i(candidate) - pointer.position).length();
                pointerDistance <= snapRadius &&
                (!bestCandidate || pointerDistance + penalty < bestCandidate->first)) {
                bestCandidate = {pointerDistance + penalty, candidate};
            }
        }
    }
    return bestCandidate ? bestCandidate->second : alignedPosition.rounded();
}

Vec2i computeAlignmentOffset(const PlanElementQuery& elementQuery, const PointerState& pointer,
                             const Rect& area, const ElementIds& ignoredIds) {
    constexpr int searchRadius = 12;
    const double snapRadius =
        pointer.isSnapEnabled ? std::min(snapRadiusPixels * 0.7 * pointer.metersPerPixel, 2.0) : 0;
    SnapOffsetSelector snapX(snapRadius);
    SnapOffsetSelector snapZ(snapRadius);
    for (const Element& element : elementQuery.findInArea(area.expanded(searchRadius))) {
        if (element.edit.kind != PlanEdit::Kind::Building || element.edit.isRemoved() ||
            std::ranges::count(ignoredIds, element.id()) > 0) {
            continue;
        }
        const Rect neighborBounds = computePointBounds(element.outline);
        for (const Vec2i neighborCorner : {neighborBounds.min, neighborBounds.max}) {
            for (const Vec2i areaCorner : {area.min, area.max}) {
                snapX.addCandidate(neighborCorner.x - areaCorner.x);
                snapZ.addCandidate(neighborCorner.z - areaCorner.z);
            }
        }
    }
    return {snapX.offset(), snapZ.offset()};
}

} // namespace voxplan
