#pragma once

// Integer voxel coordinates. X is east, Y is up and Z is south. Every `max` is exclusive.

#include "core/generator/base/ExactMath.h"

#include <compare>
#include <cstddef>
#include <cstdint>

namespace voxplan {

/// The maximum absolute value of a user-supplied coordinate.
inline constexpr int maxWorldCoordinate = 2'000'000;

/// An integer XZ vector: the position of a voxel column, a size or a direction.
struct Vec2i {
    int x = 0;
    int z = 0;

    friend constexpr auto operator<=>(Vec2i, Vec2i) = default;
    friend constexpr Vec2i operator+(Vec2i a, Vec2i b) { return {a.x + b.x, a.z + b.z}; }
    friend constexpr Vec2i operator-(Vec2i a, Vec2i b) { return {a.x - b.x, a.z - b.z}; }
    friend constexpr Vec2i operator*(Vec2i a, int scale) { return {a.x * scale, a.z * scale}; }
    constexpr Vec2i operator-() const { return {-x, -z}; }
};

constexpr Vec2i floorDiv(Vec2i point, int divisor) {
    return {floorDiv(point.x, divisor), floorDiv(point.z, divisor)};
}

constexpr int64_t dot(Vec2i a, Vec2i b) {
    return int64_t{a.x} * b.x + int64_t{a.z} * b.z;
}

/// Positive if `b` is clockwise of `a` on a north-up map.
constexpr int64_t cross(Vec2i a, Vec2i b) {
    return int64_t{a.x} * b.z - int64_t{a.z} * b.x;
}

inline double distance(Vec2i a, Vec2i b) {
    return std::sqrt(static_cast<double>(dot(a - b, a - b)));
}

/// Unit vectors for east, south, west and north.
inline constexpr Vec2i compassDirections[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

struct Rect {
    Vec2i min;
    Vec2i max;

    static constexpr Rect fromCenterAndRadius(Vec2i center, int radius) {
        return Rect{center, center + Vec2i{1, 1}}.expanded(radius);
    }

    static constexpr Rect fromCenterAndSize(Vec2i center, Vec2i size) {
        return Rect{{}, size}.translated(center - floorDiv(size, 2));
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
    constexpr int width() const { return max.x - min.x; }
    constexpr int depth() const { return max.z - min.z; }
    constexpr int shortSide() const { return std::min(width(), depth()); }
    constexpr int longSide() const { return std::max(width(), depth()); }
    constexpr bool empty() const { return width() <= 0 || depth() <= 0; }
    constexpr int64_t area() const { return empty() ? 0 : int64_t{width()} * depth(); }
    constexpr Vec2i center() const { return floorDiv(min + max, 2); }
    constexpr Rect expanded(int margin) const {
        return {min - Vec2i{margin, margin}, max + Vec2i{margin, margin}};
    }
    constexpr Rect translated(Vec2i offset) const { return {min + offset, max + offset}; }

    constexpr bool contains(Vec2i point) const {
        return point.x >= min.x && point.x < max.x && point.z >= min.z && point.z < max.z;
    }

    constexpr Rect intersected(const Rect& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.z, other.min.z)},
                {std::min(max.x, other.max.x), std::min(max.z, other.max.z)}};
    }

    constexpr bool intersects(const Rect& other) const { return !intersected(other).empty(); }

    constexpr Rect united(const Rect& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return {{std::min(min.x, other.min.x), std::min(min.z, other.min.z)},
                {std::max(max.x, other.max.x), std::max(max.z, other.max.z)}};
    }

    /// Returns the range of grid cells of size `cellSize` that the rectangle overlaps.
    constexpr Rect toGridCoordinates(int cellSize) const {
        return {floorDiv(min, cellSize), {ceilDiv(max.x, cellSize), ceilDiv(max.z, cellSize)}};
    }

    /// Returns the index of `point` in `forEach` order.
    constexpr size_t indexOf(Vec2i point) const {
        return static_cast<size_t>(point.x - min.x) * static_cast<size_t>(depth()) +
               static_cast<size_t>(point.z - min.z);
    }

