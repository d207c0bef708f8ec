#include "core/generator/sculpt/Roadway.h"

#include "core/generator/sculpt/tools/LocalFrame.h"

namespace voxplan {
namespace {

/// Returns the index of segment `segmentIndex` relative to the first segment of its bridge span.
size_t getSegmentIndexInSpan(const Road& road, size_t segmentIndex) {
    size_t firstSegmentIndex = segmentIndex;
    while (firstSegmentIndex > 0 && road.stations[firstSegmentIndex - 1].isElevated) {
        --firstSegmentIndex;
    }
    return segmentIndex - firstSegmentIndex;
}

/// Returns the elevation of the deck's underside at `projection`, in half voxels. At a pier or an abutment it
/// is the bed elevation.
int computeDeckUnderside(const RoadStyle& style, const Road& road, const Road::Projection& projection,
                         size_t indexInSpan) {
    constexpr double pierFraction = 0.11;
    const int bedElevation = 2 * road.stations[projection.segmentIndex].minGroundElevation - 2;
    const bool isLastSegment = projection.segmentIndex + 1 == road.segmentCount() ||
                               !road.stations[projection.segmentIndex + 1].isElevated;
    const size_t segmentsPerBay = style.isArched ? 1 : 2;
    // Ranges from 0 above a pier to 1 at the center of a bay.
    const double bayFraction =
        1 - std::abs(2 * (static_cast<double>(indexInSpan % segmentsPerBay) + projection.fraction) /
                         static_cast<double>(segmentsPerBay) -
                     1);
    const bool isAtAbutment =
        (indexInSpan == 0 && projection.fraction < 0.25) || (isLastSegment && projection.fraction > 0.75);
    if (isAtAbutment || (bayFraction < pierFraction * (style.isArched ? 2 : 1) &&
                         (style.isArched || projection.distance < road.width / 2.0 - 1.5))) {
        return bedElevation;
    }
    const double archFraction = (1 - bayFraction) / (1 - 2 * pierFraction);
    return projection.surfaceHalfVoxels - (style.isArched ? 2 : 3) -
           (style.isArched ? roundToInt(6 * (1 - std::sqrt(std::max(1 - archFraction * archFraction, 0.0))))
                           : 0);
}

} // namespace

Box computeBounds(const Road& road, size_t segmentIndex) {
    const Road::Station& from = road.stations[segmentIndex];
    const Road::Station& to = road.stations[segmentIndex + 1];
    const int minY = floorToInt(std::min(from.elevation(), to.elevation())) - 2;
    return Box::fromFootprint(computePointBounds({from.position, to.position}).expanded(road.width / 2 + 3),
                              from.isElevated ? std::min(minY, from.minGroundElevation - 1) : minY,
                              floorToInt(std::max(from.elevation(), to.elevation())) + 3);
}

void sculpt(Sculptor& sculptor, const RoadStyle& style, const Road& road, size_t segmentIndex) {
    const double halfWidth = road.width / 2.0;
    const bool isBridge = road.stations[segmentIndex].isElevated;
    const size_t indexInSpan = getSegmentIndexInSpan(road, segmentIndex);
    road.forEachColumnNear(
        segmentIndex, halfWidth + (isBridge ? 1 : 0), [&](Vec2i column, const Road::Projection& projection) {
            const GradedColumn gradedColumn = sculptor.getGradedColumn(column);
            const Rect subcolumns = toSubvoxels(column);
            const bool isMarked = style.marking && projection.distance < 0.55 && projection.fraction < 0.45;
            const Voxel surface = isMarked ? *style.marking : style.surface;
            if (gradedColumn.landUse == LandUse::Route) {
                sculptor.fillSubvoxels(Box::fromFootprint(subcolumns, 2 * gradedColumn.groundElevation(),
                                                          gradedColumn.surfaceHalfVoxels),
                                       surface);
            } else if (isBridge && gradedColumn.landUse < LandUse::Yard) {
                const bool isParapet = projection.distance >= halfWidth;
                if (!isParapet) {
                    sculptor.fillSubvoxels(
                        Box::fromFootprint(subcolumns, 2 * floorDiv(projection.surfaceHalfVoxels - 1, 2),
                                           projection.surfaceHalfVoxels),
                        surface);
                }
                sculptor.fillSubvoxels(
                    Box::fromFootprint(subcolumns, computeDeckUnderside(style, road, projection, indexInSpan),
                                       projection.surfaceHalfVoxels + (isParapet ? 2 : 0)),
                    style.structure);
            }
        });
}

} // namespace voxplan
