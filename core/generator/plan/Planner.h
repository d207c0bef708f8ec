#pragma once

#include "core/generator/base/Progress.h"
#include "core/generator/plan/WorldPlan.h"
#include "core/generator/plan/roads/RoadBuilder.h"
#include "core/generator/settings/Settings.h"
#include "core/generator/terrain/Terrain.h"

#include <memory>

namespace voxplan {

/// A planning stage. Each stage includes the earlier ones.
enum class PlanStage : uint8_t {
    None,
    /// Each district's perimeter and gates.
    Gates,
    Streets,
    /// Complete districts and their grading.
    Districts,
    /// The roads outside the walls. Their grading may be incomplete.
    Roads,
    Complete
};

struct DistrictPlanningContext;

/// Computes a plan up to a requested stage, and can resume from there. Placed edits are not applied.
class IncrementalPlanner {
public:
    /// `settings` and `terrain` must outlive the planner.
    IncrementalPlanner(const Settings& settings, const Terrain& terrain);
    ~IncrementalPlanner();

    /// Plans up to `targetStage`. A later call with a higher stage modifies the returned plan.
    const std::shared_ptr<WorldPlan>& advanceTo(PlanStage targetStage, Progress& progress);

private:
    void planDistricts(PlanStage targetStage, Progress& progress);

    const Settings& m_settings;
    const Terrain& m_terrain;
    std::vector<DistrictSettings> m_districts;
    std::vector<DistrictPlanningContext> m_contexts;
    std::shared_ptr<WorldPlan> m_plan = std::make_shared<WorldPlan>();
    RoadBuilder m_roadBuilder{m_terrain, m_plan->grading};
    PlanStage m_completedStage = PlanStage::None;
};

/// `previousPlan` is null, or the plan of settings with the same `collectLayoutEdits` result, most of which
/// is then reused.
std::shared_ptr<const WorldPlan> planWorld(const Settings& settings, const Terrain& terrain,
                                           Progress& progress,
                                           const std::shared_ptr<const WorldPlan>& previousPlan = nullptr);

/// Returns the edits that the streets, lots and roads depend on.
PlanEdits collectLayoutEdits(const Settings& settings);

} // namespace voxplan
