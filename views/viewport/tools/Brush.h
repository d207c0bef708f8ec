#pragma once

#include "core/generator/base/Color.h"
#include "core/generator/base/Geometry.h"

#include <string>
#include <vector>

namespace voxplan {

/// The tool bound to the left button in the 3D view, and the voxels that it affects.
struct Brush {
    enum class Tool : uint8_t { Navigate, Pick, Dig, Place, Tint, Restore };
    enum class Shape : uint8_t { Box, Sphere };

    static constexpr int maxSize = 48;

    Tool tool = Tool::Navigate;
    Shape shape = Shape::Box;
    /// The diameter, in voxels.
    int size = 1;
    std::string material;
    /// Used by both the Place and Tint tools.
    Color tint = white;
    /// Mirrors each stroke across the columns at X = 0 or Z = 0.
    bool mirrorsX = false;
    bool mirrorsZ = false;

    friend bool operator==(const Brush&, const Brush&) = default;
    bool isEditingTool() const { return tool >= Tool::Dig; }

    Box computeBoundsAt(Vec3i center) const {
        const Vec3i minCorner = center - Vec3i{1, 1, 1} * ((size - 1) / 2);
        return {minCorner, minCorner + Vec3i{size, size, size}};
    }

    bool containsCell(Vec3i center, Vec3i cell) const {
        const Box bounds = computeBoundsAt(center);
        const Vec3i doubledOffset = cell * 2 + Vec3i{1, 1, 1} - bounds.min - bounds.max;
        return bounds.contains(cell) &&
               (shape == Shape::Box || doubledOffset.x * doubledOffset.x + doubledOffset.y * doubledOffset.y +
                                               doubledOffset.z * doubledOffset.z <=
                                           size * size - size + 1);
    }
};

} // namespace voxplan
