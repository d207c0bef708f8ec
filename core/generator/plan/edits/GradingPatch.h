#pragma once

#include "core/generator/plan/WorldPlan.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// A mutable copy of an area of a completed plan's grading. Ungraded columns have the natural ground's
/// surface.
class GradingPatch {
public:
    /// Columns added around the element's bounds, for blending into the terrain.
    static constexpr int blendMargin = 4;

    GradingPatch(const Rect& elementBounds, const Terrain& terrain, WorldPlan& plan);

    Raster<GradedColumn>& columns() { return m_columns; }
    GradedColumn& operator[](Vec2i column) { return m_columns[column]; }

    /// Restores a district's `column` to its state before buildings, props and craters were added.
    void resetColumn(Vec2i column);
    /// Slopes the unused terrain within `blendWidth` of `area` to meet `elevation`.
    void blendToElevation(const Rect& area, int elevation, int blendWidth);

    void commit();

private:
    WorldPlan& m_plan;
    Raster<GradedColumn> m_columns;
    Raster<GradedColumn> m_originalColumns;
};

} // namespace voxplan
