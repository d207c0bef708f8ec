#include "views/terrain/GraphScene.h"

#include "core/generator/settings/DistrictResolution.h"
#include "views/terrain/GraphLayout.h"

#include <QPainter>

namespace voxplan {
namespace {

void paintConnection(QPainter& painter, QPointF from, QPointF to, const QColor& color, double lineWidth,
                     const QRectF& exposedRect) {
    const QPointF tangent(std::clamp(std::abs(to.x() - from.x()) / 2, 30.0, 160.0), 0);
    QPainterPath path(from);
    path.cubicTo(from + tangent, to - tangent, to);
    if (path.controlPointRect().adjusted(-2, -2, 2, 2).intersects(exposedRect)) {
        painter.strokePath(path, QPen(color, lineWidth));
    }
}

} // namespace

GraphScene::GraphScene(const Document& document, QObject* parent)
    : QGraphicsScene(parent), m_document(document) {
    constexpr double sceneRadius = 500'000;
    setSceneRect(-sceneRadius, -sceneRadius, 2 * sceneRadius, 2 * sceneRadius);
    setItemIndexMethod(NoIndex);
    connect(&document, &Document::settingsChanged, this, &GraphScene::syncFromDocument);
    connect(&document, &Document::replaced, this, [this] { selectNodes({}); });
    connect(this, &QGraphicsScene::selectionChanged, this, &GraphScene::selectionStateChanged);
}

void GraphScene::setActive(bool isActive) {
    m_isActive = isActive;
    syncFromDocument();
}

void GraphScene::syncFromDocument() {
    if (!m_isActive) {
        return;
    }
    const TerrainSettings& graph = m_document.settings().terrain;
    const size_t nodeCount = graph.kind == TerrainSettings::Kind::Graph ? graph.nodes.size() + 1 : 0;
    const auto getNodeKey = [](const GraphNode& node) {
        return node.type().outputs.empty() ? "" : node.name;
    };
    QSignalBlocker signalBlocker(this);
    setPendingConnection({});
    // If the node count is unchanged, items are matched by index, because a node may have been renamed.
    // Otherwise they are matched by name.
    if (nodeCount != m_nodes.size()) {
        std::map<std::string, NodeItem*> unusedItems;
        for (NodeItem* item : std::exchange(m_nodes, {})) {
            unusedItems[getNodeKey(item->node())] = item;
        }
        for (size_t index = 0; index < nodeCount; ++index) {
            const auto reusedItem = unusedItems.extract(getNodeKey(graph[index]));
            m_nodes.push_back(reusedItem ? reusedItem.mapped() : new NodeItem);
            if (!reusedItem) {
                addItem(m_nodes.back());
            }
        }
        for (const auto& [name, item] : unusedItems) {
            delete item;
        }
    }
    const GraphAnalysis analysis(m_document.settings());
    const std::vector<Vec2i> layoutPositions = computeGraphLayout(graph);
    m_connections.clear();
    for (size_t index = 0; index < nodeCount; ++index) {
        const Vec2i position = graph[index].position.value_or(layoutPositions[index]);
        m_nodes[index]->setNode(graph[index], index, analysis);
        m_nodes[index]->setPos(position.x, position.z);
        const std::vector<Port>& inputs = graph[index].type().inputs;
        for (size_t port = 0; port < inputs.size(); ++port) {
            if (const NodeInput& nodeInput = graph[index].values.at(inputs[port].key);
                nodeInput.isConnected()) {
                const size_t source = graph.indexOf(nodeInput.node);
                m_connections.emplace_back(
                    PortId{source, false, graph[source].type().findOutputIndex(nodeInput.output).value()},
                    PortId{index, true, port});
            }
        }
    }
    signalBlocker.unblock();
    update();
    startPreviewJob();
    Q_EMIT selectionStateChanged();
}

void GraphScene::startPreviewJob() {
    if (m_nodes.empty()) {
        m_previewJob.cancel();
        return;
    }

    m_previewJob.start(
        [settings = m_document.settings(), center = getPrimaryDistrictCenter(m_document.settings())](
            Progress& progress) { return renderNodePreviews(settings, center, progress); },
        [this](const std::map<std::string, NodePreview>& previews) {
            for (NodeItem* item : m_nodes) {
                if (const auto previewEntry = previews.find(item == m_nodes.back() ? "" : item->node().name);
                    previewEntry != previews.end()) {
                    item->setPreview(previewEntry->second);
                }
            }
        });
}

std::set<size_t> GraphScene::selectedNodes() const {
    std::set<size_t> selectedIndexes;
    for (size_t index = 0; index < m_nodes.size(); ++index) {
        if (m_nodes[index]->isSelected()) {
            selectedIndexes.insert(index);
        }
    }
    return selectedIndexes;
}

void GraphScene::selectNodes(const std::set<size_t>& nodes) {
    QSignalBlocker signalBlocker(this);
    for (size_t index = 0; index < m_nodes.size(); ++index) {
        m_nodes[index]->setSelected(nodes.contains(index));
    }
    signalBlocker.unblock();
    Q_EMIT selectionStateChanged();
}

std::optional<PortId> GraphScene::findNearestPort(QPointF position, double maxDistance,
                                                  const std::function<bool(PortId)>& predicate) const {
    std::optional<PortId> nearest;
    for (size_t node = 0; node < m_nodes.size(); ++node) {
        for (const bool isInput : {true, false}) {
            for (PortId port{node, isInput, 0}; port.port < m_nodes[node]->portCount(isInput); ++port.port) {
                if (const double distance = QLineF(position, getPortPosition(port)).length();
                    distance < maxDistance && predicate(port)) {
                    maxDistance = distance;
                    nearest = port;
                }
            }
        }
    }
    return nearest;
}

std::optional<PortId> GraphScene::findSourcePort(PortId input) const {
    const auto connection = std::ranges::find(m_connections, input, &std::pair<PortId, PortId>::second);
    return connection == m_connections.end() ? std::nullopt : std::optional(connection->first);
}

bool GraphScene::canAcceptConnection(bool isInput, PortType portType) const {
    return !m_pendingConnection ||
           (isInput != m_pendingConnection->from.isInput &&
            (isInput ? canConnectPorts(getPortType(m_pendingConnection->from), portType)
                     : canConnectPorts(portType, getPortType(m_pendingConnection->from))));
}

void GraphScene::setPendingConnection(const std::optional<PendingConnection>& connection) {
    if (std::exchange(m_pendingConnection, connection).has_value() != connection.has_value()) {
        for (NodeItem* item : m_nodes) {
            item->setPortFilter(
                [this](bool isInput, PortType portType) { return canAcceptConnection(isInput, portType); });
        }
    }
    update();
}

void GraphScene::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, QColor(0x1c1d20));
    for (const auto& [from, to] : m_connections) {
        const bool isHighlighted = m_nodes[from.node]->isSelected() || m_nodes[to.node]->isSelected();
        QColor color = canConnectPorts(getPortType(from), getPortType(to))
                           ? getPortTypeColor(getPortType(from))
                           : QColor(0xe5484d);
        color.setAlpha(isHighlighted ? 255 : 130);
        if (!m_pendingConnection || m_pendingConnection->detachedInput != to) {
            paintConnection(*painter, getPortPosition(from), getPortPosition(to), color,
                            isHighlighted ? 2.6 : 1.6, rect);
        }
    }
    if (m_pendingConnection) {
        const QPointF portPosition = getPortPosition(m_pendingConnection->from);
        paintConnection(*painter,
                        m_pendingConnection->from.isInput ? m_pendingConnection->endPosition : portPosition,
                        m_pendingConnection->from.isInput ? portPosition : m_pendingConnection->endPosition,
                        getPortTypeColor(getPortType(m_pendingConnection->from)), 2.6, rect);
    }
}

} // namespace voxplan
