#pragma once

#include "core/generator/base/Columns.h"

#include <array>

namespace voxplan {

/// The sample spacing, in voxels, of 3D noise and low-frequency 2D noise, on a world-aligned lattice.
/// Interpolation always runs along Z, then X, then Y, so that every code path rounds identically.
inline constexpr int latticeSpacing = 4;

/// The lattice points around a batch of columns, and the interpolation from those points to the columns.
/// Per-thread scratch storage.
class ColumnLattice {
public:
    /// Returns whether all `columns` are lattice points, and so need no interpolation.
    static bool isAligned(const SamplePositions& columns);

    /// Loads the points around `area`, unless they are already loaded or number more than `maxPointCount`.
    /// Returns whether the points changed.
    bool coverArea(const Rect& area, size_t maxPointCount);
    /// Prepares `interpolate` for `columns`. Returns whether the points changed.
    bool prepareColumns(const SamplePositions& columns);
    void invalidate() { m_grid = {}; }

    SamplePositions points() const { return m_points.samples(); }
    /// May write up to three values past the last column of `columnValues`.
    void interpolate(const float* pointValues, float* columnValues) const;

    /// Up to four consecutive columns with the same X, in one lattice cell.
    struct Run {
        std::array<float, 4> fractionsZ;
        float fractionX;
        uint32_t firstColumn;
        uint32_t northWestIndex;
    };

private:
    Columns m_points;
    /// Empty if each run has its own four points.
    Rect m_grid;
    std::vector<Run> m_runs;
    size_t m_strideX = 0;
    /// True if the points are the columns themselves.
    bool m_isDirect = false;
};

} // namespace voxplan
