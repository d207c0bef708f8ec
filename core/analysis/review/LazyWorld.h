#pragma once

#include "core/generator/generate/World.h"
#include "core/generator/plan/Planner.h"

#include <map>

namespace voxplan {

/// Returns the area that metrics are measured on: the districts with a margin, or a default area at the
/// origin if there are none. It does not depend on the seed.
Rect computeReviewArea(const Settings& settings);
/// Like `computeReviewArea`, for the first district only.
Rect computePrimaryDistrictArea(const Settings& settings);

/// Metrics of the natural terrain in the review area, before grading.
struct TerrainMetrics {
    double relief = 0;
    double waterFraction = 0;
    /// Area fraction by biome name.
    std::map<std::string, double> biomeFractions;
};

struct VoxelMetrics {
    std::map<std::string, int64_t> materialCounts;
    size_t triangleCount = 0;
    double occludedFraction = 0;
};

/// A world whose plan, terrain metrics and voxel metrics are each computed on first use and then cached.
class LazyWorld {
public:
    /// Canceling `parentProgress` cancels the computation. It must outlive this object.
    LazyWorld(Settings settings, const Progress& parentProgress)
        : m_settings(std::move(settings)), m_progress(&parentProgress) {}

    /// Returns a plan that is complete to at least `stage`.
    const WorldPlan& plan(PlanStage stage);
    const TerrainMetrics& terrainMetrics();
    const VoxelMetrics& voxelMetrics();
    const World& world();

private:
    const Terrain& terrain();
    const std::shared_ptr<WorldPlan>& planToStage(PlanStage stage);

    Settings m_settings;
    Progress m_progress;
    std::shared_ptr<const Terrain> m_terrain;
    std::optional<IncrementalPlanner> m_planner;
    std::optional<World> m_world;
    std::optional<TerrainMetrics> m_terrainMetrics;
    std::optional<VoxelMetrics> m_voxelMetrics;
};

} // namespace voxplan
