#pragma once

#include "views/plan/PlanEditor.h"

#include <QTimer>
#include <QWidget>

class QListWidget;
class QPushButton;

namespace voxplan {

/// Lists all plan edits and strokes, so that the user can locate them on the map or revert them.
class EditList : public QWidget {
    Q_OBJECT

public:
    explicit EditList(PlanEditor& editor);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void updateRows();
    void syncSelectionFromDocument();
    void syncSelectionToDocument();
    ElementIds selectedIds() const;

    PlanEditor& m_editor;
    Document& m_document;
    QListWidget* m_list;
    QPushButton* m_revertButton;
    /// The element of each row in `m_list`.
    std::vector<Element> m_elements;
    QTimer m_debounceTimer;
};

} // namespace voxplan
