#pragma once

#include "core/generator/settings/Settings.h"

namespace voxplan {

/// Returns the districts sorted by id, with their plan edits (move, resize and removal) applied.
std::vector<DistrictSettings> resolveDistricts(const Settings& settings);

/// Returns the center of the first resolved district, or the origin if there is none.
Vec2i getPrimaryDistrictCenter(const Settings& settings);

/// Moves the edited position and size of district `id` into its settings, so that the terrain is shaped for
/// it there.
void applyDistrictEdit(Settings& settings, int id);

} // namespace voxplan
