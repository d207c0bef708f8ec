#pragma once

#include "core/generator/base/Progress.h"
#include "core/generator/plan/WorldPlan.h"
#include "core/generator/settings/Settings.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// Places props on the open terrain of `plan`, avoiding its districts and roads, which must already exist.
void planDressing(const DressingSettings& settings, RandomKey key, const Terrain& terrain, WorldPlan& plan,
                  Progress& progress);

} // namespace voxplan
