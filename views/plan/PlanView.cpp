#include "views/plan/PlanView.h"

#include "core/generator/generate/AreaSampling.h"
#include "views/plan/BiomeBackground.h"
#include "views/plan/MapOverlays.h"

#include <QScrollBar>
#include <QWheelEvent>

namespace voxplan {
namespace {

constexpr Interval<double> planZoomRange{1.0 / 32, 48};

} // namespace

PlanView::PlanView(const Document& document, QWidget* parent)
    : QGraphicsView(parent), m_document(document), m_biomeItem(new QGraphicsPixmapItem) {
    setScene(new QGraphicsScene(toQRectF(Rect::fromCenterAndRadius({}, maxWorldCoordinate + 4096)), this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(m_biomeItem);
    m_biomeItem->setTransformationMode(Qt::SmoothTransformation);
    m_biomeItem->setShapeMode(QGraphicsPixmapItem::BoundingRectShape);
    setFrameShape(NoFrame);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Plan"));
    viewport()->setMouseTracking(true);
    const auto updateViewport = [this] { viewport()->update(); };
    connect(&m_tiles, &MapTiles::tilesChanged, this, updateViewport);
    connect(&document, &Document::selectionChanged, this, updateViewport);
    connect(&document, &Document::replaced, this, [this] {
        m_isAutoFitEnabled = true;
        m_highlightedColumn.reset();
    });
    connect(&document, &Document::worldChanged, this, &PlanView::onWorldChanged);
    onWorldChanged(InvalidationStage::Terrain);
}

PlanView::~PlanView() = default;

bool PlanView::isUpToDate() const {
    return m_tiles.isUpToDate() && (!m_biomeBackground || m_biomeBackground->isUpToDate());
}

void PlanView::setMapStyle(const MapStyle& style) {
    m_style = style;
    m_tiles.setStyle({m_biomeBackground ? std::nullopt : style.overlay, style.hiddenLayers});
    viewport()->update();
}

void PlanView::setCoverageModel(ClimateCoverageModel* coverageModel) {
    if (std::exchange(m_coverageModel, coverageModel) != coverageModel) {
        m_biomeBackground = coverageModel == nullptr
                                ? nullptr
                                : std::make_unique<BiomeBackground>(m_document, *coverageModel, *m_biomeItem);
        m_biomeItem->setPixmap({});
        setMapStyle(m_style);
        updateVisibleArea();
    }
}

void PlanView::setCameraMarker(const Camera& camera, double aspectRatio) {
    m_camera = {camera, aspectRatio};
    viewport()->update();
}

void PlanView::onWorldChanged(InvalidationStage invalidatedStage) {
    const std::shared_ptr<const World> previousWorld = std::exchange(m_world, m_document.world());
    if (!m_world || invalidatedStage >= InvalidationStage::Edits) {
        return;
    }
    // Do not move the view after an incremental update, because the user may be editing.
    if (m_isAutoFitEnabled && !(previousWorld && m_world->supportsIncrementalUpdateFrom(*previousWorld))) {
        zoomToFit();
    }
    m_tiles.setWorld(m_world);
}

void PlanView::lookAt(Vec2 position, double zoom) {
    zoom = std::clamp(zoom, planZoomRange.min, planZoomRange.max);
    m_isUpdatingTransform = true;
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(position.x, position.z);
    m_isUpdatingTransform = false;
    m_isAutoFitEnabled = false;
    updateVisibleArea();
}

void PlanView::zoomToFit() {
    constexpr int margin = 16;
    constexpr int emptyPlanRadius = 640;
    if (m_world) {
        const Rect planBounds = m_world->plan().computeBounds();
        const Rect area =
            planBounds.empty() ? Rect::fromCenterAndRadius({}, emptyPlanRadius) : planBounds.expanded(margin);
        lookAt(Vec2::fromVec2i(area.min + area.max) * 0.5,
               std::min<double>(1.0 * viewport()->width() / area.width(),
                                1.0 * viewport()->height() / area.depth()));
    }
    m_isAutoFitEnabled = true;
}

void PlanView::zoomToArea(const Rect& area) {
    constexpr double minEditingZoom = 4;
    const double fitZoom = std::min(viewport()->width(), viewport()->height()) / (area.longSide() * 1.3 + 8);
    lookAt(Vec2::fromVec2i(area.min + area.max) * 0.5,
           std::min(fitZoom, std::max(transform().m11(), minEditingZoom)));
}

void PlanView::highlightColumn(Vec2i column) {
    constexpr int contextRadius = 30;
    m_highlightedColumn = column;
    zoomToArea(Rect::fromCenterAndRadius(column, contextRadius));
}

void PlanView::updateVisibleArea() {
    if (m_isUpdatingTransform) {
        return;
    }
    const QRectF visibleRect = mapToScene(viewport()->rect()).boundingRect();
    m_tiles.setView(transform().m11() * devicePixelRatio(), visibleRect);
    if (m_biomeBackground) {
        m_biomeBackground->setView(transform().m11(), visibleRect,
                                   viewport()->width() * viewport()->height());
    }
    viewport()->update();
}

Vec2 PlanView::toWorldPosition(QPointF pixel) const {
    const QPointF scenePosition = viewportTransform().inverted().map(pixel);
    return {scenePosition.x(), scenePosition.y()};
}

void PlanView::wheelEvent(QWheelEvent* event) {
    const double zoom = std::clamp(transform().m11() * std::exp2(event->angleDelta().y() / 360.0),
                                   planZoomRange.min, planZoomRange.max);
    const QPointF centerOffset = (QRectF(viewport()->rect()).center() - event->position()) / zoom;
    lookAt(toWorldPosition(event->position()) + Vec2{centerOffset.x(), centerOffset.y()}, zoom);
}

void PlanView::resizeEvent(QResizeEvent* event) {
    m_isUpdatingTransform = true;
    QGraphicsView::resizeEvent(event);
    m_isUpdatingTransform = false;
    m_isAutoFitEnabled ? zoomToFit() : updateVisibleArea();
}

void PlanView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    m_isAutoFitEnabled = m_isAutoFitEnabled && (m_isUpdatingTransform || !m_world);
    updateVisibleArea();
}

void PlanView::mousePressEvent(QMouseEvent* event) {
    m_lastPanPosition = m_pressPosition = event->pos();
    m_highlightedColumn.reset();
}

void PlanView::mouseMoveEvent(QMouseEvent* event) {
    if (m_lastPanPosition) {
        const QPoint delta = event->pos() - *std::exchange(m_lastPanPosition, event->pos());
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - delta.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - delta.y());
    }
    const Vec2i column = (toWorldPosition(event->position()) - Vec2{0.5, 0.5}).rounded();
    if (std::exchange(m_hoveredColumn, column) != column) {
        viewport()->update();
    }
    if (m_coverageModel != nullptr) {
        m_coverageModel->setHoveredColumn(column);
    }
}

void PlanView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_lastPanPosition, {}) && (event->pos() - m_pressPosition).manhattanLength() < 4) {
        Q_EMIT clicked(event->position(), event->button());
    }
}

