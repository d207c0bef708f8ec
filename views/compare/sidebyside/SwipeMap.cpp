#include "views/compare/sidebyside/SwipeMap.h"

#include "core/document/Document.h"

#include <QMouseEvent>

namespace voxplan {

SwipeMap::SwipeMap(const Document& first, const Document& second, std::array<QString, 2> names,
                   Overlay overlay, MapLink& link)
    : LinkedMap(first, link), m_secondDocument(second), m_names(std::move(names)) {
    setObjectName("swipe");
    setMapStyle({overlay});
    m_secondTiles.setStyle({overlay});
    const auto updateSecondWorld = [this, &second] {
        if (second.world()) {
            m_secondTiles.setWorld(second.world());
        }
    };
    connect(&second, &Document::worldChanged, this, updateSecondWorld);
    connect(&m_secondTiles, &MapTiles::tilesChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &LinkedMap::viewStateChanged, this, [this] {
        m_secondTiles.setView(viewState().zoom * devicePixelRatio(),
                              mapToScene(viewport()->rect()).boundingRect());
    });
    connect(this, &PlanView::overlayPaintRequested, this, &SwipeMap::paintSecondWorld);
    updateSecondWorld();
}

void SwipeMap::paintSecondWorld(MapPen& pen) const {
    constexpr int maxLabelWidth = 220;
    QPainter& painter = pen.painter();
    const int x = dividerX();
    m_secondTiles.paint(painter, pen.viewRect().adjusted(x, 0, 0, 0), pen.toPixel({}), pen.zoom());
    painter.fillRect(x - 2, 0, 4, pen.viewRect().height(), mapLabelBackground);
    painter.fillRect(x - 1, 0, 2, pen.viewRect().height(), Qt::white);
    const QPointF handleCenter(x, pen.viewRect().center().y());
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(mapLabelBackground);
    painter.drawEllipse(handleCenter, 15, 15);
    for (const int sideSign : {-1, 1}) {
        painter.drawPolyline(QPolygonF{handleCenter + QPointF(sideSign * 4, -5),
                                       handleCenter + QPointF(sideSign * 9, 0),
                                       handleCenter + QPointF(sideSign * 4, 5)});
        const QString name =
            fontMetrics().elidedText(m_names[sideSign < 0 ? 0 : 1], Qt::ElideRight, maxLabelWidth);
        pen.drawLabel(QPointF(sideSign < 0 ? x - 24 - fontMetrics().horizontalAdvance(name) : x + 8, 34),
                      name);
    }
}

const World& SwipeMap::getWorldAt(Vec2i column) const {
    return m_secondDocument.world() && mapFromScene(column.x, column.z).x() >= dividerX()
               ? *m_secondDocument.world()
               : LinkedMap::getWorldAt(column);
}

bool SwipeMap::isOnDivider(QPoint pixel) const {
    constexpr int pickRadius = 15;
    return std::abs(pixel.x() - dividerX()) <= pickRadius;
}

void SwipeMap::moveDivider(double fraction) {
    m_dividerFraction = std::clamp(fraction, 0.0, 1.0);
    viewport()->update();
}

void SwipeMap::mousePressEvent(QMouseEvent* event) {
    m_isDraggingDivider = event->button() == Qt::LeftButton && isOnDivider(event->pos());
    if (!m_isDraggingDivider) {
        LinkedMap::mousePressEvent(event);
    }
}

void SwipeMap::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(m_isDraggingDivider || isOnDivider(event->pos()) ? Qt::SplitHCursor
                                                                           : Qt::ArrowCursor);
    m_isDraggingDivider ? moveDivider(event->position().x() / viewport()->width())
                        : LinkedMap::mouseMoveEvent(event);
}

void SwipeMap::mouseReleaseEvent(QMouseEvent* event) {
    m_isDraggingDivider = false;
    LinkedMap::mouseReleaseEvent(event);
}

void SwipeMap::keyPressEvent(QKeyEvent* event) {
    constexpr double stepFraction = 0.04;
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        moveDivider(m_dividerFraction + (event->key() == Qt::Key_Left ? -stepFraction : stepFraction));
    } else {
        LinkedMap::keyPressEvent(event);
    }
}

} // namespace voxplan
