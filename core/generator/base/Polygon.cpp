#include "core/generator/base/Polygon.h"

#include <limits>

namespace voxplan {
namespace {

int computeOrientation(const Segment& segment, Vec2i point) {
    const int64_t crossProduct = cross(segment.to - segment.from, point - segment.from);
    return crossProduct > 0 ? 1 : crossProduct < 0 ? -1 : 0;
}

/// Returns the Z coordinate of `edge` at `x`, which must lie between its endpoints.
double computeIntersectionZ(const Segment& edge, double x) {
    return edge.from.z + (x - edge.from.x) * edge.delta().z / edge.delta().x;
}

} // namespace

bool Segment::intersects(const Segment& other) const {
    const Vec2i unitSize{1, 1};
    const Rect segmentBounds = computePointBounds({from, to});
    const Rect otherBounds = computePointBounds({other.from, other.to});
    return Rect{segmentBounds.min, segmentBounds.max + unitSize}.intersects(
               {otherBounds.min, otherBounds.max + unitSize}) &&
           computeOrientation(*this, other.from) * computeOrientation(*this, other.to) <= 0 &&
           computeOrientation(other, from) * computeOrientation(other, to) <= 0;
}

double computeSignedArea(const Polygon& polygon) {
    int64_t doubledArea = 0;
    for (size_t i = 1; i + 1 < polygon.size(); ++i) {
        doubledArea += cross(polygon[i] - polygon[0], polygon[i + 1] - polygon[0]);
    }
    return static_cast<double>(doubledArea) / 2;
}

Vec2 computeCentroid(const Polygon& polygon) {
    Vec2 moment;
    for (size_t i = 1; i + 1 < polygon.size(); ++i) {
        const Vec2i a = polygon[i] - polygon[0];
        const Vec2i b = polygon[i + 1] - polygon[0];
        moment = moment + Vec2::fromVec2i(a + b) * static_cast<double>(cross(a, b));
    }
    return Vec2::fromVec2i(polygon[0]) + moment * (1 / (6 * computeSignedArea(polygon)));
}

Rect computePointBounds(const std::vector<Vec2i>& points) {
    Rect bounds{points.front(), points.front()};
    for (const Vec2i point : points) {
        bounds = {{std::min(bounds.min.x, point.x), std::min(bounds.min.z, point.z)},
                  {std::max(bounds.max.x, point.x), std::max(bounds.max.z, point.z)}};
    }
    return bounds;
}

bool contains(const Polygon& polygon, Vec2 position) {
    bool isInside = false;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const Segment edge = getPolygonEdge(polygon, i);
        if ((edge.from.x > position.x) != (edge.to.x > position.x) &&
            computeIntersectionZ(edge, position.x) > position.z) {
            isInside = !isInside;
        }
    }
    return isInside;
}

double computeDistanceToPolyline(const Polyline& line, Vec2 position) {
    double minSquaredDistance = std::numeric_limits<double>::max();
    for (size_t i = 0; i + 1 < line.size(); ++i) {
        const Segment segment{line[i], line[i + 1]};
        const Vec2 separation = position - segment.pointAt(segment.findNearestParameter(position));
        minSquaredDistance = std::min(minSquaredDistance, dot(separation, separation));
    }
    return std::sqrt(minSquaredDistance);
}

double computeDistanceToOutline(const Polygon& polygon, Vec2 position) {
    return std::min(computeDistanceToPolyline(polygon, position),
                    getPolygonEdge(polygon, polygon.size() - 1).distanceTo(position));
}

Polygon getRectCorners(const Rect& rect) {
    return {rect.min, {rect.max.x, rect.min.z}, rect.max, {rect.min.x, rect.max.z}};
}

Vec2 findInteriorPoint(const Polygon& polygon) {
    const Vec2 centroid = computeCentroid(polygon);
    return contains(polygon, centroid) && computeDistanceToOutline(polygon, centroid) > 2
               ? centroid
               : getPolygonEdge(polygon, 0).pointAt(0.5) +
                     getPolygonEdge(polygon, 0).delta().normalized().rotatedClockwise() * 2;
}

/// Uses bisection, because libm's atan2 differs between machines.
double computeAngleInTurns(Vec2 direction) {
    constexpr int bisectionLimit = 24;
    double turns = direction.z < 0 ? 0.75 : 0.25;
    for (int bisectionStep = 3; bisectionStep < bisectionLimit; ++bisectionStep) {
        turns += (cross(Vec2::fromAngle(turns), direction) > 0 ? 1.0 : -1.0) / (1 << bisectionStep);
    }
    return turns;
}

std::vector<Rect> rasterizePolygon(const Polygon& polygon) {
    std::vector<Vec2i> crossings;
    for (size_t i = 0; i < polygon.size(); ++i) {
        const Segment edge = getPolygonEdge(polygon, i);
        for (int x = std::min(edge.from.x, edge.to.x); x < std::max(edge.from.x, edge.to.x); ++x) {
            crossings.push_back({x, roundToInt(computeIntersectionZ(edge, x + 0.5))});
        }
    }
    std::ranges::sort(crossings);
    std::vector<Rect> strips;
    for (size_t i = 0; i < crossings.size(); i += 2) {
        strips.push_back({crossings[i], crossings[i + 1] + Vec2i{1, 0}});
    }
    return strips;
}

} // namespace voxplan
