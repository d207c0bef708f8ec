#pragma once

#include "views/terrain/GraphScene.h"

#include <QGraphicsView>

namespace voxplan {

/// Translates mouse and keyboard input into edits of a document's terrain graph.
class GraphView : public QGraphicsView {
    Q_OBJECT

public:
    explicit GraphView(Document& document);

    GraphScene& graphScene() const { return *m_graphScene; }
    /// Selects `node` and centers the view on it.
    void focusNode(size_t node);
    void zoomToFit();

Q_SIGNALS:
    void editRejected(const QString& errorMessage);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addCommands();
    /// Also stores the position of every node, so that the automatic layout moves none of them.
    void applyEdit(const QString& description, const std::function<Settings(Settings)>& edit);
    Settings getSettingsWithPositions() const;
    Settings withPortsConnected(Settings settings, PortId firstPort, PortId secondPort) const;
    std::optional<PortId> pickPort(QPoint pixel) const;
    void finishConnection(QPoint pixel);
    /// If `port` is set, the new node is connected to it.
    void showNodeSearch(QPoint pixel, std::optional<PortId> port = {});
    /// Applies `edit` and selects the nodes that it appends.
    void addNodes(const QString& description, const std::function<Settings(Settings)>& edit);
    /// Returns the cursor position, or the viewport center if the cursor is outside the viewport.
    QPoint getInsertionPixel() const;
    void zoomToOutputNode();

    Document& m_document;
    GraphScene* m_graphScene;
    bool m_hasInitialZoom = false;
    QPoint m_pressPosition;
    std::optional<QPoint> m_lastPanPosition;
};

} // namespace voxplan
