#pragma once

// The steps that build a building, in execution order. Each step is defined in its own file.

#include "core/generator/sculpt/district/DistrictContext.h"
#include "core/generator/sculpt/tools/Primitives.h"

namespace voxplan {

/// The state that the steps share while one building is sculpted.
struct BuildingContext {
    /// The maximum distance that balconies, awnings and rubble extend past the walls, in voxels.
    static constexpr int overhang = 2;

    int getFloorElevation(int floorIndex) const {
        return building.floorElevation + floorIndex * storeyHeight;
    }
    bool hasType(BuildingType type) const { return building.type == type; }
    bool hasFlatRoof() const {
        return hasType(BuildingType::Frame) ||
               (district.style.roofForm == RoofForm::Flat && !hasType(BuildingType::Warehouse));
    }

    Sculptor& sculptor;
    const DistrictContext& district;
    const Building& building;
    Voxel wall;
    Color accentColor;
    /// X runs along the flight that repeats on each floor: a landing, four steps and a landing. The corridor
    /// is at Z = 1.
    std::optional<LocalFrame> stairFrame;
};

/// Builds the foundations, exterior walls, floors and courtyard.
void buildShell(BuildingContext& context);

/// Builds the stairs, the doorways between wings, and the rooms. Every floor of every wing is reachable from
/// the door.
void buildInterior(BuildingContext& context);

/// Builds the door, windows, shopfronts, balconies, awnings and graffiti.
void buildFacades(BuildingContext& context);

/// Builds the parapets or gables, the roof access and the rooftop props.
void buildRoofs(BuildingContext& context);

/// Applies the damage that the plan specifies in `building.damage`.
void applyDamage(BuildingContext& context);

} // namespace voxplan
