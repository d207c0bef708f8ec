#pragma once

#include "views/plan/PlanEditor.h"

#include <QToolBar>

#include <deque>

class QActionGroup;
class QComboBox;
class QSpinBox;

namespace voxplan {

/// Contains the map, a tool bar at its side and the active tool's options above it. Both bars are visible
/// only in edit mode.
class PlanToolBars : public QWidget {
    Q_OBJECT

public:
    explicit PlanToolBars(PlanEditor& editor);

Q_SIGNALS:
    void editingRequested();

private:
    void addTools();
    QAction* addTool(const char* id, const QString& title, const QKeySequence& shortcut, const QString& hint,
                     const std::optional<PlanEdit>& prototype);
    void addOptions();
    QSpinBox* addSpinBox(const char* id, const QString& prefix, int PlanEdit::* member);
    void updateOptions();
    void populateVariants();
    void applyVariant();

    PlanEditor& m_editor;
    QToolBar* m_toolBar;
    QToolBar* m_optionsBar;
    QActionGroup* m_toolGroup;
    /// The edit that each drawing tool instantiates. Each prototype stores that tool's options.
    std::deque<PlanEdit> m_prototypes;
    PlanEdit* m_prototype = nullptr;
    QComboBox* m_variantComboBox;
    /// For each entry of `m_variantComboBox`, the function that applies it to the prototype.
    std::vector<std::function<void(PlanEdit&)>> m_variantSetters;
    QSpinBox* m_radiusSpinBox = nullptr;
    QSpinBox* m_heightSpinBox = nullptr;
    QLabel* m_hintLabel;
};

} // namespace voxplan
