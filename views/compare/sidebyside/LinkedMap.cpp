#include "views/compare/sidebyside/LinkedMap.h"

#include <QMouseEvent>
#include <QScopedValueRollback>

namespace voxplan {

void MapLink::setFitArea(const Rect& area) {
    if (std::exchange(m_fitArea, area) != area) {
        setViewState({});
    }
}

void MapLink::setViewState(const std::optional<ViewState>& viewState) {
    m_viewState = viewState;
    Q_EMIT viewStateChanged();
}

MapLink::ViewState MapLink::computeViewState(QSize viewportSize) const {
    return m_viewState.value_or(
        ViewState{Vec2::fromVec2i(m_fitArea.min + m_fitArea.max) * 0.5,
                  std::min(1.0 * viewportSize.width() / std::max(m_fitArea.width(), 1),
                           1.0 * viewportSize.height() / std::max(m_fitArea.depth(), 1))});
}

LinkedMap::LinkedMap(const Document& document, MapLink& link) : PlanView(document), m_link(link) {
    // Ignore the size hint, so that all panes have the same size.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&link, &MapLink::viewStateChanged, this, &LinkedMap::syncFromLink);
    syncFromLink();
}

MapLink::ViewState LinkedMap::viewState() const {
    return {toWorldPosition(QRectF(viewport()->rect()).center()), transform().m11()};
}

void LinkedMap::syncFromLink() {
    if (!m_isSyncSource) {
        const auto [center, zoom] = m_link.computeViewState(viewport()->size());
        lookAt(center, zoom);
    }
    Q_EMIT viewStateChanged();
}

void LinkedMap::syncToLink() {
    const QScopedValueRollback syncGuard(m_isSyncSource, true);
    m_link.setViewState(viewState());
}

void LinkedMap::resizeEvent(QResizeEvent* event) {
    PlanView::resizeEvent(event);
    syncFromLink();
}

void LinkedMap::wheelEvent(QWheelEvent* event) {
    PlanView::wheelEvent(event);
    syncToLink();
}

void LinkedMap::mouseMoveEvent(QMouseEvent* event) {
    PlanView::mouseMoveEvent(event);
    if (event->buttons() != Qt::NoButton) {
        syncToLink();
    }
}

} // namespace voxplan
