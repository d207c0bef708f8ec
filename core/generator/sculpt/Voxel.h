#pragma once

#include "core/generator/base/Color.h"
#include "core/generator/base/Geometry.h"

#include <utility>

namespace voxplan {

/// 0 is air, and the document's materials follow in list order.
using MaterialId = uint16_t;

/// A bit mask of the filled octants of a voxel.
using Shape = uint8_t;
inline constexpr Shape fullCubeShape = 0xff;
inline constexpr Shape lowerSlab = 0x33;
inline constexpr Shape upperSlab = 0xcc;
inline constexpr Box octants{{}, {2, 2, 2}};

/// Each coordinate of an octant is 0 or 1.
constexpr Shape getOctantBit(Vec3i octant) {
    return static_cast<Shape>(1U << octants.indexOf(octant));
}

/// Returns the shape of the four octants on the side that `normal` points to.
constexpr Shape computeHalfShape(Vec3i normal) {
    Shape shape = 0;
    forEach(octants, [&](Vec3i octant) {
        const Vec3i octantDirection = octant * 2 - Vec3i{1, 1, 1};
        if (octantDirection.x * normal.x + octantDirection.y * normal.y + octantDirection.z * normal.z > 0) {
            shape |= getOctantBit(octant);
        }
    });
    return shape;
}

/// Returns true if `shape` and the adjacent `neighborShape` share an octant face. `face` indexes
/// `faceNormals` and gives the neighbor's direction.
constexpr bool areFaceConnected(Shape shape, Shape neighborShape, size_t face) {
    constexpr Shape lowerHalfMasks[] = {computeHalfShape(faceNormals[0]), computeHalfShape(faceNormals[2]),
                                        computeHalfShape(faceNormals[4])};
    const auto [lowerShape, upperShape] =
        face % 2 == 0 ? std::pair(neighborShape, shape) : std::pair(shape, neighborShape);
    return (lowerShape >> (4U >> (face / 2)) & upperShape & lowerHalfMasks[face / 2]) != 0;
}

/// A pattern painted on one face. It covers 2 × 2 voxels and is aligned to even coordinates.
struct Decal {
    static constexpr int patternCount = 12;
    static constexpr int sideLength = 2;

    /// 1-based; 0 means no decal.
    uint8_t pattern : 5 = 0;
    /// An index into `faceNormals`.
    uint8_t face : 3 = 0;

    friend constexpr bool operator==(Decal, Decal) = default;
    constexpr bool isOnFace(int faceIndex) const { return pattern != 0 && face == faceIndex; }
};

struct Voxel {
    MaterialId material = 0;
    Shape shape = fullCubeShape;
    /// Multiplies the material's color.
    Color tint = white;
    Decal decal;

    friend constexpr bool operator==(const Voxel&, const Voxel&) = default;
    constexpr bool isAir() const { return material == 0; }
    constexpr bool isPlain() const { return *this == Voxel{material}; }
    constexpr uint64_t bits() const {
        return static_cast<uint64_t>(decal.pattern | decal.face << 5U) << 48U | uint64_t{material} << 32U |
               uint64_t{shape} << 24U | tint.hex();
    }

    constexpr Voxel withShape(Shape newShape) const {
        Voxel result = *this;
        result.shape = newShape;
        result.decal = {};
        return newShape == 0 || isAir() ? Voxel{} : result;
    }

    constexpr Voxel withTint(Color newTint) const {
        Voxel result = *this;
        result.tint = newTint;
        return isAir() ? Voxel{} : result;
    }
};

} // namespace voxplan
