#pragma once

#include "core/document/ClimateCoverageModel.h"

#include <QIcon>
#include <QWidget>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace voxplan {

/// A live list of the problems in the graph, the zones and the plan. It is hidden while there are none.
class ProblemList : public QWidget {
    Q_OBJECT

public:
    ProblemList(Document& document, const ClimateCoverageModel& coverageModel);

    const std::vector<Problem>& problems() const { return m_problems; }

Q_SIGNALS:
    void problemActivated(const voxplan::Problem& problem);

protected:
    /// A click anywhere on a row emits `problemActivated`.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Row {
        QWidget* container;
        QLabel* iconLabel;
        QLabel* messageLabel;
        QPushButton* fixButton;
    };

    void checkPlan(InvalidationStage invalidatedStage);
    void refresh();
    void addRow();
    void applyFix(size_t index);

    Document& m_document;
    const ClimateCoverageModel& m_coverageModel;
    QIcon m_errorIcon;
    QIcon m_warningIcon;
    std::vector<Problem> m_planProblems;
    std::vector<Problem> m_problems;
    QLabel* m_titleLabel;
    QVBoxLayout* m_rowsLayout;
    std::vector<Row> m_rows;
    Job m_checkJob{Job::Priority::Background};
};

} // namespace voxplan
