#pragma once

#include "core/generator/plan/edits/ElementRemover.h"

namespace voxplan {

/// Places edited elements in a completed plan: in a district, on a road or on open terrain. `placeOnGround`
/// returns an error message, which is empty if the position is valid.
class ElementPlacer {
public:
    ElementPlacer(const Terrain& terrain, WorldPlan& plan) : m_terrain(terrain), m_plan(plan) {}

    /// Moves the door of `building` if it would be blocked.
    std::string placeOnGround(Building& building);
    std::string placeOnGround(Prop& prop);
    std::string placeOnGround(Pole& pole, DistrictPlan& district);
    void placeCrater(const Crater& crater);

    /// Moves the blocked doors near `area`, the bounds of a new building.
    void unblockDoors(const Rect& area);

private:
    std::optional<int> findDeckElevation(Vec2i column) const;

    const Terrain& m_terrain;
    WorldPlan& m_plan;
};

bool isBuildingInWater(const Building& building, const Terrain& terrain, const Grading& grading);

} // namespace voxplan
