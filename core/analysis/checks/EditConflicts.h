#pragma once

#include "core/analysis/checks/Problem.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// Returns a problem for each edit that could not be fully applied. All edits of a missing district are
/// reported as one problem.
std::vector<Problem> listEditConflictProblems(const World& world);

} // namespace voxplan
