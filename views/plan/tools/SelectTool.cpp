#include "views/plan/tools/SelectTool.h"

#include "core/document/DisplayText.h"
#include "views/plan/tools/Snapping.h"

namespace voxplan {
namespace {

constexpr double pickRadiusPixels = 5;

bool containsElementId(const ElementIds& ids, const Element& element) {
    return std::ranges::count(ids, element.id()) > 0;
}

} // namespace

std::optional<Element> SelectTool::pickElement(const PointerState& pointer) const {
    // A district's label is drawn above its top-left corner.
    constexpr Vec2 labelSize{72, 24};
    const Rect cornerSearchArea = computePointBounds(
        {pointer.nearestCorner(),
         (pointer.position + Vec2{-labelSize.x, labelSize.z} * pointer.metersPerPixel).rounded()});
    for (const DistrictSettings* district : m_document.settings().getDistricts()) {
        const Element districtElement = m_document.createElementQuery().getDistrictElement(*district);
        if (cornerSearchArea.contains(districtElement.outline.front()) && !districtElement.edit.isRemoved() &&
            m_canPick(districtElement)) {
            return districtElement;
        }
    }
    return m_document.createElementQuery().pickElement(pointer.position,
                                                       pickRadiusPixels * pointer.metersPerPixel, m_canPick);
}

/// An element smaller than `minSizePixels` has no handles, because they would cover its entire drag area.
Polyline SelectTool::getHandles(double metersPerPixel) const {
    constexpr double minSizePixels = 22;
    const std::vector<Element>& selectedElements = m_document.selectedElements();
    return selectedElements.size() == 1 && m_canPick(selectedElements.front()) &&
                   (selectedElements.front().edit.isStroke() ||
                    selectedElements.front().boundingRect().longSide() >= minSizePixels * metersPerPixel)
               ? selectedElements.front().handles()
               : Polyline();
}

std::optional<size_t> SelectTool::pickHandle(const PointerState& pointer) const {
    const Polyline handlePositions = getHandles(pointer.metersPerPixel);
    const auto computePointerDistance = [&](Vec2i handle) {
        return (Vec2::fromVec2i(handle) - pointer.position).length();
    };
    const auto nearest = std::ranges::min_element(handlePositions, {}, computePointerDistance);
    return nearest != handlePositions.end() &&
                   computePointerDistance(*nearest) <= (pickRadiusPixels + 1) * pointer.metersPerPixel
               ? std::optional(static_cast<size_t>(nearest - handlePositions.begin()))
               : std::nullopt;
}

void SelectTool::onPress(const PointerState& pointer) {
    DragState dragState{m_document.settings(), m_document.world(), m_document.createUndoMergeId(), pointer,
                        std::nullopt,          pickHandle(pointer)};
    // A selected element has drag priority, even if another element covers it.
    const auto selectedHit = m_document.createElementQuery().pickElement(
        pointer.position, pickRadiusPixels * pointer.metersPerPixel / 2, [&](const Element& element) {
            return element.edit.kind != PlanEdit::Kind::Block &&
                   containsElementId(m_document.selectedElementIds(), element) && m_canPick(element);
        });
    dragState.element = dragState.handleIndex ? m_document.selectedElements().front()
                        : selectedHit         ? selectedHit
                                              : pickElement(pointer);
    dragState.insertsPoint =
        !dragState.handleIndex && dragState.element && dragState.element->canAddPoints() &&
        (pointer.modifiers.testFlag(Qt::ControlModifier) || !dragState.element->canMove());
    m_dragState = std::move(dragState);
}

void SelectTool::dragHandle(PlanEditTransaction& transaction, const PointerState& pointer) const {
    const Element& element = *m_dragState->element;
    const size_t handleIndex =
        m_dragState->insertsPoint
            ? transaction.addPoint(element.id(), m_dragState->startPointer.nearestCorner())
            : *m_dragState->handleIndex;
    Vec2i targetPosition = pointer.nearestCorner();
    if (element.edit.kind == PlanEdit::Kind::Street) {
        targetPosition =
            snapStreetEndpoint(transaction.createQuery(), pointer, {}, element.handles()[handleIndex]);
    } else if (element.edit.kind == PlanEdit::Kind::Building) {
        targetPosition =
            targetPosition + computeAlignmentOffset(transaction.createQuery(), pointer,
                                                    {targetPosition, targetPosition}, {element.id()});
    }
    transaction.dragHandle(element.id(), handleIndex, targetPosition);
}

void SelectTool::dragSelection(PlanEditTransaction& transaction, const PointerState& pointer) const {
    const Element& element = *m_dragState->element;
    Vec2i offset = (pointer.position - m_dragState->startPointer.position).rounded();
    if (element.edit.kind == PlanEdit::Kind::Junction) {
        offset = snapStreetEndpoint(transaction.createQuery(), pointer, {}, element.edit.position) -
                 element.edit.position;
    } else if (element.edit.kind == PlanEdit::Kind::Building) {
        offset = offset + computeAlignmentOffset(transaction.createQuery(), pointer,
                                                 computePointBounds(element.outline).translated(offset),
                                                 m_document.selectedElementIds());
    }
    transaction.moveElements(m_document.selectedElementIds(), offset);
}

void SelectTool::onDrag(const PointerState& pointer) {
    if (!m_dragState) {
        return;
    }
    const std::optional<Element>& element = m_dragState->element;
    const bool isReshaping = m_dragState->handleIndex || m_dragState->insertsPoint;
    if (!isReshaping && (!element || !element->canMove() ||
                         m_dragState->startPointer.modifiers.testFlag(Qt::ShiftModifier))) {
        m_dragState->rubberBandEnd = pointer.nearestCorner();
        return;
    }
    if (!containsElementId(m_document.selectedElementIds(), *element)) {
        m_document.selectElements({element->id()});
    }
    PlanEditTransaction transaction(m_dragState->initialSettings, m_dragState->world->plan());
    isReshaping ? dragHandle(transaction, pointer) : dragSelection(transaction, pointer);
    const QString targetName =
        m_document.selectedElementIds().size() > 1 ? tr("Elements") : formatEditTitle(element->edit.kind);
    m_document.changeSettings((isReshaping ? tr("Reshape %1") : tr("Move %1")).arg(targetName),
                              transaction.commit(), m_dragState->mergeId);
}

void SelectTool::selectInArea(const Rect& area, bool extendsSelection) {
    ElementIds ids = extendsSelection ? m_document.selectedElementIds() : ElementIds();
    // Select blocks instead of buildings while buildings cannot be picked.
    const bool includesBlocks = !m_canPick({.edit = {.kind = PlanEdit::Kind::Building}});
    const std::set initialIds(ids.begin(), ids.end());
    for (const Element& element : m_document.createElementQuery().findInArea(area)) {
        const Rect bounds = computePointBounds(element.outline);
        if ((element.canCopy() || element.canRotate() ||
             (includesBlocks && element.edit.kind == PlanEdit::Kind::Block)) &&
            element.edit.kind != PlanEdit::Kind::District && m_canPick(element) &&
            area.contains(bounds.min) && area.expanded(1).contains(bounds.max) &&
            !initialIds.contains(element.id())) {
            ids.push_back(element.id());
        }
    }
    m_document.selectElements(ids);
}

void SelectTool::onRelease(const PointerState& pointer, bool wasDragged) {
    const std::optional<DragState> dragState = std::exchange(m_dragState, {});
    const bool extendsSelection = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (dragState && dragState->rubberBandEnd) {
        selectInArea(computePointBounds({dragState->startPointer.nearestCorner(), *dragState->rubberBandEnd}),
                     dragState->startPointer.modifiers.testFlag(Qt::ShiftModifier));
    } else if (dragState && !wasDragged && !dragState->handleIndex) {
        ElementIds ids = extendsSelection ? m_document.selectedElementIds() : ElementIds();
        if (const std::optional<Element> element = pickElement(pointer);
            element && std::erase(ids, element->id()) == 0) {
            ids.push_back(element->id());
        }
        m_document.selectElements(ids);
    }
}

bool SelectTool::cancel() {
    const std::optional<DragState> dragState = std::exchange(m_dragState, {});
    if (dragState) {
        m_document.changeSettings({}, dragState->initialSettings, dragState->mergeId);
    }
    return dragState.has_value();
}

void SelectTool::paint(MapPen& pen, const std::optional<PointerState>& pointer) {
    if (m_dragState && m_dragState->rubberBandEnd) {
        pen.drawOutline({.shape = Element::Shape::Area,
                         .outline = getRectCorners(computePointBounds(
                             {m_dragState->startPointer.nearestCorner(), *m_dragState->rubberBandEnd}))},
                        MapPen::selectionColor, 0.12);
    } else if (const auto hovered =
                   pointer && !m_dragState && !pickHandle(*pointer) ? pickElement(*pointer) : std::nullopt;
               hovered && !containsElementId(m_document.selectedElementIds(), *hovered)) {
        pen.drawOutline(*hovered,
                        QColor(255, 255, 255, hovered->edit.kind == PlanEdit::Kind::Block ? 130 : 235));
    }
    for (const Vec2i handle : getHandles(1 / pen.zoom())) {
        pen.drawHandle(handle);
    }
}

} // namespace voxplan
