#include "core/generator/terrain/Graph.h"

#include "core/generator/base/Error.h"

namespace voxplan {

NodeId Graph::addNode(Node node) {
    std::vector<NodeId>& candidates = m_nodesBySignature[{node.kind, node.inputs}];
    for (const NodeId candidate : candidates) {
        if (m_nodes[candidate].parameters == node.parameters) {
            return candidate;
        }
    }
    // Evaluation is recursive. These limits far exceed any real graph and fit well within a thread's stack.
    constexpr size_t maxNodeCount = 16'384;
    constexpr size_t maxDepth = 4096;
    size_t depth = 0;
    for (const NodeId input : node.inputs) {
        depth = std::max(depth, m_depths.at(input) + 1);
    }
    if (m_nodes.size() == maxNodeCount || depth > maxDepth) {
        throw Error("/terrain/nodes: the compiled graph exceeds the maximum of {} operations or the maximum "
                    "depth of {}. Use fewer nodes or districts.",
                    maxNodeCount, maxDepth);
    }
    m_depths.push_back(depth);
    m_nodes.push_back(std::move(node));
    return candidates.emplace_back(m_nodes.size() - 1);
}

} // namespace voxplan
