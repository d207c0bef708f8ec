#pragma once

#include "core/generator/settings/Settings.h"

namespace voxplan {

/// Returns the voxel edits of `before`. Each group centered in a district that has moved in `after` is
/// translated with it, at the same depth below ground. Throws Error if a document limit is exceeded.
VoxelEdits moveVoxelEditsWithDistricts(const Settings& before, const Settings& after);

/// Applies `/json/pointer=JSON` assignments with the same semantics as the GUI: voxel edits move with their
/// district, unless `assignments` also changes the voxel edits.
Settings applyUserAssignments(const Settings& settings, const std::vector<std::string>& assignments);

} // namespace voxplan
