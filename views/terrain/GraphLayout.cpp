#include "views/terrain/GraphLayout.h"

#include "views/terrain/NodeItem.h"

namespace voxplan {
namespace {

constexpr int nodeColumnSpacing = NodeItem::width + 52;
constexpr int rowGap = 14;

class GraphLayoutBuilder {
public:
    explicit GraphLayoutBuilder(const TerrainGraph& graph)
        : m_graph(graph), m_consumers(graph.nodes.size() + 1), m_visitStates(m_consumers.size()) {
        for (size_t node = m_consumers.size(); node-- > 0;) {
            visitNode(node);
        }
    }

    /// Places each node one column to the left of its leftmost consumer.
    std::vector<Vec2i> computePositions() const {
        std::vector<int> nodeColumns(m_consumers.size());
        std::map<int, std::vector<size_t>> columns;
        for (const size_t node : std::vector(m_topologicalOrder.rbegin(), m_topologicalOrder.rend())) {
            nodeColumns[node] = node == m_graph.outputNodeIndex() ? 0 : 1;
            for (const Consumer& consumer : m_consumers[node]) {
                nodeColumns[node] = std::max(nodeColumns[node], nodeColumns[consumer.node] + 1);
            }
            columns[nodeColumns[node]].push_back(node);
        }
        std::vector<Vec2i> positions(m_consumers.size());
        for (const auto& [column, nodes] : columns) {
            layOutColumn(nodes, -column * nodeColumnSpacing, positions);
        }
        return positions;
    }

private:
    struct Consumer {
        size_t node;
        /// Position among the consumer's inputs, centered on 0: negative for the first and positive for the
        /// last.
        double inputOffset;
    };

    enum class VisitState : uint8_t { Unvisited, InProgress, Done };

    /// Depth-first traversal. Skips any connection that closes a cycle.
    void visitNode(size_t node) {
        if (m_visitStates[node] != VisitState::Unvisited) {
            return;
        }
        m_visitStates[node] = VisitState::InProgress;
        const std::vector<Port>& inputs = m_graph[node].type().inputs;
        std::vector<size_t> sources;
        for (const Port& input : inputs) {
            const NodeInput& nodeInput = m_graph[node].values.at(input.key);
            const size_t source = m_graph.indexOf(nodeInput.node);
            if (nodeInput.isConnected() && m_visitStates[source] != VisitState::InProgress &&
                std::ranges::count(sources, source) == 0) {
                sources.push_back(source);
            }
        }
        for (size_t index = 0; index < sources.size(); ++index) {
            visitNode(sources[index]);
            m_consumers[sources[index]].push_back(
                {node, static_cast<double>(index) * 2 + 1 - static_cast<double>(sources.size())});
        }
        m_visitStates[node] = VisitState::Done;
        m_topologicalOrder.push_back(node);
    }

    /// Positions `nodes` at `x`, as close as possible to the mean Y of their consumers.
    void layOutColumn(const std::vector<size_t>& nodes, int x, std::vector<Vec2i>& positions) const {
        constexpr double unconnectedY = 1e6;
        constexpr double inputSpacing = 60;
        std::vector<std::pair<double, size_t>> preferredYs;
        for (const size_t node : nodes) {
            double sum = 0;
            for (const Consumer& consumer : m_consumers[node]) {
                sum += positions[consumer.node].z * 0.8 + consumer.inputOffset * inputSpacing;
            }
            preferredYs.emplace_back(m_consumers[node].empty()
                                         ? unconnectedY
                                         : sum / static_cast<double>(m_consumers[node].size()),
                                     node);
        }
        std::ranges::sort(preferredYs);
        std::optional<int> nextY;
        double totalDisplacement = 0;
        for (const auto& [preferredY, node] : preferredYs) {
            const int y = preferredY == unconnectedY
                              ? nextY.value_or(0)
                              : std::max(roundToInt(preferredY), nextY.value_or(roundToInt(preferredY)));
            totalDisplacement += preferredY == unconnectedY ? 0 : y - preferredY;
            positions[node] = {x, y};
            nextY = y + NodeItem::computeHeight(m_graph[node].type()) + rowGap;
        }
        for (const size_t node : nodes) {
            positions[node].z -= roundToInt(totalDisplacement / static_cast<double>(nodes.size()));
        }
    }

    const TerrainGraph& m_graph;
    std::vector<std::vector<Consumer>> m_consumers;
    std::vector<VisitState> m_visitStates;
    /// Each node comes after all of its sources.
    std::vector<size_t> m_topologicalOrder;
};

} // namespace

std::vector<Vec2i> computeGraphLayout(const TerrainGraph& graph) {
    return GraphLayoutBuilder(graph).computePositions();
}

} // namespace voxplan
