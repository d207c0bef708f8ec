#pragma once

#include "core/generator/settings/Settings.h"

#include <set>

namespace voxplan {

// Edits of a document's terrain graph. Each function returns valid settings, whose graph may have errors, or
// throws an Error.

/// Appends `node`, renaming it if its name is already in use.
Settings withNode(Settings settings, GraphNode node);

/// Removes `nodes`. Inputs that were connected to them are reset to their defaults.
Settings withoutNodes(Settings settings, const std::set<size_t>& nodes);

/// If `nodeInput` is unset, resets the input to its default.
Settings withNodeInput(Settings settings, size_t node, const std::string& inputKey,
                       const std::optional<NodeInput>& nodeInput);

Settings withHeightmap(Settings settings, size_t node, const std::shared_ptr<const Heightmap>& heightmap);

/// Returns clipboard text: a minimal document with `nodes` and the connections among them.
std::string serializeGraphNodes(const Settings& settings, const std::set<size_t>& nodes);

/// Appends the nodes of the document `text`, with the minimum corner of their positions at `corner`.
Settings withNodesPasted(Settings settings, std::string_view text, Vec2i corner);

/// Appends copies of `nodes`. Connections among them are duplicated, and connections to other nodes are kept.
Settings withNodesDuplicated(Settings settings, const std::set<size_t>& nodes, Vec2i offset);

/// Returns a graph for flat terrain whose top voxels are at `groundElevation`.
TerrainGraph makeFlatTerrainGraph(int groundElevation);

/// Returns the graph without the nodes that the output node does not depend on.
TerrainGraph pruneUnusedNodes(const Settings& settings);

} // namespace voxplan
