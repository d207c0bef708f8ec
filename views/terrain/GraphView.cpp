#include "views/terrain/GraphView.h"

#include "core/editing/GraphEditing.h"
#include "core/generator/base/Error.h"
#include "views/terrain/GraphLayout.h"
#include "views/terrain/NodeSearch.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

namespace voxplan {
namespace {

constexpr Interval<double> graphZoomRange{0.08, 2.5};

Vec2i toNodePosition(QPointF position) {
    return {roundToInt(position.x()), roundToInt(position.y())};
}

/// Returns the index of the first port of `type` that can connect to a port with the given direction and
/// `portType`.
std::optional<size_t> findCompatiblePort(const GraphNodeType& type, bool isInput, PortType portType) {
    const std::vector<Port>& ports = isInput ? type.outputs : type.inputs;
    const auto match = std::ranges::find_if(ports, [&](const Port& port) {
        return isInput ? canConnectPorts(port.type, portType) : canConnectPorts(portType, port.type);
    });
    return match == ports.end() ? std::nullopt : std::optional(static_cast<size_t>(match - ports.begin()));
}

} // namespace

GraphView::GraphView(Document& document)
    : m_document(document), m_graphScene(new GraphScene(document, this)) {
    setScene(m_graphScene);
    setAccessibleName(tr("Terrain graph"));
    setFrameShape(NoFrame);
    setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    setViewportUpdateMode(FullViewportUpdate);
    setDragMode(RubberBandDrag);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addCommands();
    connect(&document, &Document::replaced, this, [this] { m_hasInitialZoom = false; });
    // Queued, so that the view has been resized when the slot runs.
    connect(
        m_graphScene, &GraphScene::selectionStateChanged, this,
        [this] {
            if (isVisible() && !std::exchange(m_hasInitialZoom, !m_graphScene->nodes().empty()) &&
                m_hasInitialZoom) {
                zoomToOutputNode();
            }
        },
        Qt::QueuedConnection);
}

void GraphView::addCommands() {
    const auto copySelection = [this] {
        QApplication::clipboard()->setText(QString::fromStdString(
            serializeGraphNodes(getSettingsWithPositions(), m_graphScene->selectedNodes())));
    };
    const auto deleteSelection = [this] {
        applyEdit(tr("Delete Nodes"), [&](Settings settings) {
            return withoutNodes(std::move(settings), m_graphScene->selectedNodes());
        });
    };
    const auto layOutNodes = [this] {
        applyEdit(tr("Lay Out Graph"), [](Settings settings) {
            const std::vector<Vec2i> positions = computeGraphLayout(settings.terrain);
            for (size_t node = 0; node < positions.size(); ++node) {
                settings.terrain[node].position = positions[node];
            }
            return settings;
        });
        zoomToOutputNode();
    };
    const auto selectAll = [this] {
        std::set<size_t> nodeIndexes;
        std::generate_n(std::inserter(nodeIndexes, nodeIndexes.end()), m_graphScene->nodes().size(),
                        [&] { return nodeIndexes.size(); });
        m_graphScene->selectNodes(nodeIndexes);
    };
    const auto duplicateSelection = [this] {
        addNodes(tr("Duplicate Nodes"), [&](Settings settings) {
            return withNodesDuplicated(std::move(settings), m_graphScene->selectedNodes(), {30, 30});
        });
    };
    const auto pasteFromClipboard = [this] {
        addNodes(tr("Paste Nodes"), [&](Settings settings) {
            return withNodesPasted(std::move(settings), QApplication::clipboard()->text().toStdString(),
                                   toNodePosition(mapToScene(getInsertionPixel())));
        });
    };
    const std::tuple<const char*, QString, QKeySequence, bool, std::function<void()>> commands[] = {
        {"addNode", tr("Add Node…"), Qt::Key_Space, false, [this] { showNodeSearch(getInsertionPixel()); }},
        {"cutNodes", tr("Cut"), QKeySequence::Cut, true,
         [=] {
             copySelection();
             deleteSelection();
         }},
        {"copyNodes", tr("Copy"), QKeySequence::Copy, true, copySelection},
        {"pasteNodes", tr("Paste"), QKeySequence::Paste, false, pasteFromClipboard},
        {"duplicateNodes", tr("Duplicate"), QKeySequence("Ctrl+D"), true, duplicateSelection},
        {"deleteNodes", tr("Delete"), QKeySequence::Delete, true, deleteSelection},
        {"selectNodes", tr("Select All"), QKeySequence::SelectAll, false, selectAll},
        {"layOutNodes", tr("Lay Out"), QKeySequence("Ctrl+L"), false, layOutNodes},
        {"showNodes", tr("Fit"), Qt::Key_Home, false, [this] { zoomToFit(); }}};
    for (const auto& [id, text, shortcut, needsSelection, handler] : commands) {
        // Moving the focus first commits any pending text input for a node.
        QAction* action = addAction(text, shortcut, this, [this, execute = handler] {
            setFocus();
            execute();
        });
        action->setObjectName(id);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(
            QString("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
        if (needsSelection) {
            connect(m_graphScene, &GraphScene::selectionStateChanged, action, [this, action] {
                const std::set<size_t> selectedIndexes = m_graphScene->selectedNodes();
                action->setEnabled(!selectedIndexes.empty() &&
                                   *selectedIndexes.begin() + 1 < m_graphScene->nodes().size());
            });
        }
    }
}

void GraphView::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    m_graphScene->setActive(true);
}

void GraphView::hideEvent(QHideEvent* event) {
    QGraphicsView::hideEvent(event);
    m_graphScene->setActive(false);
    m_lastPanPosition.reset();
}

void GraphView::zoomToFit() {
    const QRectF bounds = m_graphScene->itemsBoundingRect().adjusted(-20, -10, 20, 10);
    const double zoom =
        std::clamp(std::min(viewport()->width() / bounds.width(), viewport()->height() / bounds.height()),
                   graphZoomRange.min, 1.0);
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(bounds.center());
}

/// Fits the entire graph if the zoom stays at or above `minReadableZoom`. Otherwise shows the nodes that
/// precede the output node.
void GraphView::zoomToOutputNode() {
    constexpr double minReadableZoom = 0.7;
    zoomToFit();
    if (transform().m11() < minReadableZoom) {
        setTransform(QTransform::fromScale(minReadableZoom, minReadableZoom));
        centerOn(m_graphScene->nodes().back()->sceneBoundingRect().center() -
                 QPointF(viewport()->width() / minReadableZoom / 2 - NodeItem::width, 0));
    }
}

void GraphView::focusNode(size_t node) {
    m_hasInitialZoom = true;
    m_graphScene->selectNodes({node});
    setTransform({});
    centerOn(m_graphScene->nodes().at(node));
}

Settings GraphView::getSettingsWithPositions() const {
    Settings settings = m_document.settings();
    for (size_t node = 0; node < m_graphScene->nodes().size(); ++node) {
        settings.terrain[node].position = toNodePosition(m_graphScene->nodes()[node]->pos());
    }
    return settings;
}

void GraphView::applyEdit(const QString& description, const std::function<Settings(Settings)>& edit) {
    try {
        m_document.changeSettings(description, edit(getSettingsWithPositions()));
    } catch (const Error& error) {
        Q_EMIT editRejected(QString::fromUtf8(error.what()));
    }
}

void GraphView::addNodes(const QString& description, const std::function<Settings(Settings)>& edit) {
    const size_t previousNodeCount = m_document.settings().terrain.nodes.size();
    applyEdit(description, edit);
    std::set<size_t> addedIndexes;
    for (size_t node = previousNodeCount; node < m_document.settings().terrain.nodes.size(); ++node) {
        addedIndexes.insert(node);
    }
    if (!addedIndexes.empty()) {
        m_graphScene->selectNodes(addedIndexes);
    }
}

QPoint GraphView::getInsertionPixel() const {
    const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
    return viewport()->rect().contains(pointer) ? pointer : viewport()->rect().center();
}

Settings GraphView::withPortsConnected(Settings settings, PortId firstPort, PortId secondPort) const {
    const auto [input, output] =
        firstPort.isInput ? std::pair(firstPort, secondPort) : std::pair(secondPort, firstPort);
    const GraphNode& source = settings.terrain[output.node];
    const NodeInput nodeInput(source.name,
                              source.type().outputs.size() > 1 ? source.type().outputs[output.port].key : "");
    const std::string key = settings.terrain[input.node].type().inputs[input.port].key;
    return withNodeInput(std::move(settings), input.node, key, nodeInput);
}

void GraphView::showNodeSearch(QPoint pixel, std::optional<PortId> port) {
    const PortType portType = port ? m_graphScene->getPortType(*port) : PortType::Scalar2D;
    auto* nodeSearch = new NodeSearch(
        [=](const GraphNodeType& type) { return !port || findCompatiblePort(type, port->isInput, portType); },
        this);
    connect(&m_document, &Document::settingsChanged, nodeSearch, &QWidget::close);
    connect(nodeSearch, &NodeSearch::nodeKindSelected, this,
            [this, port, portType, position = mapToScene(pixel)](const std::string& kind) {
                const size_t addedIndex = m_document.settings().terrain.nodes.size();
                GraphNode node = GraphNode::fromKind(kind);
                node.position = toNodePosition(
                    position - QPointF(port && port->isInput ? NodeItem::width : 0, port ? 42 : 0));
                applyEdit(tr("Add Node"), [&](Settings settings) {
                    settings = withNode(std::move(settings), node);
                    // The output node's index follows that of the last node, so the insertion has incremented
                    // it.
                    return !port ? settings
                                 : withPortsConnected(
                                       settings,
                                       {port->node == addedIndex ? addedIndex + 1 : port->node, port->isInput,
                                        port->port},
                                       {addedIndex, !port->isInput,
                                        findCompatiblePort(node.type(), port->isInput, portType).value()});
                });
                m_graphScene->selectNodes({addedIndex});
            });
    nodeSearch->showAt(viewport()->mapToGlobal(pixel));
}

std::optional<PortId> GraphView::pickPort(QPoint pixel) const {
    // The pick radius is larger for dropping a connection than for starting one.
    const double pickRadius = m_graphScene->pendingConnection() ? 16 : 9;
    const auto& connection = m_graphScene->pendingConnection();
    return m_graphScene->findNearestPort(
        mapToScene(pixel), pickRadius / std::clamp(transform().m11(), 0.6, 1.0),
        [&](PortId port) { return !connection || port.isInput != connection->from.isInput; });
}

void GraphView::finishConnection(QPoint pixel) {
    const GraphScene::PendingConnection connection = *m_graphScene->pendingConnection();
    const std::optional<PortId> target = pickPort(pixel);
    const bool isCompatible =
        target && m_graphScene->canAcceptConnection(target->isInput, m_graphScene->getPortType(*target));
    const bool hasMoved = (pixel - m_pressPosition).manhattanLength() > 8;
    m_graphScene->setPendingConnection({});
    const auto withoutDetachedInput = [&](Settings settings) {
        const std::string key = connection.detachedInput ? settings.terrain[connection.detachedInput->node]
                                                               .type()
                                                               .inputs[connection.detachedInput->port]
                                                               .key
                                                         : "";
        return connection.detachedInput
                   ? withNodeInput(std::move(settings), connection.detachedInput->node, key, {})
                   : settings;
    };
    if (!hasMoved || (target && target == connection.detachedInput)) {
        return;
    }
    if (isCompatible) {
        applyEdit(tr("Wire Nodes"), [&](Settings settings) {
            return withPortsConnected(withoutDetachedInput(std::move(settings)), connection.from, *target);
        });
    } else if (target) {
        const auto [input, output] =
            target->isInput ? std::pair(*target, connection.from) : std::pair(connection.from, *target);
        QToolTip::showText(
            viewport()->mapToGlobal(pixel),
            tr("This wire carries %1, and the input takes %2.")
                .arg(translateSettingText(describePortType(m_graphScene->getPortType(output))),
                     m_graphScene->getPortType(input) == PortType::Scalar3D ||
                             m_graphScene->getPortType(input) == PortType::CarvedDensity
                         ? tr("a number")
                         : translateSettingText(describePortType(m_graphScene->getPortType(input)))),
            this);
    } else if (connection.detachedInput) {
        applyEdit(tr("Remove Wire"), withoutDetachedInput);
    } else if (itemAt(pixel) == nullptr) {
        showNodeSearch(pixel, connection.from);
    }
}

void GraphView::wheelEvent(QWheelEvent* event) {
    const QPoint pointer = event->position().toPoint();
    const QPointF scenePosition = mapToScene(pointer);
    const double zoom = std::clamp(transform().m11() * std::exp2(event->angleDelta().y() / 480.0),
                                   graphZoomRange.min, graphZoomRange.max);
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(scenePosition + QPointF(viewport()->rect().center() - pointer) / zoom);
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    m_pressPosition = event->pos();
    if (event->button() != Qt::LeftButton) {
        m_lastPanPosition = event->pos();
    } else if (const std::optional<PortId> port = pickPort(event->pos())) {
        const std::optional<PortId> source = m_graphScene->findSourcePort(*port);
        m_graphScene->setPendingConnection(GraphScene::PendingConnection{
            source.value_or(*port), mapToScene(event->pos()), source ? port : std::nullopt});
    } else {
        QGraphicsView::mousePressEvent(event);
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event) {
    if (m_lastPanPosition) {
        const QPoint delta = event->pos() - *std::exchange(m_lastPanPosition, event->pos());
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - delta.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - delta.y());
    } else if (std::optional<GraphScene::PendingConnection> connection = m_graphScene->pendingConnection()) {
        const std::optional<PortId> target = pickPort(event->pos());
        connection->endPosition =
            target && m_graphScene->canAcceptConnection(target->isInput, m_graphScene->getPortType(*target))
                ? m_graphScene->getPortPosition(*target)
                : mapToScene(event->pos());
        m_graphScene->setPendingConnection(connection);
    } else {
        QGraphicsView::mouseMoveEvent(event);
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        m_lastPanPosition.reset();
        if (event->button() == Qt::RightButton && (event->pos() - m_pressPosition).manhattanLength() < 4 &&
            !m_graphScene->pendingConnection()) {
            showNodeSearch(event->pos());
        }
    } else if (m_graphScene->pendingConnection()) {
        finishConnection(event->pos());
    } else {
        const bool wasMoving = m_graphScene->mouseGrabberItem() != nullptr && event->pos() != m_pressPosition;
        QGraphicsView::mouseReleaseEvent(event);
        if (wasMoving) {
            applyEdit(tr("Move Nodes"), std::identity());
        }
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && itemAt(event->pos()) == nullptr && !pickPort(event->pos())) {
        showNodeSearch(event->pos());
    } else {
        mousePressEvent(event);
    }
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_graphScene->pendingConnection() ? m_graphScene->setPendingConnection({})
                                          : m_graphScene->selectNodes({});
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

} // namespace voxplan
