#pragma once

#include "core/generator/plan/WorldPlan.h"
#include "core/generator/sculpt/Structure.h"
#include "core/generator/settings/Settings.h"

namespace voxplan {

/// Returns every structure of `plan` in stamping order: by detail generator, then by kind. `settings`, `plan`
/// and `palette` must outlive the result.
std::vector<Structure> collectStructures(const Settings& settings, const WorldPlan& plan,
                                         const Palette& palette);

} // namespace voxplan
