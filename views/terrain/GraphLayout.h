#pragma once

#include "core/generator/settings/TerrainGraph.h"

namespace voxplan {

/// Returns a position for each node, followed by the position of the output node. Nodes are arranged in
/// columns without overlap, and connections run from left to right.
std::vector<Vec2i> computeGraphLayout(const TerrainGraph& graph);

} // namespace voxplan
