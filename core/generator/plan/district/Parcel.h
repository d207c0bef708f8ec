#pragma once

#include "core/generator/base/Polygon.h"
#include "core/generator/plan/Grading.h"

namespace voxplan {

/// A set of columns in a block: a lot, or the free part of a lot.
class Parcel {
public:
    explicit Parcel(const Rect& bounds) : m_columns(bounds) {}

    const Rect& bounds() const { return m_columns.bounds(); }
    bool hasColumn(Vec2i column) const { return m_columns.valueOr(column, 0) != 0; }

    /// Adds the columns of `area` that are still yards in `ground`.
    void addYards(const Raster<GradedColumn>& ground, const Rect& area);
    void removeArea(const Rect& area);

    /// Returns the columns inside `area`, with tight bounds.
    Parcel intersected(const Rect& area) const;

    /// Returns the largest contained rectangle with both sides at least `minSide`, or an empty rectangle if
    /// there is none.
    Rect findLargestRect(int minSide) const;

    /// Returns the connected component that contains `column`.
    Parcel findConnectedComponent(Vec2i column) const;

    /// The parcel must be a single connected component.
    Polygon computeOutline() const;

private:
    Raster<uint8_t> m_columns;
};

} // namespace voxplan
