#include "core/generator/settings/StrokeSpline.h"

#include "core/generator/base/Columns.h"

#include <utility>

namespace voxplan {
namespace {

double computeStrokeInfluenceRadius(const PlanEdit& stroke) {
    constexpr double maxValleySideWidth = 72;
    switch (stroke.kind) {
    case PlanEdit::Kind::River: return stroke.radius * 1.3 + maxValleySideWidth;
    case PlanEdit::Kind::Flatten: return stroke.radius * 1.6 + 12;
    case PlanEdit::Kind::Raise:
    case PlanEdit::Kind::Lower: return stroke.radius;
    default: return stroke.radius * 1.4;
    }
}

} // namespace

StrokeSpline::StrokeSpline(const PlanEdit& stroke)
    : m_vertices{getColumnCenter(stroke.points.front())},
      m_influenceRadius(computeStrokeInfluenceRadius(stroke)) {
    constexpr double spacing = 6;
    const Polyline& points = stroke.points;
    const auto computeTangent = [&](size_t index) {
        return Vec2::fromVec2i(points[std::min(index + 1, points.size() - 1)] -
                               points[index - std::min<size_t>(index, 1)])
            .normalized();
    };
    for (size_t index = 0; index + 1 < points.size(); ++index) {
        // A cubic Bézier segment whose handles are a third of its chord length, so that it never loops.
        const double length = distance(points[index], points[index + 1]);
        const Vec2 from = getColumnCenter(points[index]);
        const Vec2 to = getColumnCenter(points[index + 1]);
        const int stepCount = floorToInt(length / spacing) + 1;
        for (int step = 1; step <= stepCount; ++step) {
            const double t = static_cast<double>(step) / stepCount;
            const double u = 1 - t;
            m_vertices.push_back(from + (to - from) * (t * t * (3 - 2 * t)) +
                                 (computeTangent(index) * u - computeTangent(index + 1) * t) *
                                     (length * t * u));
        }
    }
    m_vertices.resize(std::max<size_t>(m_vertices.size(), 2), m_vertices.front());
    m_bounds = computeRangeBounds(0, m_vertices.size());
}

Rect StrokeSpline::computeRangeBounds(size_t first, size_t count) const {
    Rect area;
    for (size_t index = first; index < std::min(first + count, m_vertices.size()); ++index) {
        area = area.united(
            Rect::fromCenterAndRadius(m_vertices[index].rounded(), floorToInt(m_influenceRadius) + 2));
    }
    return area;
}

std::vector<Rect> StrokeSpline::computeInfluenceAreas() const {
    constexpr size_t verticesPerArea = 8;
    std::vector<Rect> influenceAreas;
    for (size_t first = 0; first + 1 < m_vertices.size(); first += verticesPerArea) {
        influenceAreas.push_back(computeRangeBounds(first, verticesPerArea + 1));
    }
    return influenceAreas;
}

bool StrokeSpline::projectColumns(const SamplePositions& columns,
                                  std::vector<Projection>& projections) const {
    if (columns.count == 0) {
        return false;
    }
    const Rect area = voxplan::computeColumnBounds(columns);
    bool isNear = false;
    for (size_t vertexIndex = 0; m_bounds.intersects(area) && vertexIndex + 1 < m_vertices.size();
         ++vertexIndex) {
        if (!computeRangeBounds(vertexIndex, 2).intersects(area)) {
            continue;
        }
        if (!std::exchange(isNear, true)) {
            projections.assign(columns.count, {m_influenceRadius * m_influenceRadius, 0});
        }
        const Vec2 segmentVector = m_vertices[vertexIndex + 1] - m_vertices[vertexIndex];
        const Vec2 projectionAxis = segmentVector * (1 / std::max(dot(segmentVector, segmentVector), 1e-9));
        for (size_t i = 0; i < columns.count; ++i) {
            const Vec2 offset = getColumnCenter({columns.x[i], columns.z[i]}) - m_vertices[vertexIndex];
            const double t = std::clamp(dot(offset, projectionAxis), 0.0, 1.0);
            const Vec2 separation = offset - segmentVector * t;
            if (dot(separation, separation) < projections[i].distance) {
                projections[i] = {dot(separation, separation), static_cast<double>(vertexIndex) + t};
            }
        }
    }
    for (size_t i = 0; isNear && i < columns.count; ++i) {
        projections[i].distance = projections[i].distance < m_influenceRadius * m_influenceRadius
                                      ? std::sqrt(projections[i].distance)
                                      : m_influenceRadius;
    }
    return isNear;
}

} // namespace voxplan
