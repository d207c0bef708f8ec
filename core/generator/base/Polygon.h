#pragma once

// 2D geometry for plans. A Vec2i here is the north-west corner of its column, so the column's center is
// offset by half a voxel.

#include "core/generator/base/Vector.h"

#include <vector>

namespace voxplan {

/// Vertices without a repeated first vertex, clockwise on the map unless stated otherwise.
using Polygon = std::vector<Vec2i>;
using Polyline = std::vector<Vec2i>;

struct Segment {
    Vec2i from;
    Vec2i to;

    friend bool operator==(const Segment&, const Segment&) = default;

    /// Returns a copy with `from` <= `to` in lexicographic order.
    Segment normalized() const { return {std::min(from, to), std::max(from, to)}; }
    Rect computeBounds(int margin = 0) const {
        return Rect::fromCenterAndRadius(from, margin).united(Rect::fromCenterAndRadius(to, margin));
    }
    Vec2 delta() const { return Vec2::fromVec2i(to - from); }
    Vec2 pointAt(double t) const { return Vec2::fromVec2i(from) + delta() * t; }
    /// Returns the parameter in [0, 1] of the point on the segment that is nearest to `position`.
    double findNearestParameter(Vec2 position) const {
        return from == to ? 0
                          : std::clamp(dot(position - Vec2::fromVec2i(from), delta()) / dot(delta(), delta()),
                                       0.0, 1.0);
    }
    double distanceTo(Vec2 position) const {
        return (position - pointAt(findNearestParameter(position))).length();
    }
    /// Returns whether the segment has any point in common with `other`.
    bool intersects(const Segment& other) const;
};

constexpr Vec2 getColumnCenter(Vec2i column) {
    return Vec2::fromVec2i(column) + Vec2{0.5, 0.5};
}

/// Returns the axis-aligned unit vector nearest to `direction`.
inline Vec2i snapToCompassDirection(Vec2 direction) {
    return std::abs(direction.x) >= std::abs(direction.z) ? Vec2i{direction.x < 0 ? -1 : 1, 0}
                                                          : Vec2i{0, direction.z < 0 ? -1 : 1};
}

/// Rotates `direction` by 90° clockwise on the map.
constexpr Vec2i rotateQuarterClockwise(Vec2i direction) {
    return {-direction.z, direction.x};
}

/// Returns the footprint of an object whose `size.x` is parallel to `facing` and whose `size.z` is
/// perpendicular to it.
constexpr Rect computeOrientedFootprint(Vec2i center, Vec2i size, Vec2i facing) {
    return Rect::fromCenterAndSize(center, facing.x != 0 ? size : Vec2i{size.z, size.x});
}

/// Returns the `size` for which `computeOrientedFootprint` gives `rect`.
constexpr Vec2i computeOrientedSize(const Rect& rect, Vec2i facing) {
    return facing.x != 0 ? Vec2i{rect.width(), rect.depth()} : Vec2i{rect.depth(), rect.width()};
}

/// Returns the outermost strip of columns inside `rect` on the side that `facing` points to.
constexpr Rect getRectEdgeStrip(const Rect& rect, Vec2i facing) {
    return rect.intersected(rect.translated({facing.x * (rect.width() - 1), facing.z * (rect.depth() - 1)}));
}

inline Segment getPolygonEdge(const Polygon& polygon, size_t index) {
    return {polygon[index], polygon[(index + 1) % polygon.size()]};
}

/// The area is negative if `polygon` is counterclockwise.
double computeSignedArea(const Polygon& polygon);
Vec2 computeCentroid(const Polygon& polygon);
Rect computePointBounds(const std::vector<Vec2i>& points);
bool contains(const Polygon& polygon, Vec2 position);
double computeDistanceToOutline(const Polygon& polygon, Vec2 position);
double computeDistanceToPolyline(const Polyline& line, Vec2 position);
Polygon getRectCorners(const Rect& rect);
/// Returns the centroid of `polygon`, or a point just inside its first edge if the centroid is outside.
Vec2 findInteriorPoint(const Polygon& polygon);
/// The inverse of `Vec2::fromAngle`. The result is in [0, 1).
double computeAngleInTurns(Vec2 direction);

/// Returns one-column-wide strips that cover exactly the columns whose centers are inside `polygon`.
std::vector<Rect> rasterizePolygon(const Polygon& polygon);

/// Calls `visitor(column, distance)` for each column whose center is closer to `segment` than `radius`.
template <typename Visitor>
void forEachColumnNearSegment(const Segment& segment, double radius, Visitor&& visitor) {
    const Vec2 direction = segment.delta().normalized();
    const double length = segment.delta().length();
    const Rect bounds = computePointBounds({segment.from, segment.to}).expanded(static_cast<int>(radius) + 1);
    for (int x = bounds.min.x; x < bounds.max.x; ++x) {
        Rect strip{{x, bounds.min.z}, {x + 1, bounds.max.z}};
        if (std::abs(direction.x) > 0.1) {
            const int lineZ =
                floorToInt(segment.from.z + (x + 0.5 - segment.from.x) * direction.z / direction.x);
            const int marginZ = static_cast<int>(radius / std::abs(direction.x)) + 2;
            strip = strip.intersected({{x, lineZ - marginZ}, {x + 1, lineZ + marginZ}});
        }
        const auto computeSquaredDistance = [&](int z) {
            const Vec2 offset = getColumnCenter(Vec2i{x, z} - segment.from);
            const Vec2 separation = offset - direction * std::clamp(dot(offset, direction), 0.0, length);
            return dot(separation, separation);
        };
        // The shape is convex, so only the ends of a strip need to be tested.
        int first = strip.min.z;
        int last = strip.max.z - 1;
        for (; first <= last && computeSquaredDistance(first) >= radius * radius; ++first) {
        }
        for (; first < last && computeSquaredDistance(last) >= radius * radius; --last) {
        }
        for (int z = first; z <= last; ++z) {
            visitor(Vec2i{x, z}, std::sqrt(computeSquaredDistance(z)));
        }
    }
}

/// Returns the outline of the connected component that contains `start`, without holes. `start` must be the
/// region's first column in `forEach` order.
template <typename Predicate>
Polygon traceOutline(Vec2i start, Predicate&& isInside) {
    // For each compass heading, the offset from a corner to the column ahead and to the right.
    constexpr Vec2i frontRightOffsets[] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
    Polygon outline;
    Vec2i corner = start;
    size_t heading = 0;
    do {
        corner = corner + compassDirections[heading];
        const size_t leftHeading = (heading + 3) % 4;
        const size_t nextHeading = !isInside(corner + frontRightOffsets[heading])      ? (heading + 1) % 4
                                   : isInside(corner + frontRightOffsets[leftHeading]) ? leftHeading
                                                                                       : heading;
        if (nextHeading != heading) {
            outline.push_back(corner);
        }
        heading = nextHeading;
    } while (corner != start);
    return outline;
}

} // namespace voxplan
