#pragma once

#include "core/generator/base/Geometry.h"

namespace voxplan {

/// A floating-point XZ position or direction.
struct Vec2 {
    double x = 0;
    double z = 0;

    static constexpr Vec2 fromVec2i(Vec2i point) {
        return {static_cast<double>(point.x), static_cast<double>(point.z)};
    }
    /// Returns the unit vector at an angle of `turns`; 0 is east and 0.25 is south.
    static constexpr Vec2 fromAngle(double turns) { return {cosTurns(turns), sinTurns(turns)}; }

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.z + b.z}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.z - b.z}; }
    friend constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.z * scale}; }
    friend constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.z * b.z; }
    friend constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.z - a.z * b.x; }
    double length() const { return std::sqrt(x * x + z * z); }
    Vec2 normalized() const { return length() > 0 ? *this * (1 / length()) : Vec2{1, 0}; }
    /// Returns the vector rotated by 90° clockwise on the map.
    constexpr Vec2 rotatedClockwise() const { return {-z, x}; }
    constexpr Vec2i rounded() const { return {roundToInt(x), roundToInt(z)}; }
};

/// A position or direction in world space. Doubles keep it precise a million voxels from the origin.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    static constexpr Vec3 fromVec3i(Vec3i coordinates) {
        return {static_cast<double>(coordinates.x), static_cast<double>(coordinates.y),
                static_cast<double>(coordinates.z)};
    }

    friend constexpr bool operator==(Vec3, Vec3) = default;
    friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator*(Vec3 a, double scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
    friend constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

    friend constexpr Vec3 cross(Vec3 a, Vec3 b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }

    constexpr double& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr double operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
    double length() const { return std::sqrt(x * x + y * y + z * z); }
    Vec3 normalized() const { return *this * (1 / length()); }
    constexpr Vec3i floored() const { return {floorToInt(x), floorToInt(y), floorToInt(z)}; }
};

} // namespace voxplan
