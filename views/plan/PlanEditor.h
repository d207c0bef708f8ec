#pragma once

#include "views/plan/EditMarkers.h"
#include "views/plan/PlanView.h"
#include "views/plan/tools/SelectTool.h"

#include <QTimer>

class QLabel;

namespace voxplan {

/// Routes the map's left-button events to the active tool. While the editor is inactive, a click only selects
/// and a drag pans.
class PlanEditor : public QObject {
    Q_OBJECT

public:
    PlanEditor(Document& document, PlanView& view);

    Document& document() const { return m_document; }
    PlanView& view() const { return m_view; }

    void setActive(bool isActive);
    bool isActive() const { return m_isActive; }

    void activateSelectTool();
    void activateMeasureTool();
    /// `prototype` is held by reference and must outlive the tool.
    void activateDrawingTool(const PlanEdit& prototype);

    void setSnapping(bool isEnabled) { m_isSnapEnabled = isEnabled; }
    /// Elements on `hiddenLayers` or `lockedLayers` cannot be picked.
    void setLayers(PlanLayers hiddenLayers, PlanLayers lockedLayers);
    bool canPick(const Element& element) const;

    const SelectTool& selectTool() const { return m_selectTool; }
    /// Unset while the pointer is outside the map.
    const std::optional<PointerState>& pointer() const { return m_pointer; }

    /// Calls `applyEdit`, and displays the message of any Error that it throws.
    void tryEdit(const std::function<void()>& applyEdit);

Q_SIGNALS:
    void activeChanged(bool isActive);
    /// Requests a switch back to the select tool.
    void toolResetRequested();
    void contextMenuRequested(const voxplan::PointerState& pointer, QPoint globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    PlanTool& tool() { return m_tool ? *m_tool : m_selectTool; }
    void activateTool(std::unique_ptr<PlanTool> tool);
    PointerState createPointerState(QPointF pixel, Qt::KeyboardModifiers modifiers) const;
    bool handleMouseEvent(const QMouseEvent& event);
    void onClicked(QPointF pixel, Qt::MouseButton button);
    void handleEscapeKey();
    void showMessage(const QString& text, bool isError);

    Document& m_document;
    PlanView& m_view;
    SelectTool m_selectTool;
    /// Null while the select tool is active.
    std::unique_ptr<PlanTool> m_tool;
    EditMarkers m_markers;
    PlanLayers m_lockedLayers;
    bool m_isActive = false;
    bool m_isSnapEnabled = true;
    std::optional<PointerState> m_pointer;
    std::optional<QPointF> m_pressPosition;
    bool m_hasDragged = false;
    QLabel* m_messageLabel;
    QTimer m_messageTimer;
};

} // namespace voxplan
