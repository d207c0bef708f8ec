#pragma once

#include "core/analysis/checks/Problem.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// Returns a problem for each group of voxel edits that floats or is buried in the generated world, with a
/// fix that moves the group to the ground. Generates only the edited chunks and their neighbors.
std::vector<Problem> findDetachedVoxelEdits(const World& world, Progress& progress);

} // namespace voxplan
