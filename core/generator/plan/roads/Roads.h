#pragma once

#include "core/generator/base/Progress.h"
#include "core/generator/plan/WorldPlan.h"
#include "core/generator/plan/roads/RoadBuilder.h"
#include "core/generator/settings/Settings.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// Limits on the distance between two connected districts, and on the sum of those distances. A highway that
/// would exceed either is not built.
inline constexpr int maxHighwayLength = 8000;
inline constexpr int maxTotalHighwayLength = 100'000;

/// Adds the bridges, highways and approaches to `plan`, which must already have its districts. Their grading
/// is complete after `builder.flushGrading()`.
void planRoads(const Settings& settings, const Terrain& terrain, WorldPlan& plan, RoadBuilder& builder,
               Progress& progress);

} // namespace voxplan
