#pragma once

#include "core/generator/settings/Settings.h"

namespace voxplan {

/// An error that makes a node invalid. A document may store such a graph, but a world cannot be generated
/// from it.
struct GraphError {
    size_t node;
    /// The key of the invalid input or setting.
    std::string key;
    std::string message;
};

/// Validates the terrain graph of a document, and infers its port types and evaluation order.
class GraphAnalysis {
public:
    explicit GraphAnalysis(const Settings& settings);

    const std::vector<GraphError>& errors() const { return m_errors; }
    /// The valid nodes whose upstream nodes are all valid, in topological order.
    const std::vector<size_t>& evaluationOrder() const { return m_evaluationOrder; }
    bool isNodeValid(size_t node) const { return m_nodeStates[node].isValid; }
    /// Returns whether the output node depends on `node`.
    bool isUsed(size_t node) const { return m_nodeStates[node].isUsed; }
    bool isValid() const { return m_nodeStates.back().isValid; }
    /// Returns the type of the port `output` of `node`, given the node's inputs.
    PortType resolveOutputType(size_t node, const Port& output) const {
        return output.type == PortType::Scalar2D && m_nodeStates[node].variesWithY ? PortType::Scalar3D
                                                                                   : output.type;
    }

private:
    struct NodeState {
        enum class VisitState : uint8_t { Unvisited, InProgress, Done };

        VisitState visitState = VisitState::Unvisited;
        bool isValid = true;
        bool isUsed = false;
        bool variesWithY = false;
        /// The maximum number of slope or erosion nodes on any path to this node.
        int slopeDepth = 0;
    };

    void visitNode(const Settings& settings, size_t index, bool isUsed);
    void checkInput(const Settings& settings, size_t index, const Port& input);
    void checkSettings(const Settings& settings, size_t index);
    void addError(size_t node, std::string key, std::string message);

    std::vector<NodeState> m_nodeStates;
    std::vector<GraphError> m_errors;
    std::vector<size_t> m_evaluationOrder;
};

/// Returns the user-facing name of `portType`, such as "a biome".
std::string describePortType(PortType portType);

/// Throws an Error for the first graph error that prevents world generation.
void throwIfGraphInvalid(const Settings& settings, const GraphAnalysis& analysis);

} // namespace voxplan
