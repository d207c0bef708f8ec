#pragma once

#include "core/generator/base/Raster.h"
#include "core/generator/plan/SparseRaster.h"

namespace voxplan {

/// The use that the plan assigns to a column.
enum class LandUse : uint8_t {
    /// Unmodified terrain.
    Natural,
    /// Regraded, but still gets its biome's materials and vegetation.
    Verge,
    /// Like `Verge`, but without vegetation, to make room for a structure outside the districts.
    Pad,
    /// A road outside the walls.
    Route,
    Yard,
    Garden,
    Square,
    Pavement,
    Road,
    Alley,
    /// The district wall, a tower or the landmark.
    Monument,
    /// The outer wall of a building.
    Facade,
    Interior,
    Courtyard
};

constexpr bool isStreet(LandUse landUse) {
    return landUse == LandUse::Route || (landUse >= LandUse::Square && landUse <= LandUse::Alley);
}

constexpr bool isBuilding(LandUse landUse) {
    return landUse >= LandUse::Facade;
}

/// Returns whether a column of `landUse` has masonry on it.
constexpr bool isBuiltOn(LandUse landUse) {
    return landUse >= LandUse::Monument;
}

/// One column of graded terrain.
struct GradedColumn {
    /// Elevation of the walkable surface. An odd value means that a slab lies on the ground.
    int16_t surfaceHalfVoxels = 0;
    /// Y of the top of the structure on this column.
    int16_t roofElevation = 0;
    LandUse landUse = LandUse::Natural;
    /// Index in `WorldPlan::districts` of the district that paves this column.
    uint8_t districtIndex = 0;
    bool isCratered : 1 = false;
    /// True if a prop or a pole occupies this column.
    bool isOccupied : 1 = false;
    /// True if a bridge or a viaduct passes over this column, which may be ungraded.
    bool isUnderDeck : 1 = false;
    /// True if the column is dry although its natural ground is below a liquid's surface.
    bool isDrained : 1 = false;

    constexpr void setSurface(int halfVoxels, LandUse newLandUse) {
        surfaceHalfVoxels = static_cast<int16_t>(halfVoxels);
        landUse = newLandUse;
    }

    constexpr void setGround(int elevation, LandUse newLandUse) {
        setSurface(2 * (elevation + 1), newLandUse);
    }
    constexpr bool isGraded() const { return landUse != LandUse::Natural; }
    /// Returns whether the plan reserves this column for nothing: it is natural or verge, with no deck above.
    constexpr bool isUnused() const { return landUse <= LandUse::Verge && !isUnderDeck; }
    /// Returns the Y of the topmost full voxel.
    constexpr int groundElevation() const { return floorDiv<int>(surfaceHalfVoxels, 2) - 1; }
    /// Returns the Y of the lowest completely empty voxel.
    constexpr int lowestAirElevation() const { return ceilDiv<int>(surfaceHalfVoxels, 2); }

    friend bool operator==(const GradedColumn&, const GradedColumn&) = default;
};

/// The plan's terrain modifications, with constant-time lookup by column.
using Grading = SparseRaster<GradedColumn>;

/// Copies the graded columns of `patch` into `grading`. A verge overwrites only natural columns and verges.
void applyPatch(Grading& grading, const Raster<GradedColumn>& patch, size_t districtIndex);

/// Returns a dense copy of `area`, for callers that read its columns repeatedly.
Raster<GradedColumn> copyGradedColumns(const Grading& grading, const Rect& area);

} // namespace voxplan