    constexpr Vec2i pointAt(size_t index) const {
        const auto rowLength = static_cast<size_t>(depth());
        return min + Vec2i{static_cast<int>(index / rowLength), static_cast<int>(index % rowLength)};
    }
};

template <typename Visitor>
constexpr void forEach(const Rect& rect, Visitor&& visitor) {
    for (int x = rect.min.x; x < rect.max.x; ++x) {
        for (int z = rect.min.z; z < rect.max.z; ++z) {
            visitor(Vec2i{x, z});
        }
    }
}

/// An integer 3D vector, such as the position of a voxel or a chunk.
struct Vec3i {
    int x = 0;
    int y = 0;
    int z = 0;

    friend constexpr auto operator<=>(Vec3i, Vec3i) = default;
    friend constexpr Vec3i operator+(Vec3i a, Vec3i b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3i operator-(Vec3i a, Vec3i b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3i operator*(Vec3i a, int scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
    constexpr int& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr int operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr Vec2i column() const { return {x, z}; }
};

constexpr Vec3i toVec3i(Vec2i column, int y) {
    return {column.x, y, column.z};
}

constexpr Vec3i floorDiv(Vec3i cell, int divisor) {
    return {floorDiv(cell.x, divisor), floorDiv(cell.y, divisor), floorDiv(cell.z, divisor)};
}

/// The six face normals, indexed by 2 × axis, plus 1 for the positive direction.
inline constexpr Vec3i faceNormals[] = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}};

struct Box {
    Vec3i min;
    Vec3i max;

    static constexpr Box fromFootprint(const Rect& rect, int bottom, int top) {
        return {toVec3i(rect.min, bottom), toVec3i(rect.max, top)};
    }

    static constexpr Box fromCenterAndRadius(Vec3i center, int radius) {
        return Box{center, center + Vec3i{1, 1, 1}}.expanded(radius);
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
    constexpr Vec3i size() const { return max - min; }
    constexpr Rect footprint() const { return {min.column(), max.column()}; }
    constexpr bool empty() const { return footprint().empty() || max.y <= min.y; }
    constexpr int64_t volume() const { return empty() ? 0 : footprint().area() * size().y; }
    constexpr Box expanded(int margin) const {
        return {min - Vec3i{margin, margin, margin}, max + Vec3i{margin, margin, margin}};
    }
    constexpr Box translated(Vec3i offset) const { return {min + offset, max + offset}; }
    constexpr bool contains(Vec3i cell) const {
        return footprint().contains(cell.column()) && cell.y >= min.y && cell.y < max.y;
    }

    constexpr Box intersected(const Box& other) const {
        return fromFootprint(footprint().intersected(other.footprint()), std::max(min.y, other.min.y),
                             std::min(max.y, other.max.y));
    }

    constexpr Box united(const Box& other) const {
        if (empty() || other.empty()) {
            return empty() ? other : *this;
        }
        return fromFootprint(footprint().united(other.footprint()), std::min(min.y, other.min.y),
                             std::max(max.y, other.max.y));
    }

    /// Returns the range of grid cells of size `cellSize` that the box overlaps.
    constexpr Box toGridCoordinates(int cellSize) const {
        return fromFootprint(footprint().toGridCoordinates(cellSize), floorDiv(min.y, cellSize),
                             ceilDiv(max.y, cellSize));
    }

    /// Returns the index of `cell` in `forEach` order.
    constexpr size_t indexOf(Vec3i cell) const {
        const Vec3i localPosition = cell - min;
        return (static_cast<size_t>(localPosition.x) * static_cast<size_t>(size().y) +
                static_cast<size_t>(localPosition.y)) *
                   static_cast<size_t>(size().z) +
               static_cast<size_t>(localPosition.z);
    }
};

template <typename Visitor>
constexpr void forEach(const Box& box, Visitor&& visitor) {
    for (int x = box.min.x; x < box.max.x; ++x) {
        for (int y = box.min.y; y < box.max.y; ++y) {
            for (int z = box.min.z; z < box.max.z; ++z) {
                visitor(Vec3i{x, y, z});
            }
        }
    }
}

/// A range of Y coordinates.
struct HeightRange {
    int min = 0;
    int max = 0;
};

} // namespace voxplan
