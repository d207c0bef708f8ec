#include "views/plan/LayerList.h"

#include <QHeaderView>

namespace voxplan {
namespace {

enum LayerColumn : uint8_t { NameColumn, VisibleColumn, LockedColumn };

QIcon createLayerIcon(Element::Shape shapeType, const QColor& color) {
    constexpr double iconSize = 18;
    QPixmap pixmap(QSize(1, 1) * (2 * iconSize));
    pixmap.setDevicePixelRatio(2);
    pixmap.fill(QColor(0xd5, 0xd0, 0xa4));
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isFilled = shapeType == Element::Shape::Area || shapeType == Element::Shape::Point;
    painter.setPen(isFilled ? QPen(QColor(0x4a, 0x3b, 0x30), 0.8)
                            : QPen(color, shapeType == Element::Shape::Line ? 4 : 1.6));
    painter.setBrush(isFilled ? color : Qt::transparent);
    const QRectF innerRect(3.5, 3.5, iconSize - 7, iconSize - 7);
    if (shapeType == Element::Shape::Line) {
        painter.drawLine(QLineF(0, iconSize - 4, iconSize, 4));
    } else {
        shapeType == Element::Shape::Point ? painter.drawEllipse(innerRect) : painter.drawRect(innerRect);
    }
    return pixmap;
}

} // namespace

LayerList::LayerList(PlanEditor& editor) : m_editor(editor) {
    using enum Element::Shape;
    // Indexed by PlanLayer.
    const std::tuple<QString, Element::Shape, QColor> layers[] = {
        {tr("Your edits"), Point, MapPen::editColor},
        {tr("Districts"), Loop, Qt::white},
        {tr("Frontline"), Line, 0xa8382e},
        {tr("Wall, towers and gates"), Line, 0x8a6844},
        {tr("Landmark"), Area, 0x2a9d9a},
        {tr("Buildings"), Area, 0xbf865c},
        {tr("Props and trees"), Point, 0x5c9440},
        {tr("Poles and cables"), Point, 0x4a3b30},
        {tr("Craters"), Point, 0x9a9078},
        {tr("Streets and bridges"), Line, 0xfbf6ea},
        {tr("Highways"), Line, 0x8a8073},
        {tr("Old town"), Loop, 0xe8922e},
        {tr("Blocks and lots"), Area, 0xe9dbbd},
        {tr("Land strokes"), Line, 0x6f9fc8}};
    static_assert(std::size(layers) == planLayerCount);
    setObjectName("layers");
    setAccessibleName(tr("Layers"));
    setHeaderLabels({tr("Layer"), tr("Show"), tr("Lock")});
    headerItem()->setToolTip(LockedColumn, tr("What is on a locked layer cannot be selected"));
    setRootIsDecorated(false);
    setSelectionMode(NoSelection);
    setIconSize({18, 18});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    for (const auto& [title, shapeType, color] : layers) {
        auto* row = new QTreeWidgetItem(this, {title});
        row->setIcon(NameColumn, createLayerIcon(shapeType, color));
        row->setCheckState(VisibleColumn, Qt::Checked);
        row->setCheckState(LockedColumn, Qt::Unchecked);
    }
    connect(this, &QTreeWidget::itemChanged, this, &LayerList::applyLayerStates);
}

void LayerList::applyLayerStates() {
    PlanLayers hiddenLayers;
    PlanLayers lockedLayers;
    for (size_t layer = 0; layer < planLayerCount; ++layer) {
        const QTreeWidgetItem* row = topLevelItem(static_cast<int>(layer));
        hiddenLayers[layer] = row->checkState(VisibleColumn) == Qt::Unchecked;
        lockedLayers[layer] = row->checkState(LockedColumn) == Qt::Checked;
    }
    m_editor.setLayers(hiddenLayers, lockedLayers);
}

} // namespace voxplan
