#pragma once

#include "core/generator/base/Geometry.h"

#include <span>

namespace voxplan {

// The kinds of plan element, and their names in documents and exports.

enum class StreetKind : uint8_t { Avenue, Street, Lane, OldStreet, Alley };
inline constexpr const char* streetKindNames[] = {"avenue", "street", "lane", "old-street", "alley"};

/// The width is measured between the building lines.
constexpr int getDefaultStreetWidth(StreetKind kind) {
    constexpr int widths[] = {12, 8, 4, 6, 2};
    return widths[static_cast<size_t>(kind)];
}

enum class Quarter : uint8_t { New, Old, Market };
inline constexpr const char* quarterNames[] = {"new", "old", "market"};

enum class BuildingType : uint8_t { House, CourtyardHouse, ShopRow, Apartments, Warehouse, CivicHall, Frame };
inline constexpr const char* buildingTypeNames[] = {
    "house", "courtyard-house", "shop-row", "apartment-block", "warehouse", "civic-hall", "concrete-frame"};

/// Applies to the main wing. A courtyard house needs a wall, a gallery 2 voxels wide and an arcade around a
/// courtyard 3 voxels wide.
constexpr int getMinBuildingSideLength(BuildingType type) {
    constexpr int sideLengths[] = {6, 11, 6, 10, 11, 13, 11};
    return sideLengths[static_cast<size_t>(type)];
}

enum class LandmarkKind : uint8_t { DomedHall, Citadel, ClockTower };
inline constexpr const char* landmarkKindNames[] = {"domed-hall", "citadel", "clock-tower"};

enum class PropKind : uint8_t {
    Car,
    Pickup,
    Bus,
    Truck,
    Tank,
    Sandbags,
    Barrier,
    TankTrap,
    GunNest,
    Tent,
    Stall,
    Cart,
    Crates,
    Barrels,
    Fountain,
    Bench,
    Lamp,
    WaterTank,
    Container,
    Flag,
    Brazier,
    Checkpoint,
    // The following kinds are procedural, not built from a list of boxes.
    Crane,
    Pylon,
    Tree,
    Rock,
    Brush,
    Ruin,
    Oasis,
    Fire,
    // The following kinds are anchors only.
    Smoke,
    Spawn,
    /// One of the document's models.
    CustomModel
};

struct PropType {
    const char* name;
    /// The gameplay tag.
    const char* tag;
    /// Length along the facing direction, height and width. The size of a procedural prop may differ.
    Vec3i size;
};

/// Indexed by PropKind.
std::span<const PropType> getPropTypes();

inline const PropType& getPropType(PropKind kind) {
    return getPropTypes()[static_cast<size_t>(kind)];
}

} // namespace voxplan
