#include "views/terrain/NodeItem.h"

#include "widgets/PlainText.h"

#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace voxplan {
namespace {

constexpr int headerHeight = 32;
constexpr int rowHeight = 16;
constexpr double portRadius = 4.5;
constexpr QRgb nodeErrorColor = 0xe5484d;

QFont createNodeFont(int pixelSize, bool isBold = false) {
    QFont font;
    font.setPixelSize(pixelSize);
    font.setBold(isBold);
    return font;
}

QColor getNodeHeaderColor(const GraphNodeType& type) {
    static const std::map<std::string_view, QRgb> colors{
        {"Sources", 0x3f5f86}, {"Noise", 0x6a4f8f},  {"Maths", 0x4d5560}, {"Shaping", 0x2f7070},
        {"Land", 0x86622f},    {"Biomes", 0x3f7a3c}, {"", 0x8a3f52}};
    return colors.at(type.group);
}

/// Each port type has its own shape, so that it can be identified without color.
void paintPort(QPainter& painter, QPointF center, PortType portType) {
    constexpr double r = portRadius;
    if (portType == PortType::Scalar2D) {
        painter.drawEllipse(center, r, r);
    } else if (portType == PortType::Biome) {
        painter.drawRect(QRectF(center - QPointF(r, r), center + QPointF(r, r)));
    } else {
        painter.drawPolygon((portType == PortType::Warp
                                 ? QPolygonF({{-r, -r - 1}, {r + 1, 0}, {-r, r + 1}})
                                 : QPolygonF({{-r - 1, 0}, {0, -r - 1}, {r + 1, 0}, {0, r + 1}}))
                                .translated(center));
    }
}

} // namespace

QColor getPortTypeColor(PortType portType) {
    constexpr QRgb colors[] = {0xb8c2cc, 0xf0b45a, 0xe07b4f, 0xb894f5, 0x74d47a};
    return colors[static_cast<size_t>(portType)];
}

int NodeItem::computeHeight(const GraphNodeType& type) {
    return headerHeight + static_cast<int>(std::max(type.inputs.size(), type.outputs.size())) * rowHeight +
           NodePreview::height + 14;
}

NodeItem::NodeItem() {
    setFlags(ItemIsMovable | ItemIsSelectable);
}

void NodeItem::setNode(const GraphNode& node, size_t index, const GraphAnalysis& analysis) {
    prepareGeometryChange();
    m_preview = node.kind == m_node.kind ? m_preview : NodePreview();
    m_node = node;
    m_isUsed = analysis.isUsed(index);
    m_isValid = analysis.isNodeValid(index);
    m_outputTypes.clear();
    for (const Port& output : node.type().outputs) {
        m_outputTypes.push_back(analysis.resolveOutputType(index, output));
    }
    QStringList errorMessages;
    m_invalidKeys.clear();
    for (const GraphError& error : analysis.errors()) {
        if (error.node == index) {
            errorMessages << QString::fromStdString(error.message);
            m_invalidKeys.insert(error.key);
        }
    }
    m_errorMessage = errorMessages.join("\n");
    // The error text covers the stale preview, so that it does not overlap another node.
    m_errorRect = QFontMetricsF(createNodeFont(11))
                      .boundingRect(QRectF(0, 0, width - 16, 0), Qt::TextWordWrap, m_errorMessage);
    m_errorRect = {4, bodyRect().bottom() - NodePreview::height - 9, width - 8,
                   std::max<double>(m_errorRect.height(), NodePreview::height) + 5};
    setToolTip(toRichText(translateSettingText(node.type().help)));
    update();
}

void NodeItem::setPreview(const NodePreview& preview) {
    m_preview = preview;
    update();
}

void NodeItem::setPortFilter(const std::function<bool(bool, PortType)>& filter) {
    m_portFilter = filter;
    update();
}

QPointF NodeItem::portPosition(bool isInput, size_t port) {
    return {isInput ? 0.0 : width, headerHeight + 2 + (static_cast<double>(port) + 0.5) * rowHeight};
}

QRectF NodeItem::boundingRect() const {
    return bodyRect().united(m_errorRect).adjusted(-8, -3, 8, 3);
}

QPainterPath NodeItem::shape() const {
    QPainterPath path;
    path.addRect(bodyRect());
    return path;
}

void NodeItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    const bool drawsLabels =
        QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()) > 0.35;
    const GraphNodeType& type = m_node.type();
    painter->setPen(Qt::NoPen);
    painter->setBrush(QColor(0x35373d));
    painter->drawRoundedRect(bodyRect(), 5, 5);
    painter->setBrush(m_isUsed ? getNodeHeaderColor(type) : getNodeHeaderColor(type).darker(150));
    painter->drawRoundedRect(QRectF(0, 0, width, headerHeight), 5, 5);
    painter->setBrush(Qt::NoBrush);
    painter->setPen(isSelected()               ? QPen(Qt::white, 2)
                    : m_errorMessage.isEmpty() ? QPen(QColor(0x15161a), 1)
                                               : QPen(QColor(nodeErrorColor), 2));
    painter->drawRoundedRect(bodyRect(), 5, 5);
    if (drawsLabels) {
        const bool isOutputNode = type.outputs.empty();
        painter->setFont(createNodeFont(12, true));
        painter->setPen(Qt::white);
        painter->drawText(QPointF(8, 14), painter->fontMetrics().elidedText(
                                              isOutputNode ? translateSettingText(type.title)
                                                           : QString::fromStdString(m_node.name),
                                              Qt::ElideRight, width - 16));
        painter->setFont(createNodeFont(10));
        painter->setPen(QColor(255, 255, 255, 190));
        painter->drawText(QPointF(8, 27), !isOutputNode ? translateSettingText(type.title)
                                          : m_isValid   ? tr("Terminals")
                                                        : tr("Showing the last good one"));
    }
    painter->setFont(createNodeFont(11));
    paintPorts(*painter, true, drawsLabels);
    paintPorts(*painter, false, drawsLabels);
    paintPreview(*painter, drawsLabels);
}

void NodeItem::paintPorts(QPainter& painter, bool isInput, bool drawsLabels) const {
    for (size_t index = 0; index < portCount(isInput); ++index) {
        const Port& port = (isInput ? m_node.type().inputs : m_node.type().outputs)[index];
        const QPointF center = portPosition(isInput, index);
        const PortType portType = getPortType(isInput, index);
        painter.setOpacity(!m_portFilter || m_portFilter(isInput, portType) ? 1 : 0.25);
        painter.setPen(QColor(0x15161a));
        painter.setBrush(getPortTypeColor(portType));
        paintPort(painter, center, portType);
        if (drawsLabels) {
            const NodeInput nodeInput = isInput ? m_node.values.at(port.key) : NodeInput();
            painter.setPen(isInput && m_invalidKeys.contains(port.key) ? QColor(0xff8a8a) : QColor(0xdad7d0));
            painter.drawText(
                QRectF(9, center.y() - rowHeight / 2.0, width - 18, rowHeight),
                Qt::AlignVCenter | (isInput ? Qt::AlignLeft : Qt::AlignRight),
                translateSettingText(port.label) +
                    (nodeInput.number ? QString("  %L1").arg(*nodeInput.number, 0, 'g', 4) : ""));
        }
    }
    painter.setOpacity(1);
}

void NodeItem::paintPreview(QPainter& painter, bool drawsLabels) const {
    const QRectF previewRect(10, bodyRect().bottom() - NodePreview::height - 7, NodePreview::width,
                             NodePreview::height);
    painter.fillRect(previewRect, QColor(0x1f2023));
    painter.setOpacity(m_isValid ? 1 : 0.3);
    painter.drawImage(previewRect, m_preview.image);
    painter.setOpacity(1);
    painter.setPen(Qt::white);
    if (!m_errorMessage.isEmpty()) {
        painter.fillRect(m_errorRect, QColor(0x8f2a2d));
        painter.drawText(m_errorRect.adjusted(4, 2, -4, 0), Qt::TextWordWrap, m_errorMessage);
    } else if (m_preview.range && m_isValid && drawsLabels) {
        const auto [minValue, maxValue] = *m_preview.range;
        const auto formatValue = [](double value) {
            return QString("%L1").arg(value, 0, 'f', std::abs(value) >= 10 ? 0 : 2);
        };
        const QString rangeText = minValue == maxValue
                                      ? formatValue(minValue)
                                      : tr("%1 to %2").arg(formatValue(minValue), formatValue(maxValue));
        painter.setFont(createNodeFont(10));
        const QRectF labelRect =
            painter.boundingRect(previewRect, Qt::AlignBottom | Qt::AlignLeft, " " + rangeText + " ")
                .intersected(previewRect);
        painter.fillRect(labelRect, QColor(0, 0, 0, 150));
        painter.drawText(labelRect, Qt::AlignCenter, rangeText);
    }
}

} // namespace voxplan
