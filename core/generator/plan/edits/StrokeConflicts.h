#pragma once

#include "core/generator/plan/WorldPlan.h"
#include "core/generator/settings/Settings.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// Returns a conflict for each stroke that cannot be applied as drawn.
std::vector<EditConflict> findStrokeConflicts(const Settings& settings, const Terrain& terrain,
                                              const WorldPlan& plan);

} // namespace voxplan
