#include "core/generator/settings/GraphAnalysis.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"

namespace voxplan {

std::string describePortType(PortType portType) {
    const std::string names[] = {
        formatTranslated("a flat number"), formatTranslated("a number that varies with Y"),
        formatTranslated("a density with caves"), formatTranslated("a warp"), formatTranslated("a biome")};
    return names[static_cast<size_t>(portType)];
}

GraphAnalysis::GraphAnalysis(const Settings& settings) : m_nodeStates(settings.terrain.nodes.size() + 1) {
    visitNode(settings, settings.terrain.outputNodeIndex(), true);
    for (size_t index = 0; index < settings.terrain.nodes.size(); ++index) {
        visitNode(settings, index, false);
    }
}

void GraphAnalysis::addError(size_t node, std::string key, std::string message) {
    m_nodeStates[node].isValid = false;
    m_errors.push_back({node, std::move(key), std::move(message)});
}

void GraphAnalysis::visitNode(const Settings& settings, size_t index, bool isUsed) {
    NodeState& nodeState = m_nodeStates[index];
    if (nodeState.visitState != NodeState::VisitState::Unvisited) {
        return;
    }
    nodeState.visitState = NodeState::VisitState::InProgress;
    nodeState.isUsed = isUsed;
    for (const Port& input : settings.terrain[index].type().inputs) {
        checkInput(settings, index, input);
    }
    checkSettings(settings, index);
    nodeState.visitState = NodeState::VisitState::Done;
    if (nodeState.isValid) {
        m_evaluationOrder.push_back(index);
    }
}

void GraphAnalysis::checkInput(const Settings& settings, size_t index, const Port& input) {
    const TerrainGraph& graph = settings.terrain;
    const NodeInput& nodeInput = graph[index].values.at(input.key);
    if (nodeInput.isEmpty() && input.isRequired) {
        addError(index, input.key, formatTranslated("{} requires a connection.", translateText(input.label)));
    }
    if (!nodeInput.isConnected()) {
        return;
    }
    const size_t sourceIndex = graph.indexOf(nodeInput.node);
    NodeState& nodeState = m_nodeStates[index];
    if (m_nodeStates[sourceIndex].visitState == NodeState::VisitState::InProgress) {
        addError(index, input.key,
                 formatTranslated("{} depends on its own output through a cycle of nodes.",
                                  quoteText(graph[index].name)));
        return;
    }
    visitNode(settings, sourceIndex, nodeState.isUsed);
    const GraphNodeType& type = graph[sourceIndex].type();
    const PortType portType =
        resolveOutputType(sourceIndex, type.outputs[type.findOutputIndex(nodeInput.output).value()]);
    if (!canConnectPorts(portType, input.type)) {
        addError(index, input.key,
                 portType == PortType::Scalar3D && input.type == PortType::Scalar2D
                     ? formatTranslated("{} varies with Y, but {} must be independent of Y.",
                                        quoteText(nodeInput.node), translateText(input.label))
                     : formatTranslated("{} outputs {}, which the input {} does not accept.",
                                        quoteText(nodeInput.node), describePortType(portType),
                                        translateText(input.label)));
    }
    nodeState.isValid = nodeState.isValid && m_nodeStates[sourceIndex].isValid;
    nodeState.variesWithY =
        nodeState.variesWithY || (portType == PortType::Scalar3D && input.type != PortType::Scalar2D);
    nodeState.slopeDepth = std::max(nodeState.slopeDepth, m_nodeStates[sourceIndex].slopeDepth);
}

void GraphAnalysis::checkSettings(const Settings& settings, size_t index) {
    // Each slope node evaluates all of its upstream nodes at additional positions.
    constexpr int maxSlopeDepth = 4;
    const GraphNode& node = settings.terrain[index];
    if ((node.kind == "slope" || node.kind == "erosion") &&
        ++m_nodeStates[index].slopeDepth == maxSlopeDepth + 1) {
        addError(
            index, "height",
            formatTranslated("At most {} slope or erosion nodes can follow one another.", maxSlopeDepth));
    }
    if (node.values.contains("from") &&
        static_cast<float>(node.getNumber("from")) == static_cast<float>(node.getNumber("to"))) {
        addError(index, "to", formatTranslated("From and To must differ."));
    }
    if (node.kind == "heightmap" && findHeightmap(settings.heightmaps, node.text) == nullptr) {
        addError(
            index, "picture",
            node.text.empty()
                ? formatTranslated("The heightmap node has no image.")
                : formatTranslated(
                      "The document holds no heightmap called {}. Choose a picture for it in the window.",
                      quoteText(node.text)));
    }
}

void throwIfGraphInvalid(const Settings& settings, const GraphAnalysis& analysis) {
    for (const GraphError& error : analysis.errors()) {
        if (analysis.isUsed(error.node)) {
            throw Error("{}/{}: {}", settings.terrain.getNodePointer(error.node), error.key, error.message);
        }
    }
}

} // namespace voxplan
