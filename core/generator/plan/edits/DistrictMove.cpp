#include "core/generator/plan/edits/DistrictMove.h"

#include "core/generator/plan/Planner.h"
#include "core/generator/settings/DistrictResolution.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/GraphAnalysis.h"
#include "core/generator/settings/VoxelEditGroups.h"
#include "core/generator/terrain/DocumentGraph.h"

namespace voxplan {
namespace {

struct DistrictMove {
    int id = 0;
    /// The district's bounds before the move.
    Rect originalBounds;
    Vec2i offset;
};

std::vector<DistrictMove> findDistrictMoves(const Settings& before, const Settings& after) {
    std::vector<DistrictMove> moves;
    const std::vector<DistrictSettings> districtsAfter = resolveDistricts(after);
    for (const DistrictSettings& district : resolveDistricts(before)) {
        if (const auto movedDistrict = std::ranges::find(districtsAfter, district.id, &DistrictSettings::id);
            movedDistrict != districtsAfter.end() && movedDistrict->center != district.center) {
            moves.push_back({district.id,
                             Rect::fromCenterAndSize(district.center, {district.size, district.size}),
                             movedDistrict->center - district.center});
        }
    }
    return moves;
}

/// Plans only up to the stage that levels the districts' ground.
class DistrictGround {
public:
    explicit DistrictGround(const Settings& settings) : m_terrain(compileTerrain(settings)) {
        Progress progress;
        m_plan = IncrementalPlanner(settings, m_terrain).advanceTo(PlanStage::Streets, progress);
    }

    int getElevation(int districtId, Vec2i column) const {
        const DistrictPlan& district = *m_plan->findDistrict(districtId);
        return floorToInt(contains(district.perimeter, getColumnCenter(column))
                              ? district.interpolateElevation(column)
                              : m_terrain.sampleHeights(Rect::fromCenterAndRadius(column, 0), 1)[column]);
    }

private:
    Terrain m_terrain;
    std::shared_ptr<const WorldPlan> m_plan;
};

bool hasValidTerrain(const Settings& settings) {
    return settings.terrain.kind != TerrainSettings::Kind::Graph || GraphAnalysis(settings).isValid();
}

} // namespace

VoxelEdits moveVoxelEditsWithDistricts(const Settings& before, const Settings& after) {
    const std::vector<DistrictMove> moves =
        before.voxelEdits.empty() ? std::vector<DistrictMove>() : findDistrictMoves(before, after);
    if (moves.empty()) {
        return before.voxelEdits;
    }
    const VoxelEditGroups groups(before.voxelEdits);
    std::vector<Vec3i> offsets(groups.size());
    std::optional<DistrictGround> groundBefore;
    std::optional<DistrictGround> groundAfter;
    for (size_t group = 0; group < groups.size(); ++group) {
        const Vec2i center = groups.bounds(group).footprint().center();
        const auto move = std::ranges::find_if(
            moves, [&](const DistrictMove& candidate) { return candidate.originalBounds.contains(center); });
        if (move == moves.end()) {
            continue;
        }
        if (!groundBefore && hasValidTerrain(before) && hasValidTerrain(after)) {
            groundBefore.emplace(before);
            groundAfter.emplace(after);
        }
        offsets[group] =
            toVec3i(move->offset, groundBefore ? groundAfter->getElevation(move->id, center + move->offset) -
                                                     groundBefore->getElevation(move->id, center)
                                               : 0);
    }
    return groups.translateGroups(offsets);
}

Settings applyUserAssignments(const Settings& settings, const std::vector<std::string>& assignments) {
    Settings result = withAssignments(settings, assignments);
    if (findChunksWithChangedEdits(settings.voxelEdits, result.voxelEdits).empty()) {
        result.voxelEdits = moveVoxelEditsWithDistricts(settings, result);
    }
    return result;
}

} // namespace voxplan
