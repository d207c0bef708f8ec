#pragma once

#include "views/plan/PlanEditor.h"

#include <QAction>

namespace voxplan {

/// Actions on the selected plan elements, available as shortcuts and in the map's context menu.
class PlanCommands : public QObject {
    Q_OBJECT

public:
    explicit PlanCommands(PlanEditor& editor);

    /// Returns the actions that have a button next to the selection's properties.
    QList<QAction*> getButtonActions() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Command {
        const char* id;
        QString text;
        QKeySequence shortcut;
        /// The action is enabled if this returns true for any selected element. If null, the action is always
        /// enabled.
        std::function<bool(const Element&)> isApplicable;
        std::function<void()> execute;
    };

    std::vector<Command> createClipboardCommands();
    std::vector<Command> createElementCommands();
    void addCommand(const Command& command);
    void editSelection(const QString& description,
                       const std::function<void(PlanEditTransaction&, const ElementIds&)>& applyEdit,
                       Document::UndoMergeId mergeId = 0);
    PlanEdits getCopyableEdits() const;
    void pasteEdits(const PlanEdits& edits, Vec2i center);
    void showContextMenu(const PointerState& pointer, QPoint globalPosition);

    PlanEditor& m_editor;
    Document& m_document;
    /// Map position of the context menu. Unset while the menu is closed.
    std::optional<Vec2i> m_menuPosition;
    /// Selection and undo merge id of the last nudge. Arrow key presses merge into one undo step until the
    /// selection changes.
    std::pair<ElementIds, Document::UndoMergeId> m_nudgeMergeState;
};

} // namespace voxplan
