#pragma once

#include "core/document/Document.h"
#include "views/terrain/NodeItem.h"

#include <QGraphicsScene>

namespace voxplan {

struct PortId {
    size_t node;
    bool isInput;
    size_t port;

    friend bool operator==(PortId, PortId) = default;
};

/// Read-only scene of a document's terrain graph: node items, connections and previews.
class GraphScene : public QGraphicsScene {
    Q_OBJECT

public:
    GraphScene(const Document& document, QObject* parent);
    /// Blocks signals, because deleting a selected item emits `selectionChanged` when the scene is partly
    /// destroyed.
    ~GraphScene() override { blockSignals(true); }

    /// The scene is synchronized with the document only while it is active.
    void setActive(bool isActive);
    /// The output node is last. Empty unless the terrain is a graph.
    const std::vector<NodeItem*>& nodes() const { return m_nodes; }
    std::set<size_t> selectedNodes() const;
    void selectNodes(const std::set<size_t>& nodes);
    bool arePreviewsUpToDate() const { return !m_previewJob.isRunning(); }

    /// Returns the port nearest to `position` that is within `maxDistance` and satisfies `predicate`.
    std::optional<PortId> findNearestPort(QPointF position, double maxDistance,
                                          const std::function<bool(PortId)>& predicate) const;
    QPointF getPortPosition(PortId port) const {
        return m_nodes[port.node]->scenePortPosition(port.isInput, port.port);
    }
    PortType getPortType(PortId port) const {
        return m_nodes[port.node]->getPortType(port.isInput, port.port);
    }
    /// Returns the output port that is connected to `input`, if any.
    std::optional<PortId> findSourcePort(PortId input) const;

    /// A connection that is being dragged from a port. `detachedInput` is the input that it was detached
    /// from, if any.
    struct PendingConnection {
        PortId from;
        QPointF endPosition;
        std::optional<PortId> detachedInput;
    };
    const std::optional<PendingConnection>& pendingConnection() const { return m_pendingConnection; }
    void setPendingConnection(const std::optional<PendingConnection>& connection);
    /// Returns true if a port with this direction and `portType` is compatible with the pending connection.
    bool canAcceptConnection(bool isInput, PortType portType) const;

Q_SIGNALS:
    /// Emitted when the selection or the contents of the selected nodes may have changed.
    void selectionStateChanged();

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;

private:
    void syncFromDocument();
    void startPreviewJob();

    const Document& m_document;
    bool m_isActive = false;
    std::vector<NodeItem*> m_nodes;
    /// Pairs of output port and input port.
    std::vector<std::pair<PortId, PortId>> m_connections;
    std::optional<PendingConnection> m_pendingConnection;
    Job m_previewJob;
};

} // namespace voxplan
