#include "core/generator/terrain/ColumnLattice.h"

#include <bit>

#include <span>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/generator/terrain/ColumnLattice.cpp"
#include <hwy/foreach_target.h>

#include "core/generator/base/Simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxplan::HWY_NAMESPACE {
namespace {

/// Each run writes four values, and the next run overwrites the excess.
void interpolateRunsKernel(std::span<const ColumnLattice::Run> runs, size_t strideX,
                           const float* HWY_RESTRICT pointValues, float* HWY_RESTRICT columnValues) {
    constexpr hn::CappedTag<float, 4> runTag;
    for (const ColumnLattice::Run& run : runs) {
        for (size_t lane = 0; lane < run.fractionsZ.size(); lane += hn::MaxLanes(runTag)) {
            const auto fractionZ = hn::LoadU(runTag, &run.fractionsZ[lane]);
            const auto interpolateEdge = [&](const float* north) HWY_ATTR {
                return hn::Set(runTag, north[0]) +
                       (hn::Set(runTag, north[1]) - hn::Set(runTag, north[0])) * fractionZ;
            };
            const auto west = interpolateEdge(pointValues + run.northWestIndex);
            const auto east = interpolateEdge(pointValues + run.northWestIndex + strideX);
            hn::StoreU(west + (east - west) * hn::Set(runTag, run.fractionX), runTag,
                       columnValues + run.firstColumn + lane);
        }
    }
}

} // namespace
} // namespace voxplan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxplan {

HWY_EXPORT(interpolateRunsKernel);

namespace {

constexpr int cellMask = latticeSpacing - 1;
constexpr int cellShift = std::countr_zero(unsigned{latticeSpacing});

Rect computeLatticeBounds(const Rect& area) {
    const Rect cells = area.toGridCoordinates(latticeSpacing);
    return {cells.min, cells.max + Vec2i{1, 1}};
}

} // namespace

bool ColumnLattice::isAligned(const SamplePositions& columns) {
    for (size_t i = 0; i < columns.count; ++i) {
        if (((columns.x[i] | columns.z[i]) & cellMask) != 0) {
            return false;
        }
    }
    return true;
}

bool ColumnLattice::coverArea(const Rect& area, size_t maxPointCount) {
    const Rect grid = computeLatticeBounds(area);
    if (grid.intersected(m_grid) == grid || std::cmp_greater(grid.area(), maxPointCount)) {
        return false;
    }
    m_grid = grid;
    m_points.assign(grid, latticeSpacing);
    return true;
}

bool ColumnLattice::prepareColumns(const SamplePositions& columns) {
    constexpr size_t cornerCount = 4;
    m_runs.clear();
    m_isDirect = isAligned(columns);
    if (m_isDirect) {
        invalidate();
        m_points.assign(columns);
        return true;
    }
    const auto getCellFraction = [](int coordinate) {
        return static_cast<float>(coordinate & cellMask) / latticeSpacing;
    };
    for (size_t first = 0; first < columns.count;) {
        Run& run = m_runs.emplace_back();
        run.fractionX = getCellFraction(columns.x[first]);
        run.firstColumn = static_cast<uint32_t>(first);
        const Vec2i start{columns.x[first], columns.z[first]};
        for (size_t runLength = 0;
             runLength < run.fractionsZ.size() && first < columns.count && columns.x[first] == start.x &&
             (columns.z[first] ^ start.z) >> cellShift == 0;
             ++runLength) {
            run.fractionsZ[runLength] = getCellFraction(columns.z[first++]);
        }
    }
    const Rect area = computeColumnBounds(columns);
    const bool pointsChanged = coverArea(area, cornerCount * m_runs.size());
    const bool isGrid = computeLatticeBounds(area).intersected(m_grid) == computeLatticeBounds(area);
    if (!isGrid) {
        invalidate();
        m_points.clear();
    }
    m_strideX = isGrid ? static_cast<size_t>(m_grid.depth()) : 2;
    for (Run& run : m_runs) {
        const Vec2i cell{columns.x[run.firstColumn] >> cellShift, columns.z[run.firstColumn] >> cellShift};
        run.northWestIndex = static_cast<uint32_t>(isGrid ? m_grid.indexOf(cell) : m_points.size());
        if (!isGrid) {
            forEach(Rect{cell, cell + Vec2i{2, 2}},
                    [&](Vec2i corner) { m_points.append(corner * latticeSpacing); });
        }
    }
    return pointsChanged || !isGrid;
}

void ColumnLattice::interpolate(const float* pointValues, float* columnValues) const {
    if (m_isDirect) {
        std::copy_n(pointValues, m_points.size(), columnValues);
    }
    HWY_DYNAMIC_DISPATCH(interpolateRunsKernel)(m_runs, m_strideX, pointValues, columnValues);
}

} // namespace voxplan
#endif
