#pragma once

#include "core/generator/settings/Settings.h"

namespace voxplan {

/// Makes `heightmap` the ground of the terrain graph through `heightmapNode`, which specifies its placement
/// and altitudes. Cave carvers stay connected, and the climate and other nodes are kept. A heightmap that
/// only the old ground used is removed.
Settings replaceGround(Settings settings, GraphNode heightmapNode,
                       const std::shared_ptr<const Heightmap>& heightmap);

} // namespace voxplan
