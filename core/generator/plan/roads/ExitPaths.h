#pragma once

#include "core/generator/plan/roads/Exits.h"

namespace voxplan {

using RoadPath = std::vector<Vec2>;

/// Returns alternatives to `exit.path` for a road that cannot descend to the ground along it. They cross only
/// dry, unbuilt terrain: first straight ahead, then around the district in each direction. Each list is
/// sorted by length.
std::vector<std::vector<RoadPath>> listLongerPaths(const Exit& exit, const Terrain& terrain,
                                                   const WorldPlan& plan);

/// Returns prefixes of `path`, longest first.
std::vector<RoadPath> listShorterPaths(RoadPath path);

} // namespace voxplan
