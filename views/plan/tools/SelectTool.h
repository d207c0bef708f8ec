#pragma once

#include "views/plan/tools/PlanTool.h"

namespace voxplan {

/// Picks elements, and drags them or their handles. Every drag update is applied to the document, and the
/// updates merge into one undo step.
class SelectTool : public PlanTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    SelectTool(Document& document, PickFilter canPick)
        : m_document(document), m_canPick(std::move(canPick)) {}

    void onPress(const PointerState& pointer) override;
    void onDrag(const PointerState& pointer) override;
    void onRelease(const PointerState& pointer, bool wasDragged) override;
    bool cancel() override;
    void paint(MapPen& pen, const std::optional<PointerState>& pointer) override;

    std::optional<Element> pickElement(const PointerState& pointer) const;
    /// Returns the index of the handle under `pointer`. Only a single selected element has handles.
    std::optional<size_t> pickHandle(const PointerState& pointer) const;

private:
    /// State captured at the mouse press. Each drag update is recomputed from it.
    struct DragState {
        Settings initialSettings;
        std::shared_ptr<const World> world;
        Document::UndoMergeId mergeId;
        PointerState startPointer;
        std::optional<Element> element;
        std::optional<size_t> handleIndex;
        bool insertsPoint = false;
        /// The moving corner of the rubber band rectangle.
        std::optional<Vec2i> rubberBandEnd;
    };

    Polyline getHandles(double metersPerPixel) const;
    void dragHandle(PlanEditTransaction& transaction, const PointerState& pointer) const;
    void dragSelection(PlanEditTransaction& transaction, const PointerState& pointer) const;
    void selectInArea(const Rect& area, bool extendsSelection);

    Document& m_document;
    PickFilter m_canPick;
    std::optional<DragState> m_dragState;
};

} // namespace voxplan
