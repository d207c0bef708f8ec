#pragma once

#include "core/document/DisplayText.h"
#include "core/generator/settings/GraphAnalysis.h"
#include "core/io/maps/NodePreviews.h"

#include <QCoreApplication>
#include <QGraphicsItem>

#include <set>

namespace voxplan {

QColor getPortTypeColor(PortType portType);

/// Graphics item of one graph node: its name, ports, preview and validation errors.
class NodeItem : public QGraphicsItem {
    Q_DECLARE_TR_FUNCTIONS(GraphEditor)

public:
    static constexpr int width = NodePreview::width + 20;
    static int computeHeight(const GraphNodeType& type);

    NodeItem();

    void setNode(const GraphNode& node, size_t index, const GraphAnalysis& analysis);
    void setPreview(const NodePreview& preview);
    /// Ports for which `filter` returns false are dimmed. Used while a connection is being dragged.
    void setPortFilter(const std::function<bool(bool isInput, PortType)>& filter);

    const GraphNode& node() const { return m_node; }
    const QString& errorMessage() const { return m_errorMessage; }
    const NodePreview& preview() const { return m_preview; }
    size_t portCount(bool isInput) const {
        return isInput ? m_node.type().inputs.size() : m_outputTypes.size();
    }
    PortType getPortType(bool isInput, size_t port) const {
        return isInput ? m_node.type().inputs[port].type : m_outputTypes[port];
    }
    QPointF scenePortPosition(bool isInput, size_t port) const {
        return mapToScene(portPosition(isInput, port));
    }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    static QPointF portPosition(bool isInput, size_t port);
    QRectF bodyRect() const { return {0, 0, width, static_cast<double>(computeHeight(m_node.type()))}; }
    void paintPorts(QPainter& painter, bool isInput, bool drawsLabels) const;
    void paintPreview(QPainter& painter, bool drawsLabels) const;

    GraphNode m_node = GraphNode::fromKind(GraphNode::outputNodeKind);
    std::vector<PortType> m_outputTypes;
    bool m_isUsed = false;
    bool m_isValid = false;
    QString m_errorMessage;
    QRectF m_errorRect;
    std::set<std::string> m_invalidKeys;
    NodePreview m_preview;
    std::function<bool(bool, PortType)> m_portFilter;
};

} // namespace voxplan
