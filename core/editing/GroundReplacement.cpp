#include "core/editing/GroundReplacement.h"

#include "core/editing/GraphEditing.h"

#include <set>

namespace voxplan {
namespace {

/// Returns the indices of the source node of `nodeInput` and of all nodes upstream of it.
std::set<size_t> collectUpstreamNodes(const TerrainGraph& graph, const NodeInput& nodeInput) {
    std::set<size_t> upstreamNodes;
    for (std::vector pending{&nodeInput}; !pending.empty();) {
        const NodeInput& currentInput = *pending.back();
        pending.pop_back();
        if (currentInput.isConnected() && upstreamNodes.insert(graph.indexOf(currentInput.node)).second) {
            for (const auto& [key, input] : graph[graph.indexOf(currentInput.node)].values) {
                pending.push_back(&input);
            }
        }
    }
    return upstreamNodes;
}

/// Returns the output node, followed by each cave carver in the chain connected to its density input.
std::vector<size_t> findCarverChain(const TerrainGraph& graph) {
    std::vector chain{graph.outputNodeIndex()};
    for (;;) {
        const size_t source = graph.indexOf(graph[chain.back()].values.at("density").node);
        if (graph[source].kind != "caves" || std::ranges::contains(chain, source)) {
            return chain;
        }
        chain.push_back(source);
    }
}

std::optional<size_t> findSource(const TerrainGraph& graph, const NodeInput& nodeInput,
                                 std::string_view kind) {
    const size_t source = graph.indexOf(nodeInput.node);
    return nodeInput.isConnected() && graph[source].kind == kind ? std::optional(source) : std::nullopt;
}

/// A cave roof or a water level derived from the old ground would flood the caves or leave a lake floating.
Settings disconnectFromOldGround(Settings settings, size_t node, const char* input,
                                 const std::set<size_t>& oldGround) {
    const TerrainGraph& graph = settings.terrain;
    const bool dependsOnOldGround =
        std::ranges::any_of(collectUpstreamNodes(graph, graph[node].values.at(input)), [&](size_t source) {
            return oldGround.contains(source) && graph[source].kind != "y" &&
                   graph[source].kind != "seaLevel";
        });
    return dependsOnOldGround ? withNodeInput(std::move(settings), node, input, std::nullopt) : settings;
}

Settings removeOrphanedHeightmaps(Settings settings, const std::set<size_t>& oldGround) {
    std::set<size_t> usedNodes;
    for (const auto& [key, nodeInput] : settings.terrain.outputNode.values) {
        usedNodes.merge(collectUpstreamNodes(settings.terrain, nodeInput));
    }
    std::set<size_t> orphans;
    for (const size_t node : oldGround) {
        if (settings.terrain[node].kind == "heightmap" && !usedNodes.contains(node)) {
            orphans.insert(node);
        }
    }
    return withoutNodes(std::move(settings), orphans);
}

} // namespace

Settings replaceGround(Settings settings, GraphNode heightmapNode,
                       const std::shared_ptr<const Heightmap>& heightmap) {
    std::vector<size_t> chain = findCarverChain(settings.terrain);
    const NodeInput oldDensity = settings.terrain[chain.back()].values.at("density");

    const std::optional<size_t> gradient = findSource(settings.terrain, oldDensity, "gradient");
    if (const std::optional<size_t> previousHeightmapNode = gradient.and_then([&](size_t node) {
            return findSource(settings.terrain, settings.terrain[node].values.at("height"), "heightmap");
        })) {
        GraphNode& node = settings.terrain[*previousHeightmapNode];
        heightmapNode.name = node.name;
        heightmapNode.position = node.position;
        node = std::move(heightmapNode);
        return withHeightmap(std::move(settings), *previousHeightmapNode, heightmap);
    }

    const std::set<size_t> oldGround = collectUpstreamNodes(settings.terrain, oldDensity);
    settings = withNode(std::move(settings), std::move(heightmapNode));
    const std::string heightmapName = settings.terrain.nodes.back().name;
    GraphNode newGradient = GraphNode::fromKind("gradient");
    newGradient.values.at("height") = {heightmapName, ""};
    settings = withNode(std::move(settings), std::move(newGradient));
    chain.front() = settings.terrain.outputNodeIndex();
    settings.terrain[chain.back()].values.at("density") = {settings.terrain.nodes.back().name, ""};
    for (const size_t node : chain) {
        settings = disconnectFromOldGround(std::move(settings), node,
                                           node == chain.front() ? "waterLevel" : "roof", oldGround);
    }
    settings = removeOrphanedHeightmaps(std::move(settings), oldGround);
    const size_t node = settings.terrain.indexOf(heightmapName);
    return withHeightmap(std::move(settings), node, heightmap);
}

} // namespace voxplan
