#include "core/generator/plan/Planner.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/base/Translation.h"
#include "core/generator/plan/LiquidContainment.h"
#include "core/generator/plan/district/Steps.h"
#include "core/generator/plan/dressing/Dressing.h"
#include "core/generator/plan/edits/PlacedEdits.h"
#include "core/generator/plan/edits/StrokeConflicts.h"
#include "core/generator/plan/roads/Roads.h"
#include "core/generator/settings/DistrictResolution.h"

#include <fmt/format.h>

namespace voxplan {

namespace {

bool isLayoutEdit(const PlanEdit& edit) {
    return !edit.isOverlay() || (edit.kind == PlanEdit::Kind::Building && edit.isLocked());
}

bool isDistrictMissing(const Settings& settings, const WorldPlan& plan, const PlanEdit& edit) {
    if (edit.kind == PlanEdit::Kind::District) {
        return settings.findDistrict(edit.district) == nullptr;
    }
    const bool isStandalone =
        edit.kind == PlanEdit::Kind::Highway || (edit.kind == PlanEdit::Kind::Prop && edit.district == 0);
    return !isStandalone && plan.findDistrict(edit.district) == nullptr;
}

constexpr std::pair<void (*)(DistrictPlanningContext&), PlanStage> districtSteps[] = {
    {layOutRings, PlanStage::Gates},         {planPerimeter, PlanStage::Gates},
    {levelGround, PlanStage::Streets},       {layOutStreets, PlanStage::Streets},
    {paveStreets, PlanStage::Districts},     {planWall, PlanStage::Districts},
    {placeLandmark, PlanStage::Districts},   {divideBlocks, PlanStage::Districts},
    {planFrontline, PlanStage::Districts},   {placeArchways, PlanStage::Districts},
    {placePowerLines, PlanStage::Districts}, {placeStreetProps, PlanStage::Districts},
    {placeObjectives, PlanStage::Districts}, {placeCraters, PlanStage::Districts},
    {placeBattleProps, PlanStage::Districts}};

} // namespace

IncrementalPlanner::IncrementalPlanner(const Settings& settings, const Terrain& terrain)
    : m_settings(settings), m_terrain(terrain), m_districts(resolveDistricts(settings)) {
    const Seeds seeds(settings);
    for (const DistrictSettings& district : m_districts) {
        DistrictPlanningContext& context = m_contexts.emplace_back(district, terrain, seeds);
        for (const PlanEdit& edit : settings.planEdits) {
            if (edit.district == district.id && isLayoutEdit(edit)) {
                context.edits.push_back(edit.withShiftedOrigin(district.center));
            }
        }
    }
}

IncrementalPlanner::~IncrementalPlanner() = default;

void IncrementalPlanner::planDistricts(PlanStage targetStage, Progress& progress) {
    parallelFor(m_contexts.size(), progress, [&](size_t index) {
        for (const auto& [step, stepStage] : districtSteps) {
            if (stepStage > m_completedStage && stepStage <= targetStage) {
                progress.throwIfCancelled();
                step(m_contexts[index]);
            }
        }
    });
    m_plan->districts.clear();
    for (DistrictPlanningContext& context : m_contexts) {
        if (targetStage < PlanStage::Districts) {
            m_plan->districts.push_back(context.plan);
            continue;
        }
        applyPatch(m_plan->grading, context.ground, m_plan->districts.size());
        context.ground = {};
        m_plan->districts.push_back(std::move(context.plan));
        std::ranges::move(context.editConflicts, std::back_inserter(m_plan->editConflicts));
    }
}

const std::shared_ptr<WorldPlan>& IncrementalPlanner::advanceTo(PlanStage targetStage, Progress& progress) {
    const auto isPendingStage = [&](PlanStage stage) {
        return m_completedStage < stage && stage <= targetStage;
    };
    if (m_completedStage < std::min(targetStage, PlanStage::Districts)) {
        planDistricts(targetStage, progress);
    }
    if (isPendingStage(PlanStage::Roads)) {
        planRoads(m_settings, m_terrain, *m_plan, m_roadBuilder, progress);
    }
    if (isPendingStage(PlanStage::Complete)) {
        m_roadBuilder.flushGrading();
        std::ranges::move(findStrokeConflicts(m_settings, m_terrain, *m_plan),
                          std::back_inserter(m_plan->editConflicts));
        for (const DressingSettings* dressing : m_settings.getGenerators<DressingSettings>()) {
            planDressing(*dressing, Seeds(m_settings).layout("dressing"), m_terrain, *m_plan, progress);
        }
        containLiquids(m_terrain, m_plan->grading);
    }
    m_completedStage = std::max(m_completedStage, targetStage);
    return m_plan;
}

PlanEdits collectLayoutEdits(const Settings& settings) {
    PlanEdits layoutEdits;
    std::ranges::copy_if(settings.planEdits, std::back_inserter(layoutEdits), isLayoutEdit);
    return layoutEdits;
}

std::shared_ptr<const WorldPlan> planWorld(const Settings& settings, const Terrain& terrain,
                                           Progress& progress,
                                           const std::shared_ptr<const WorldPlan>& previousPlan) {
    std::shared_ptr<const WorldPlan> basePlan =
        !previousPlan ? std::shared_ptr<const WorldPlan>(
                            IncrementalPlanner(settings, terrain).advanceTo(PlanStage::Complete, progress))
        : previousPlan->basePlan ? previousPlan->basePlan
                                 : previousPlan;
    PlanEdits placedEdits;
    std::vector<EditConflict> orphanedEdits;
    for (const PlanEdit& edit : settings.planEdits) {
        if (isDistrictMissing(settings, *basePlan, edit)) {
            orphanedEdits.push_back(
                {edit, formatTranslated("belongs to district {}, which is not there", edit.district)});
        } else if (edit.isOverlay()) {
            placedEdits.push_back(edit.withShiftedOrigin(settings.getEditOrigin(edit)));
        }
    }
    if (placedEdits.empty() && orphanedEdits.empty()) {
        return basePlan;
    }
    auto plan = std::make_shared<WorldPlan>(*basePlan);
    plan->basePlan = basePlan;
    applyPlacedEdits(placedEdits, settings, terrain, *plan);
    containLiquids(terrain, plan->grading, &basePlan->grading);
    std::ranges::move(orphanedEdits, std::back_inserter(plan->editConflicts));
    return plan;
}

} // namespace voxplan
