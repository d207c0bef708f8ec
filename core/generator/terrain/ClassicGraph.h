#pragma once

#include "core/generator/settings/TerrainSettings.h"

namespace voxplan {

/// Converts the classic generator's parameters to a node graph that generates an identical world.
TerrainSettings toGraphTerrain(const TerrainSettings& classic);

/// Returns `classic` with a minimal graph to extend: eroded hills, sites, rivers, caves and a climate.
TerrainSettings withStarterGraph(const TerrainSettings& classic);

} // namespace voxplan
