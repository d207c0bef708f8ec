#include "core/generator/plan/Road.h"

namespace voxplan {

Road::Projection Road::projectColumn(Vec2i column, size_t segmentHint) const {
    Projection nearest{segmentHint, 0, 1e30};
    for (size_t index = segmentHint - std::min<size_t>(segmentHint, 1);
         index < std::min(segmentHint + 2, segmentCount()); ++index) {
        const double fraction = segment(index).findNearestParameter(getColumnCenter(column));
        const double segmentDistance = (getColumnCenter(column) - segment(index).pointAt(fraction)).length();
        if (segmentDistance < nearest.distance) {
            nearest = {index, fraction, segmentDistance};
        }
    }
    nearest.surfaceHalfVoxels =
        roundToInt(2 * mix(stations[nearest.segmentIndex].elevation(),
                           stations[nearest.segmentIndex + 1].elevation(), nearest.fraction));
    return nearest;
}

Rect Road::boundingRect() const {
    Rect bounds;
    for (const Station& station : stations) {
        bounds = bounds.united(Rect::fromCenterAndRadius(station.position, width));
    }
    return bounds;
}

} // namespace voxplan
