#include "core/generator/plan/district/BlockSplit.h"

namespace voxplan {
namespace {

struct OutlineHit {
    size_t edgeIndex = 0;
    Vec2i point;
    /// Sine of the angle between the ray and the edge.
    double incidenceSine = 0;
};

/// Returns the first hit on the outline of `block` by a ray from the interior point `origin`. Hits near a
/// corner snap to it, which creates crossroads.
std::optional<OutlineHit> raycastOutline(const Polygon& block, Vec2 origin, Vec2 direction) {
    constexpr double snapDistance = 8;
    std::optional<OutlineHit> nearest;
    double minRayDistance = 0;
    for (size_t i = 0; i < block.size(); ++i) {
        const Segment edge = getPolygonEdge(block, i);
        const double determinant = cross(direction, edge.delta());
        if (determinant <= 0) {
            continue;
        }
        const Vec2 offset = Vec2::fromVec2i(edge.from) - origin;
        const double rayDistance = cross(offset, edge.delta()) / determinant;
        const double fraction = cross(offset, direction) / determinant;
        if (rayDistance <= 0 || fraction < 0 || fraction > 1 || (nearest && rayDistance >= minRayDistance)) {
            continue;
        }
        const double length = edge.delta().length();
        const bool snapsToCorner = std::min(fraction, 1 - fraction) * length < snapDistance;
        minRayDistance = rayDistance;
        nearest = {snapsToCorner && fraction > 0.5 ? (i + 1) % block.size() : i,
                   edge.pointAt(snapsToCorner ? roundToInt(fraction) : fraction).rounded(),
                   determinant / length};
    }
    return nearest;
}

Polyline createBentPath(Segment line, const BlockSplitStyle& style, RandomKey key) {
    const int segmentCount = std::max(roundToInt(line.delta().length() / style.bendSpacing), 1);
    Polyline path{line.from};
    for (int bend = 1; bend < segmentCount; ++bend) {
        const double fraction = (bend + key("along")(bend).uniformSigned(0.2)) / segmentCount;
        path.push_back((line.pointAt(fraction) + line.delta().normalized().rotatedClockwise() *
                                                     key("aside")(bend).uniformSigned(style.maxBendOffset))
                           .rounded());
    }
    path.push_back(line.to);
    return path;
}

/// Returns whether `path` keeps its clearance from the outline of `block`, except at its endpoints.
bool hasOutlineClearance(const Polygon& block, const Polyline& path) {
    constexpr double clearance = 7;
    for (size_t segmentIndex = 0; segmentIndex + 1 < path.size(); ++segmentIndex) {
        const Segment street = getPolygonEdge(path, segmentIndex);
        if (!contains(block, street.pointAt(0.5))) {
            return false;
        }
        const Segment trimmedSegment{street.pointAt(segmentIndex == 0 ? 0.25 : 0).rounded(),
                                     street.pointAt(segmentIndex + 2 == path.size() ? 0.75 : 1).rounded()};
        for (size_t i = 0; i < block.size(); ++i) {
            const bool isEndpoint = block[i] == path.front() || block[i] == path.back();
            if (trimmedSegment.intersects(getPolygonEdge(block, i)) ||
                (!isEndpoint && street.distanceTo(Vec2::fromVec2i(block[i])) < clearance * 0.6)) {
                return false;
            }
        }
    }
    return true;
}

/// Returns the part of `block` to the left of `path`, which runs from `fromEdge` to `toEdge`.
Polygon getLeftPolygon(const Polygon& block, const Polyline& path, size_t fromEdge, size_t toEdge) {
    Polygon leftPolygon(path.rbegin(), path.rend());
    for (size_t i = fromEdge; i != toEdge; i = (i + 1) % block.size()) {
        leftPolygon.push_back(getPolygonEdge(block, i).to);
    }
    return leftPolygon;
}

/// Returns the side length of a square with the same ratio of area to perimeter as `polygon`.
double computePolygonThickness(const Polygon& polygon) {
    double perimeterLength = 0;
    for (size_t i = 0; i < polygon.size(); ++i) {
        perimeterLength += getPolygonEdge(polygon, i).delta().length();
    }
    return 4 * computeSignedArea(polygon) / perimeterLength;
}

/// Buildings are axis-aligned, so two attempts in three are too. The third is perpendicular to an edge of
/// `block`, and so follows the rings and the terrain.
Vec2 chooseSplitDirection(const Polygon& block, int attempt, const BlockSplitStyle& style, RandomKey key) {
    if (attempt % 3 == 2) {
        return getPolygonEdge(
                   block, static_cast<size_t>(key("edge").uniformInt(0, static_cast<int>(block.size()) - 1)))
            .delta()
            .normalized()
            .rotatedClockwise();
    }
    return Vec2::fromAngle(0.25 * (attempt % 3) + key("skew").uniformSigned(style.maxSkew));
}

} // namespace

std::optional<BlockSplit> findBlockSplit(const Polygon& block, const BlockSplitStyle& style, RandomKey key) {
    constexpr int attemptCount = 12;
    constexpr double minIncidenceSine = 0.62;
    const Vec2 center = computeCentroid(block);
    const double baseJitter = std::sqrt(computeSignedArea(block)) * 0.17;
    std::optional<BlockSplit> bestSplit;
    double bestScore = 0;
    for (int attempt = 0; attempt < (bestSplit ? attemptCount : 3 * attemptCount); ++attempt) {
        const RandomKey attemptKey = key(attempt);
        const double jitter = attempt < attemptCount ? baseJitter : 3 * baseJitter;
        const Vec2 start =
            center + Vec2{attemptKey("x").uniformSigned(jitter), attemptKey("z").uniformSigned(jitter)};
        const Vec2 direction = chooseSplitDirection(block, attempt, style, attemptKey);
        if (!contains(block, start)) {
            continue;
        }
        const auto firstHit = raycastOutline(block, start, direction * -1);
        const auto lastHit = raycastOutline(block, start, direction);
        if (!firstHit || !lastHit || firstHit->edgeIndex == lastHit->edgeIndex ||
            std::min(firstHit->incidenceSine, lastHit->incidenceSine) < minIncidenceSine) {
            continue;
        }
        const Segment line{firstHit->point, lastHit->point};
        const Polyline path = createBentPath(line, style, attemptKey);
        const double thickness = std::min(
            computePolygonThickness(getLeftPolygon(block, path, firstHit->edgeIndex, lastHit->edgeIndex)),
            computePolygonThickness(getLeftPolygon(block, {path.rbegin(), path.rend()}, lastHit->edgeIndex,
                                                   firstHit->edgeIndex)));
        const Vec2 heading = line.delta().normalized();
        const double axisDeviation = std::min(std::abs(heading.x), std::abs(heading.z));
        const double score =
            thickness * (1 - 0.3 * axisDeviation) * (3 + firstHit->incidenceSine + lastHit->incidenceSine);
        if (thickness >= style.minThickness && score > bestScore && hasOutlineClearance(block, path)) {
            bestSplit = BlockSplit{path, firstHit->edgeIndex, lastHit->edgeIndex};
            bestScore = score;
        }
    }
    return bestSplit;
}

} // namespace voxplan
