#pragma once

#include "core/generator/base/Polygon.h"

namespace voxplan {

/// A local coordinate system, so that the same code builds a structure in any of the four orientations. Local
/// X runs along `xAxis`, Y up from `elevation`, and Z along `zAxis`.
struct LocalFrame {
    Vec2i origin;
    Vec2i xAxis;
    Vec2i zAxis;
    int elevation = 0;

    /// Returns the frame along the wall of `rect` with the outward `normal`. The wall is at Z = -1, and the
    /// exterior begins at Z = 0.
    static constexpr LocalFrame fromWall(const Rect& rect, Vec2i normal, int elevation) {
        const Vec2i xAxis = rotateQuarterClockwise(normal);
        return {floorDiv(rect.min + rect.max + normal * getExtentAlong(rect, normal) -
                             xAxis * getExtentAlong(rect, xAxis),
                         2),
                xAxis, normal, elevation};
    }

    /// Returns the frame with its origin at the rear left corner of `rect` and X along `facing`.
    static constexpr LocalFrame fromRect(const Rect& rect, Vec2i facing, int elevation) {
        const Vec2i zAxis = rotateQuarterClockwise(facing);
        return {floorDiv(rect.min + rect.max - facing * getExtentAlong(rect, facing) -
                             zAxis * getExtentAlong(rect, zAxis),
                         2),
                facing, zAxis, elevation};
    }

    static constexpr int getExtentAlong(const Rect& rect, Vec2i direction) {
        return direction.x != 0 ? rect.width() : rect.depth();
    }

    constexpr LocalFrame translatedY(int offset) const { return {origin, xAxis, zAxis, elevation + offset}; }
    constexpr LocalFrame translatedX(int offset) const {
        return {origin + xAxis * offset, xAxis, zAxis, elevation};
    }

    constexpr Box toWorldBox(Vec3i min, Vec3i max) const { return transformBox(min, max, 1); }
    /// `min`, `max` and the result are in half voxels.
    constexpr Box toWorldSubvoxels(Vec3i min, Vec3i max) const { return transformBox(min, max, 2); }
    constexpr Vec3i toWorldCell(Vec3i localCell) const {
        return toWorldBox(localCell, localCell + Vec3i{1, 1, 1}).min;
    }
    constexpr Vec2i toWorldColumn(int x, int z) const { return toWorldCell({x, 0, z}).column(); }

private:
    constexpr Box transformBox(Vec3i min, Vec3i max, int scale) const {
        const Vec2i a = origin * scale + xAxis * min.x + zAxis * min.z;
        const Vec2i b = origin * scale + xAxis * max.x + zAxis * max.z;
        return {{std::min(a.x, b.x), elevation * scale + min.y, std::min(a.z, b.z)},
                {std::max(a.x, b.x), elevation * scale + max.y, std::max(a.z, b.z)}};
    }
};

constexpr Rect toSubvoxels(const Rect& columns) {
    return {columns.min * 2, columns.max * 2};
}

/// Returns the 2 × 2 half-voxel columns of `column`.
constexpr Rect toSubvoxels(Vec2i column) {
    return toSubvoxels(Rect::fromCenterAndRadius(column, 0));
}

constexpr Box toSubvoxels(const Box& voxels) {
    return {voxels.min * 2, voxels.max * 2};
}

} // namespace voxplan
