#pragma once

#include "core/generator/settings/GraphAnalysis.h"
#include "core/generator/terrain/Terrain.h"

namespace voxplan {

/// Compiles the document's classic parameters or node graph, whichever it uses. Throws an Error if a node
/// that feeds the output node is invalid.
Terrain compileTerrain(const Settings& settings);
/// Compiles `graph` with the sea level, altitude range and strokes of `settings`.
Terrain compileTerrain(const Settings& settings, Graph graph);

/// Returns a graph with one output channel for the first output of each of `nodes`. Each node must be valid
/// and must not output a biome.
Graph buildPreviewGraph(const Settings& settings, const std::vector<size_t>& nodes);

} // namespace voxplan
