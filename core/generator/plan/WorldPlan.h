#pragma once

#include "core/generator/plan/Elements.h"
#include "core/generator/plan/Fortifications.h"
#include "core/generator/plan/Grading.h"
#include "core/generator/plan/Props.h"
#include "core/generator/plan/Road.h"
#include "core/generator/settings/PlanEdit.h"

#include <memory>
#include <optional>

namespace voxplan {

/// Returns the id that identifies `element` in exports and edits.
template <typename Element>
RandomKey getElementId(const Element& element) {
    if constexpr (requires { element.id; }) {
        return element.id;
    } else {
        return element.key;
    }
}

struct DistrictPlan {
    static constexpr int elevationSpacing = 8;

    int id = 0;
    RandomKey key;
    /// Bounds of the district and its graded surroundings, excluding outgoing roads.
    Rect bounds;
    Polygon perimeter;
    Polygon oldTown;
    /// Center of the market square.
    Vec2i marketCenter;
    int oldTownRadius = 0;
    /// The ring from which the wall was generated, before corner and gate edits.
    Ring outerRing;
    Vec2i outerRingCenter;
    std::vector<WallPoint> wallPoints;
    /// Ground elevation, sampled every `elevationSpacing` columns.
    Raster<float> elevations;
    std::vector<Street> streets;
    std::vector<Junction> junctions;
    std::vector<Block> blocks;
    std::vector<Lot> lots;
    std::vector<Building> buildings;
    std::vector<Archway> archways;
    std::optional<Landmark> landmark;
    std::vector<Gate> gates;
    std::vector<Tower> towers;
    std::vector<Curtain> curtains;
    /// The roads leading out of the gates. Their elevated sections are bridges.
    std::vector<Road> approaches;
    Frontline frontline;
    std::vector<Crater> craters;
    std::vector<Pole> poles;
    std::vector<Cable> cables;
    std::vector<Prop> props;

    /// One cell of `elevations`. `offset` is measured from its northwest corner.
    struct ElevationCell {
        float northWest;
        float southWest;
        float northEast;
        float southEast;

        float interpolateElevation(Vec2i offset) const {
            const float southFraction = static_cast<float>(offset.z) / elevationSpacing;
            return mix(mix(northWest, southWest, southFraction), mix(northEast, southEast, southFraction),
                       static_cast<float>(offset.x) / elevationSpacing);
        }
        int computeBaseSurface(Vec2i offset) const {
            // Rounds in single precision so that the compiler can vectorize it.
            const float halfVoxels = 2 * interpolateElevation(offset) + 1;
            const int truncated = static_cast<int>(halfVoxels);
            const float remainder = halfVoxels - static_cast<float>(truncated);
            return truncated + static_cast<int>(remainder >= 0.5F) - static_cast<int>(remainder < -0.5F);
        }
    };

    ElevationCell getElevationCell(Vec2i cell) const {
        return {elevations[cell], elevations[cell + Vec2i{0, 1}], elevations[cell + Vec2i{1, 0}],
                elevations[cell + Vec2i{1, 1}]};
    }
    /// Returns the surface elevation before construction, in half voxels. `column` must be within `bounds`.
    int computeBaseSurface(Vec2i column) const {
        const Vec2i cell = floorDiv(column, elevationSpacing);
        return getElevationCell(cell).computeBaseSurface(column - cell * elevationSpacing);
    }
    float interpolateElevation(Vec2i column) const {
        const Vec2i cell = floorDiv(column, elevationSpacing);
        return getElevationCell(cell).interpolateElevation(column - cell * elevationSpacing);
    }
    /// Returns null if no block contains `column`.
    auto* findBlock(this auto& district, Vec2i column) {
        const auto match = std::ranges::find_if(district.blocks, [&](const Block& block) {
            return contains(block.outline, getColumnCenter(column));
        });
        return match == district.blocks.end() ? nullptr : &*match;
    }
    /// Returns the damage, in [0, 1], that `frontline` causes to `building`.
    double computeBuildingDamage(const Building& building) const;
};

struct HighwayPlan {
    /// Highways from one district's gate to another's.
    std::vector<Road> links;
    /// River crossings that are built as highways instead of district bridges.
    std::vector<Road> crossings;
    /// Id pairs of districts that are too far apart to connect.
    std::vector<std::pair<int, int>> unconnectedPairs;
};

struct DressingPlan {
    std::vector<Prop> props;
    std::vector<Cable> cables;
};

/// An edit that could not be applied completely. Its positions are in world coordinates.
struct EditConflict {
    PlanEdit edit;
    /// A predicate phrase that is displayed after the edit's name.
    std::string reason;
    /// Set if the conflict is reported as an error, in place of the check with this code.
    const char* errorCode = nullptr;
};

/// All structures of a world, as plain data without voxels.
struct WorldPlan {
    /// Sorted by id.
    std::vector<DistrictPlan> districts;
    HighwayPlan highway;
    DressingPlan dressing;
    Grading grading;
    std::vector<EditConflict> editConflicts;
    /// The plan before building, prop, pole and crater edits. Null if there are no such edits.
    std::shared_ptr<const WorldPlan> basePlan;

    /// Returns null if no district has `id`.
    const DistrictPlan* findDistrict(int id) const;

    /// Includes pavements, squares, bridges and highways.
    bool isStreet(Vec2i column) const;
    bool isBuilding(Vec2i column) const { return voxplan::isBuilding(grading.at(column).landUse); }
    /// Returns whether `column` is under a building's roof and inside its outer walls.
    bool isInterior(Vec2i column) const { return grading.at(column).landUse == LandUse::Interior; }

    /// Returns all approaches, highways and crossings.
    std::vector<const Road*> listRoads() const;
    /// Returns the props of all districts and of the dressing.
    std::vector<const Prop*> listProps() const;

    /// Returns the bounds of the districts, roads and nearby buildings. Empty if the world has none.
    Rect computeBounds() const;
};

/// Calls `visit(line, width)` for each straight segment of every street and road.
template <typename Visitor>
void forEachRoadSegment(const WorldPlan& plan, Visitor&& visit) {
    for (const DistrictPlan& district : plan.districts) {
        for (const Street& street : district.streets) {
            visit(street.line, street.width);
        }
    }
    for (const Road* road : plan.listRoads()) {
        for (size_t segmentIndex = 0; segmentIndex < road->segmentCount(); ++segmentIndex) {
            visit(road->segment(segmentIndex), road->width);
        }
    }
}

} // namespace voxplan
