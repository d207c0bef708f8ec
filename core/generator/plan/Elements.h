#pragma once

// Plan elements. Each has a key derived from its district and its position there. The key is both the
// element's stable id and the seed of all its random choices.

#include "core/generator/base/Polygon.h"
#include "core/generator/base/Random.h"
#include "core/generator/settings/PlanKinds.h"

namespace voxplan {

inline constexpr int storeyHeight = 4;

/// A straight street segment between two junctions or bends.
struct Street {
    RandomKey key;
    StreetKind kind = StreetKind::Street;
    Segment line;

    int width = getDefaultStreetWidth(kind);
    /// True if this is all or part of a street edit stored in the document.
    bool isEdited = false;
};

/// A vertex of the generated street network: an intersection or a bend.
struct Junction {
    RandomKey key;
    Vec2i position;
};

/// A face of the street network. `outline` follows the center lines of the surrounding streets.
struct Block {
    RandomKey key;
    Quarter quarter = Quarter::New;
    Polygon outline;
    /// Number of times the user has regenerated this block's lots.
    int rerollCount = 0;
};

struct Lot {
    RandomKey key;
    Polygon outline;
};

/// A rectangular part of a building, outer walls included. Adjacent wings share a wall.
struct Wing {
    Rect rect;
    int floorCount = 1;

    friend bool operator==(const Wing&, const Wing&) = default;
};

struct Building {
    /// Below this `damage`, a building has surface damage only.
    static constexpr double minBreachDamage = 0.22;

    /// Minimum length that fits a flight of stairs and its two landings.
    static constexpr int minLengthForStairs = 8;

    RandomKey key;
    Quarter quarter = Quarter::New;
    /// `wings[0]` is the main wing: it has the door, and no other wing is taller.
    std::vector<Wing> wings;
    Vec2i door;
    /// Compass direction that points out of the door.
    Vec2i facing;
    /// Y of the lowest indoor air voxel.
    int floorElevation = 0;
    /// Y of the lowest ground voxel under the building.
    int foundationElevation = 0;
    /// In [0, 1]: 0 is intact and 1 is a ruin.
    double damage = 0;
    BuildingType type = BuildingType::House;
    /// The unroofed part of the main wing. May be empty.
    Rect courtyard;
    /// Differs from `key` only after an edit, so that a copy can have the same appearance as its original.
    RandomKey id = key;

    const Rect& mainRect() const { return wings.front().rect; }
    int floorCount() const { return wings.front().floorCount; }
    Rect boundingRect() const;
    Rect computeDefaultCourtyard() const;
    bool containsColumn(Vec2i column) const;
    Polygon computeOutline() const;

    friend bool operator==(const Building&, const Building&) = default;
};

/// A room that bridges an alley from wall to wall.
struct Archway {
    RandomKey key;
    Rect span;
    /// Compass direction from one wall to the other.
    Vec2i spanDirection;
    /// Y of the underside.
    int elevation = 0;

    friend bool operator==(const Archway&, const Archway&) = default;
};

struct Landmark {
    RandomKey key;
    LandmarkKind kind = LandmarkKind::DomedHall;
    /// A square with an odd side length.
    Rect rect;
    Vec2i facing;
    int floorElevation = 0;
    int height = 0;

    friend bool operator==(const Landmark&, const Landmark&) = default;
};

struct Crater {
    RandomKey key;
    Vec2i center;
    int radius = 3;
};

/// The line along which battle damage is concentrated.
struct Frontline {
    RandomKey key;
    Polyline line;
    double width = 0;
    double severity = 0;

    /// Returns the damage at `column`, in [0, 1]. It peaks within `width` of `line` and falls off beyond
    /// that.
    double computeDamageAt(Vec2i column) const;

    friend bool operator==(const Frontline&, const Frontline&) = default;
};

} // namespace voxplan
