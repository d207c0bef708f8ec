#pragma once

#include "core/generator/base/Polygon.h"
#include "core/generator/base/Random.h"

#include <array>
#include <optional>

namespace voxplan {

/// Height of the wall's walkway above a tower's ground floor, in voxels.
inline constexpr int walkwayHeight = 8;

struct Tower {
    static constexpr double radius = 6.2;

    RandomKey key;
    Vec2i center;
    /// Y of the lowest indoor air voxel, and of the lowest ground voxel under the tower.
    int floorElevation = 0;
    int foundationElevation = 0;
    int floorCount = 3;
    /// Unit vectors toward the door, and along the wall on each side.
    Vec2 inwardDirection;
    std::array<Vec2, 2> walkwayDirections;
    double damage = 0;

    friend bool operator==(const Tower&, const Tower&) = default;
};

/// The wall from one tower to the next, clockwise, so the district is on the right of `line`.
struct Curtain {
    static constexpr double halfThickness = 2.5;
    /// Distance by which the base of the outer face projects beyond its top, in voxels.
    static constexpr double baseOverhang = 1.5;
    static constexpr double stairWidth = 2.2;
    static constexpr double stairLength = 15;

    RandomKey key;
    Segment line;
    /// Y of the walkway at each end of `line`.
    int fromElevation = 0;
    int toElevation = 0;
    int foundationElevation = 0;
    /// True if a flight of stairs climbs the inner face and ends at the midpoint.
    bool hasStairs = false;
    /// True if an avenue passes through the midpoint.
    bool isGatehouse = false;
    double damage = 0;

    Vec2 outwardNormal() const { return line.delta().normalized().rotatedClockwise() * -1; }

    friend bool operator==(const Curtain&, const Curtain&) = default;
};

/// A closed street around the old town's center, crossed by the avenues.
struct Ring {
    Polygon corners;
    /// For each avenue, the index in `corners` at which it crosses.
    std::vector<size_t> crossingIndices;

    bool isCrossing(size_t cornerIndex) const {
        return std::ranges::count(crossingIndices, cornerIndex % corners.size()) > 0;
    }

    friend bool operator==(const Ring&, const Ring&) = default;
};

/// A gate, or a perimeter corner that is not beside a gate. `key` is stable when the point is moved.
struct WallPoint {
    RandomKey key;
    Vec2i position;
    bool isGate = false;

    /// Records that a gate or corner edit made on a different wall was applied to this point instead.
    struct Substitution {
        /// The position stored in the edit.
        Vec2i requestedPosition;
        /// The position without the edit.
        Vec2i originalPosition;
    };
    std::optional<Substitution> substitution;
};

/// The point where an avenue leaves a district, with or without a wall.
struct Gate {
    static constexpr int passageWidth = 8;

    RandomKey key;
    Vec2i center;
    Vec2 outwardDirection;
    /// Start of the road just outside the gate, and the road's surface elevation there.
    Vec2i roadStart;
    int surfaceHalfVoxels = 0;
};

} // namespace voxplan
