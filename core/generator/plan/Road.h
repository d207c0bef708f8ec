#pragma once

#include "core/generator/base/Interval.h"
#include "core/generator/base/Polygon.h"
#include "core/generator/base/Random.h"

namespace voxplan {

/// A road outside the walls, stored as short straight segments.
struct Road {
    /// Fixed-point scale of road elevations, which represents shallow slopes exactly.
    static constexpr int elevationUnitsPerVoxel = 128;

    struct Station {
        Vec2i position;
        /// Elevation of the surface, in units of 1 / `elevationUnitsPerVoxel` voxels.
        int fixedPointElevation = 0;
        /// For the segment that starts here: whether it is above the ground, and the lowest ground under it.
        bool isElevated = false;
        int minGroundElevation = 0;

        double elevation() const { return static_cast<double>(fixedPointElevation) / elevationUnitsPerVoxel; }

        friend bool operator==(const Station&, const Station&) = default;
    };

    /// The projection of a column onto the road's center line.
    struct Projection {
        size_t segmentIndex = 0;
        double fraction = 0;
        double distance = 0;
        /// Elevation of the road surface at the projected point.
        int surfaceHalfVoxels = 0;
    };

    RandomKey key;
    int width = 8;
    /// Target maximum slope, as rise over run.
    double maxSlope = 0.1;
    std::vector<Station> stations;
    /// Highways only: the ids of the two connected districts.
    Interval<int> districtIds;

    size_t segmentCount() const { return stations.size() - 1; }
    Segment segment(size_t index) const { return {stations[index].position, stations[index + 1].position}; }
    bool endsInSpan() const { return stations[segmentCount() - 1].isElevated; }
    /// Projects `column` onto the nearest of segment `segmentHint` and its two neighbors.
    Projection projectColumn(Vec2i column, size_t segmentHint) const;
    Rect boundingRect() const;

    /// Calls `visit(column, projection)` for each column within `maxDistance` whose nearest segment is
    /// `index`.
    template <typename Visitor>
    void forEachColumnNear(size_t index, double maxDistance, Visitor&& visit) const {
        // Fast rejection: most columns are clearly past one endpoint, beside the adjacent segment.
        const auto createPastEndTest = [&](size_t endIndex, size_t startIndex, size_t nextIndex) {
            const Vec2i endPosition = stations[endIndex].position;
            return [endPosition, backward = stations[startIndex].position - endPosition,
                    forward = stations[nextIndex].position - endPosition](Vec2i column) {
                const Vec2i doubledOffset = (column - endPosition) * 2 + Vec2i{1, 1};
                return dot(doubledOffset, backward) < 0 && dot(doubledOffset, forward) > 0;
            };
        };
        const auto isBefore = createPastEndTest(index, index + 1, index - std::min<size_t>(index, 1));
        const auto isAfter = createPastEndTest(index + 1, index, std::min(index + 2, segmentCount()));
        forEachColumnNearSegment(segment(index), maxDistance, [&](Vec2i column, double /*distance*/) {
            if (isBefore(column) || isAfter(column)) {
                return;
            }
            if (const Projection projection = projectColumn(column, index);
                projection.segmentIndex == index) {
                visit(column, projection);
            }
        });
    }

    friend bool operator==(const Road&, const Road&) = default;
};

} // namespace voxplan
