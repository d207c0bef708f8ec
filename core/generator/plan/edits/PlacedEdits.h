#pragma once

#include "core/generator/plan/WorldPlan.h"
#include "core/generator/settings/Settings.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// Applies building, prop, pole and crater edits to a completed `plan`, so each changes only what it
/// overlaps. Positions must be in world coordinates, and each edit's district must exist.
void applyPlacedEdits(const PlanEdits& edits, const Settings& settings, const Terrain& terrain,
                      WorldPlan& plan);

} // namespace voxplan
