#pragma once

// The geometric primitives that structures are built from.

#include "core/generator/base/Random.h"
#include "core/generator/sculpt/Sculptor.h"
#include "core/generator/sculpt/tools/LocalFrame.h"

namespace voxplan {

/// Moves `position` to `target` through face-adjacent cells, always along the axis with the largest remaining
/// distance, and calls `visit` after each step.
template <typename Visitor>
void stepTowards(Vec3i& position, Vec3i target, Visitor&& visit) {
    while (position != target) {
        const Vec3i remaining = target - position;
        const int horizontalAxis = std::abs(remaining.x) >= std::abs(remaining.z) ? 0 : 2;
        const int axis = std::abs(remaining.y) >= std::abs(remaining[horizontalAxis]) ? 1 : horizontalAxis;
        position[axis] += remaining[axis] > 0 ? 1 : -1;
        visit(position);
    }
}

/// Returns noise in [0, 1] with features about `blockSize` voxels wide. It is force-inlined so that the
/// divisors are constants and the keys are hashed once.
[[gnu::always_inline]] inline double sampleBlockNoise(RandomKey key, Vec3i cell, int blockSize) {
    // Summing an axis-aligned grid and a skewed grid hides the block edges.
    const Vec3i skewedCell{cell.x + cell.z, cell.y + blockSize / 2, cell.x - cell.z + blockSize / 2};
    return 0.46 * key(floorDiv(cell, blockSize)).uniform01() +
           0.42 * key(1)(floorDiv(skewedCell, blockSize + 1)).uniform01() + 0.12 * key(2)(cell).uniform01();
}

/// Draws a line half a voxel thick from `fromSubvoxel` to `toSubvoxel`. Its midpoint is lowered by `sag` half
/// voxels.
void drawSubvoxelLine(Sculptor& sculptor, Vec3i fromSubvoxel, Vec3i toSubvoxel, const Voxel& voxel,
                      int sag = 0);

/// Fills the four walls of `box`, one voxel thick, and carves the interior.
void fillHollowBox(Sculptor& sculptor, const Box& box, const Voxel& voxel);

/// Fills an outline half a voxel thick along the inner edge of `subvoxelRect`. `heights` is in half voxels.
void fillRectOutline(Sculptor& sculptor, const Rect& subvoxelRect, HeightRange heights, const Voxel& voxel);

/// Builds a low wall with merlons at `elevation`, along the edge of `rect`.
void buildBattlements(Sculptor& sculptor, const Rect& rect, int elevation, const Voxel& voxel);

/// The cylinder is hollow if `innerRadius` is above 0. `heights` is in half voxels.
void fillCylinder(Sculptor& sculptor, Vec2 center, double radius, double innerRadius, HeightRange heights,
                  const Voxel& voxel);

/// Fills a hollow, slightly pointed dome at `elevation`, with a finial on top.
void fillDome(Sculptor& sculptor, Vec2 center, double radius, int elevation, const Voxel& voxel,
              const Voxel& finial);

/// Fills a four-sided spire of `height` voxels over `rect`.
void fillSpire(Sculptor& sculptor, const Rect& rect, int elevation, int height, const Voxel& voxel);

/// Carves a pointed arch through a wall, starting at the origin of `wallFrame`. `width`, `height` and `depth`
/// are in voxels.
void carveArch(Sculptor& sculptor, const LocalFrame& wallFrame, int width, int height, int depth);

/// Builds eight half-voxel steps per floor around `centerColumn`, and carves a 3 × 3 stairwell through every
/// floor.
void buildSpiralStair(Sculptor& sculptor, Vec2i centerColumn, int elevation, int floorCount,
                      const Voxel& voxel);

} // namespace voxplan
