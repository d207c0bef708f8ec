#pragma once

#include "core/generator/base/Noise.h"
#include "core/generator/settings/PlanEdit.h"

#include <vector>

namespace voxplan {

/// The spline through a stroke's points, resampled to vertices a few meters apart.
class StrokeSpline {
public:
    struct Projection {
        double distance;
        /// Fractional index into `vertices()`.
        double vertexPosition;
    };

    explicit StrokeSpline(const PlanEdit& stroke);

    /// Returns at least two vertices, which may coincide.
    const std::vector<Vec2>& vertices() const { return m_vertices; }
    /// The distance at and beyond which the stroke has no effect.
    double influenceRadius() const { return m_influenceRadius; }
    /// Returns rectangles that together cover every column within `influenceRadius()`.
    std::vector<Rect> computeInfluenceAreas() const;

    /// Projects each of `columns` onto the spline. Distances are capped at `influenceRadius()`. Returns false
    /// and leaves `projections` unchanged if the spline is far from all of the columns.
    bool projectColumns(const SamplePositions& columns, std::vector<Projection>& projections) const;

private:
    Rect computeRangeBounds(size_t first, size_t count) const;

    std::vector<Vec2> m_vertices;
    double m_influenceRadius;
    Rect m_bounds;
};

} // namespace voxplan
