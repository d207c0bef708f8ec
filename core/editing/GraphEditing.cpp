#include "core/editing/GraphEditing.h"

#include "core/generator/base/Error.h"
#include "core/generator/settings/DocumentText.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/GraphAnalysis.h"

namespace voxplan {
namespace {

NodeInput getDefaultNodeInput(const GraphNode& node, const std::string& inputKey) {
    return GraphNode::fromKind(node.kind).values.at(inputKey);
}

void removeUnusedHeightmaps(Settings& settings) {
    std::erase_if(settings.heightmaps, [&](const auto& heightmap) {
        return std::ranges::none_of(settings.terrain.nodes, [&](const GraphNode& node) {
            return node.kind == "heightmap" && node.text == heightmap->name;
        });
    });
}

std::vector<std::string> listNodeNames(const TerrainGraph& graph) {
    std::vector<std::string> names;
    std::ranges::transform(graph.nodes, std::back_inserter(names), &GraphNode::name);
    return names;
}

void checkNodeCapacity(const TerrainGraph& graph, size_t addedCount) {
    if (graph.nodes.size() + addedCount > TerrainGraph::maxNodeCount) {
        throw Error("the graph would have {} nodes; the maximum is {}.", graph.nodes.size() + addedCount,
                    TerrainGraph::maxNodeCount);
    }
}

/// Connections among `nodes` are updated to the new names.
void appendNodeCopies(TerrainGraph& graph, std::vector<GraphNode> nodes, Vec2i offset) {
    checkNodeCapacity(graph, nodes.size());
    std::vector<std::string> usedNames = listNodeNames(graph);
    std::map<std::string, std::string> newNames;
    for (const GraphNode& node : nodes) {
        newNames[node.name] = usedNames.emplace_back(makeUniqueName(node.name, usedNames));
    }
    for (GraphNode& node : nodes) {
        node.name = newNames[node.name];
        node.position = node.position.value_or(Vec2i{}) + offset;
        for (auto& [inputKey, nodeInput] : node.values) {
            nodeInput.node = newNames.contains(nodeInput.node) ? newNames[nodeInput.node] : nodeInput.node;
        }
        graph.nodes.push_back(node);
    }
}

} // namespace

Settings withNode(Settings settings, GraphNode node) {
    checkNodeCapacity(settings.terrain, 1);
    const std::string name = makeUniqueName(node.name, listNodeNames(settings.terrain));
    // Rename the pattern too, so that a second noise node differs from the first.
    node.text = node.text == node.name ? name : node.text;
    node.name = name;
    settings.terrain.nodes.push_back(std::move(node));
    return settings;
}

Settings withoutNodes(Settings settings, const std::set<size_t>& nodes) {
    TerrainGraph& graph = settings.terrain;
    std::set<std::string> names;
    for (const size_t node : nodes) {
        if (node != graph.outputNodeIndex()) {
            names.insert(graph[node].name);
        }
    }
    std::erase_if(graph.nodes, [&](const GraphNode& node) { return names.contains(node.name); });
    for (size_t index = 0; index <= graph.outputNodeIndex(); ++index) {
        for (auto& [inputKey, nodeInput] : graph[index].values) {
            nodeInput =
                names.contains(nodeInput.node) ? getDefaultNodeInput(graph[index], inputKey) : nodeInput;
        }
    }
    removeUnusedHeightmaps(settings);
    return settings;
}

Settings withNodeInput(Settings settings, size_t node, const std::string& inputKey,
                       const std::optional<NodeInput>& nodeInput) {
    settings.terrain[node].values.at(inputKey) =
        nodeInput.value_or(getDefaultNodeInput(settings.terrain[node], inputKey));
    return settings;
}

Settings withHeightmap(Settings settings, size_t node, const std::shared_ptr<const Heightmap>& heightmap) {
    settings.terrain[node].text = heightmap->name;
    if (findHeightmap(settings.heightmaps, heightmap->name) == nullptr) {
        settings.heightmaps.push_back(heightmap);
    }
    removeUnusedHeightmaps(settings);
    checkHeightmapLimits(settings.heightmaps);
    return settings;
}

std::string serializeGraphNodes(const Settings& settings, const std::set<size_t>& nodes) {
    Settings copy{.terrain = settings.terrain, .biomes = {}, .heightmaps = settings.heightmaps};
    copy.terrain.outputNode = TerrainGraph().outputNode;
    copy.terrain.water.reset();
    for (const Biome& biome : settings.biomes) {
        copy.biomes.push_back({.name = biome.name});
    }
    std::set<size_t> unselectedNodes;
    for (size_t index = 0; index < settings.terrain.nodes.size(); ++index) {
        if (!nodes.contains(index)) {
            unselectedNodes.insert(index);
        }
    }
    return formatDocument(withoutNodes(copy, unselectedNodes));
}

Settings withNodesPasted(Settings settings, std::string_view text, Vec2i corner) {
    Settings source;
    try {
        source = parseDocument(text).settings;
    } catch (const Error& error) {
        throw Error("the pasted text is not a valid node graph: {}", error.what());
    }
    Rect positionBounds;
    for (GraphNode& node : source.terrain.nodes) {
        positionBounds = positionBounds.united(Rect::fromCenterAndRadius(node.position.value_or(Vec2i{}), 0));
        if (node.kind == "biome" && std::ranges::count(settings.biomes, node.text, &Biome::name) == 0) {
            node.text.clear();
        }
    }
    for (const auto& heightmap : source.heightmaps) {
        const auto existingHeightmap = findHeightmap(settings.heightmaps, heightmap->name);
        if (existingHeightmap != nullptr && existingHeightmap->size == heightmap->size &&
            existingHeightmap->encodedData == heightmap->encodedData) {
            continue;
        }
        std::vector<std::string> usedNames;
        for (const auto& other : settings.heightmaps) {
            usedNames.push_back(other->name);
        }
        for (const auto& other : existingHeightmap == nullptr ? Heightmaps() : source.heightmaps) {
            usedNames.push_back(other->name);
        }
        Heightmap copy = *heightmap;
        copy.name = makeUniqueName(heightmap->name, usedNames);
        for (GraphNode& node : source.terrain.nodes) {
            node.text = node.kind == "heightmap" && node.text == heightmap->name ? copy.name : node.text;
        }
        settings.heightmaps.push_back(std::make_shared<const Heightmap>(std::move(copy)));
    }
    appendNodeCopies(settings.terrain, source.terrain.nodes, corner - positionBounds.min);
    checkHeightmapLimits(settings.heightmaps);
    return settings;
}

Settings withNodesDuplicated(Settings settings, const std::set<size_t>& nodes, Vec2i offset) {
    std::vector<GraphNode> copies;
    for (const size_t node : nodes) {
        if (node != settings.terrain.outputNodeIndex()) {
            copies.push_back(settings.terrain[node]);
        }
    }
    appendNodeCopies(settings.terrain, copies, offset);
    return settings;
}

TerrainGraph makeFlatTerrainGraph(int groundElevation) {
    TerrainGraph graph{{GraphNode::fromKind("gradient")}};
    graph[0].values["height"] = groundElevation;
    graph.outputNode.values["density"] = {graph[0].name, ""};
    return graph;
}

TerrainGraph pruneUnusedNodes(const Settings& settings) {
    const GraphAnalysis analysis(settings);
    TerrainGraph prunedGraph{{}, settings.terrain.outputNode};
    for (size_t index = 0; index < settings.terrain.nodes.size(); ++index) {
        if (analysis.isUsed(index)) {
            prunedGraph.nodes.push_back(settings.terrain[index]);
        }
    }
    return prunedGraph;
}

} // namespace voxplan
