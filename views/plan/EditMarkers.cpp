#include "views/plan/EditMarkers.h"

#include "core/document/DisplayText.h"
#include "widgets/Icons.h"

#include <QIcon>

namespace voxplan {
namespace {

void paintJunctions(MapPen& pen, const WorldPlan& plan) {
    for (const DistrictPlan& district : plan.districts) {
        for (const Junction& junction : district.junctions) {
            if (pen.isAreaVisible(Rect::fromCenterAndRadius(junction.position, 0))) {
                pen.painter().setPen(Qt::NoPen);
                pen.painter().setBrush(QColor(0x4a, 0x3b, 0x30, 120));
                pen.painter().drawEllipse(pen.toPixel(Vec2::fromVec2i(junction.position)), 2.2, 2.2);
            }
        }
    }
}

Vec2 getMarkerPosition(const Element& element) {
    switch (element.edit.kind) {
    case PlanEdit::Kind::Street: return getPolygonEdge(element.outline, 0).pointAt(0.5);
    case PlanEdit::Kind::Highway: return Vec2::fromVec2i(element.outline[element.outline.size() / 2]);
    case PlanEdit::Kind::Wall: return Vec2::fromVec2i(element.outline.back());
    case PlanEdit::Kind::District: return Vec2::fromVec2i(element.outline[1]);
    default: return Vec2::fromVec2i(element.edit.markerPosition());
    }
}

} // namespace

void EditMarkers::rebuildCache(const Document& document) {
    ElementIds boundaryIds;
    for (const DistrictSettings* district : document.settings().getDistricts()) {
        boundaryIds.insert(boundaryIds.end(), {{PlanEdit::Kind::District, district->id},
                                               {PlanEdit::Kind::OldTown, district->id}});
    }
    m_boundaries = document.createElementQuery().findByIds(boundaryIds);
    m_storedElements = document.createElementQuery().listStored();
    m_conflictIds.clear();
    for (const EditConflict& conflict : document.world()->plan().editConflicts) {
        m_conflictIds.insert(conflict.edit.id());
    }
    m_isCacheValid = true;
}

void EditMarkers::paintMarker(MapPen& pen, const Element& element) {
    const PlanEdit& edit = element.edit;
    const bool hasConflict = m_conflictIds.contains(element.id());
    if (edit.isRemoved() || hasConflict) {
        pen.drawOutline(element, hasConflict ? MapPen::errorColor : QColor(255, 255, 255, 150));
    }
    const Vec2 position = getMarkerPosition(element);

    const int iconSize = pen.zoom() < 1.2 ? 11 : 15;
    // Offset the marker so that it does not cover a small element.
    const double offset =
        element.shape == Element::Shape::Area && element.boundingRect().longSide() * pen.zoom() < 3 * iconSize
            ? iconSize * 0.6
            : 0;
    const QPixmap iconPixmap =
        getEditMarkerIcon(edit, hasConflict)
            .pixmap(QSize(iconSize, iconSize), pen.painter().device()->devicePixelRatio());
    pen.painter().drawPixmap(
        (pen.toPixel(position) + QPointF(offset - iconSize / 2.0, -offset - iconSize / 2.0)).toPoint(),
        iconPixmap);
}

void EditMarkers::paint(MapPen& pen, const Document& document, const MapStyle& style) {
    constexpr double minJunctionZoom = 2;
    if (!m_isCacheValid) {
        rebuildCache(document);
    }
    if (pen.zoom() >= minJunctionZoom && style.isLayerVisible(PlanLayer::Streets)) {
        paintJunctions(pen, document.world()->plan());
    }
    for (const Element& boundary : m_boundaries) {
        const bool isDistrict = boundary.edit.kind == PlanEdit::Kind::District;
        if (!style.isLayerVisible(getPlanLayer(boundary.edit.kind)) || boundary.edit.isRemoved()) {
            continue;
        }
        pen.drawOutline(boundary, isDistrict ? QColor(255, 255, 255, 170) : QColor(0xe8, 0x92, 0x2e, 190));
        if (const QPointF corner = pen.toPixel(Vec2::fromVec2i(boundary.outline.front()));
            isDistrict && pen.viewRect().adjusted(0, 24, -80, 0).contains(corner.toPoint())) {
            pen.drawLabel(corner - QPointF(0, 3), formatEditTitle(boundary.edit));
        }
    }
    for (const Element& element : m_storedElements) {
        if (!style.isLayerVisible(getPlanLayer(element.edit.kind)) ||
            !pen.isAreaVisible(element.boundingRect())) {
            continue;
        }
        if (element.edit.isStroke()) {
            pen.drawOutline(element, QColor(255, 255, 255, 140));
        }
        if (style.isLayerVisible(PlanLayer::Edits)) {
            paintMarker(pen, element);
        }
    }
}

QIcon getEditMarkerIcon(const PlanEdit& edit, bool hasConflict) {
    return loadIcon(hasConflict        ? "mark-misfit"
                    : edit.isRemoved() ? "mark-removed"
                    : edit.isLocked()  ? "mark-locked"
                                       : "mark-edited");
}

} // namespace voxplan
