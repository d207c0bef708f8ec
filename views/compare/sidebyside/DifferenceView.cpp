#include "views/compare/sidebyside/DifferenceView.h"

#include "core/document/Document.h"
#include "core/io/maps/PlanDrawing.h"
#include "views/plan/MapOverlays.h"

namespace voxplan {

DifferenceView::DifferenceView(const Document& first, const Document& second, std::array<QString, 2> names,
                               Overlay overlay, MapLink& link)
    : LinkedMap(first, link), m_documents{&first, &second}, m_names(std::move(names)), m_overlay(overlay) {
    setObjectName("difference");
    setMapStyle({Overlay::Relief, PlanLayers().set()});
    m_compareJob.setDelay(std::chrono::milliseconds(15));
    for (const Document* document : m_documents) {
        connect(document, &Document::worldChanged, this, &DifferenceView::startComparison);
    }
    connect(this, &LinkedMap::viewStateChanged, this, &DifferenceView::startComparison);
    connect(this, &PlanView::overlayPaintRequested, this, &DifferenceView::paintDifference);
}

void DifferenceView::startComparison() {
    if (!m_documents[0]->world() || !m_documents[1]->world()) {
        return;
    }
    const int spacing = std::max(1, roundToInt(1 / viewState().zoom));
    const Rect grid =
        toEnclosingColumnRect(mapToScene(viewport()->rect()).boundingRect()).toGridCoordinates(spacing);
    m_compareJob.start(
        [first = m_documents[0]->world(), second = m_documents[1]->world(), names = m_names,
         overlay = m_overlay, grid, spacing](Progress& progress) {
            return computeDifferenceMap({first.get(), second.get()}, names, overlay, grid, spacing, progress);
        },
        [this, grid, spacing](const DifferenceMap& difference) {
            m_difference = difference;
            m_comparedArea = {grid.min * spacing, grid.max * spacing};
            viewport()->update();
        });
}

void DifferenceView::paintDifference(MapPen& pen) const {
    if (!m_difference.image.isNull()) {
        pen.painter().drawImage(QRectF(pen.toPixel(Vec2::fromVec2i(m_comparedArea.min)),
                                       pen.toPixel(Vec2::fromVec2i(m_comparedArea.max))),
                                m_difference.image);
        paintLegend(pen, m_difference.legend);
        pen.drawLabel(
            {8, 32},
            tr("%L1% of what is in sight differs").arg(m_difference.differingFraction * 100, 0, 'f', 1));
    }
}

} // namespace voxplan