void PlanView::mouseDoubleClickEvent(QMouseEvent* event) {
    event->button() == Qt::LeftButton
        ? Q_EMIT columnActivated((toWorldPosition(event->position()) - Vec2{0.5, 0.5}).rounded())
        : mousePressEvent(event);
}

void PlanView::leaveEvent(QEvent* /*event*/) {
    m_hoveredColumn.reset();
    viewport()->update();
    if (m_coverageModel != nullptr) {
        m_coverageModel->setHoveredColumn({});
    }
}

void PlanView::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    painter->save();
    painter->resetTransform();
    m_tiles.paint(*painter, viewport()->rect(), viewportTransform().map(QPointF()), transform().m11());
    MapPen pen(*painter, viewportTransform(), viewport()->rect());
    if (m_camera && !m_biomeBackground) {
        paintCameraMarker(pen, m_camera->first, m_camera->second);
    }
    for (const Element& element : m_document.selectedElements()) {
        pen.drawOutline(element, MapPen::selectionColor, 0.22);
    }
    if (m_world) {
        Q_EMIT overlayPaintRequested(pen);
    }
    if (m_highlightedColumn) {
        pen.drawCircle(getColumnCenter(*m_highlightedColumn), 16, MapPen::errorColor);
    }
    paintScaleBar(pen);
    if (m_world && !m_biomeBackground) {
        paintLegend(pen, createOverlayLegend(*m_world, m_style.overlay.value_or(Overlay::Relief)));
    }
    if (m_world && m_hoveredColumn) {
        // In a narrow view, the label does not fit next to the scale bar.
        const int labelOffsetY = width() < 480 ? fontMetrics().height() + 14 : 0;
        pen.drawLabel(viewport()->rect().bottomRight() - QPoint(0, labelOffsetY),
                      tr("X %1   Z %2   Ground %3 m")
                          .arg(m_hoveredColumn->x)
                          .arg(m_hoveredColumn->z)
                          .arg(findStandingElevation(getWorldAt(*m_hoveredColumn), *m_hoveredColumn) - 1));
    }
    painter->restore();
}

} // namespace voxplan
