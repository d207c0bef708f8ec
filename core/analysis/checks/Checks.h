#pragma once

#include "core/analysis/checks/Problem.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// Each depth includes the checks of the previous depths.
enum class CheckDepth : uint8_t { Plan, Zones, Voxels };

/// Returns the problems in the order of the `checks` table, followed by the biome zone problems.
std::vector<Problem> findProblems(const World& world, CheckDepth depth, Progress& progress);

} // namespace voxplan
