#include "core/analysis/checks/Checks.h"

#include "core/analysis/checks/EditConflicts.h"
#include "core/analysis/checks/Findings.h"
#include "core/analysis/checks/VoxelEditChecks.h"
#include "core/analysis/checks/ZoneProblems.h"
#include "core/generator/base/Parallel.h"
#include "core/generator/base/Translation.h"

#include <fmt/core.h>

namespace voxplan {
namespace {

/// Exactly one of `checkPlan` and `checkVoxels` is non-null.
struct Check {
    const char* code;
    Severity severity;
    Findings (*checkPlan)(const World&);
    Findings (*checkVoxels)(const StructureVoxels&) = nullptr;
};

constexpr Check checks[] = {
    {"districts-overlap", Severity::Error, findOverlappingDistricts},
    {"districts-unjoined", Severity::Warning, findUnconnectedDistricts},
    {"gate-unreachable", Severity::Error, findUnreachableGates},
    {"lot-unreachable", Severity::Error, findUnreachableLots},
    {"building-on-street", Severity::Error, findBuildingsOnStreets},
    {"building-in-water", Severity::Error, findBuildingsInWater},
    {"road-too-steep", Severity::Error, findSteepRoads},
    {"road-under-water", Severity::Error, findSubmergedRoads},
    {"road-ends-in-air", Severity::Error, findRoadsEndingInAir},
    {"liquid-without-bank", Severity::Error, findUnbankedLiquids},
    {"model-in-building", Severity::Warning, findModelsInBuildings},
    {"model-blocks-street", Severity::Warning, findModelsBlockingStreets},
    {"floor-unreachable", Severity::Error, nullptr, findUnreachableFloors},
    {"floating-piece", Severity::Error, nullptr, findFloatingComponents},
};

} // namespace

std::vector<Problem> findProblems(const World& world, CheckDepth depth, Progress& progress) {
    const auto voxels =
        depth == CheckDepth::Voxels ? std::make_unique<const StructureVoxels>(world, progress) : nullptr;
    std::array<Findings, std::size(checks)> findingsByCheck;
    parallelFor(findingsByCheck.size(), progress, [&](size_t index) {
        const Check& check = checks[index];
        findingsByCheck[index] = check.checkPlan != nullptr ? check.checkPlan(world)
                                 : voxels                   ? check.checkVoxels(*voxels)
                                                            : Findings();
    });
    std::vector<Problem> problems = listEditConflictProblems(world);
    for (size_t index = 0; index < findingsByCheck.size(); ++index) {
        for (const auto& [position, message] : findingsByCheck[index]) {
            problems.push_back(
                {checks[index].code, checks[index].severity,
                 formatTranslated("{}, at {}, {}, {}.", message, position.x, position.y, position.z),
                 position});
        }
    }
    problems.append_range(findDetachedVoxelEdits(world, progress));
    if (depth >= CheckDepth::Zones) {
        const auto histogram = std::make_shared<const ClimateHistogram>(world, progress);
        std::ranges::move(
            findZoneProblems(histogram, ZoneCoverage(*histogram, world.settings()), world.settings()),
            std::back_inserter(problems));
    }
    return problems;
}

} // namespace voxplan
