#pragma once

#include "core/io/reports/Report.h"
#include "views/compare/ReviewController.h"

#include <QTimer>
#include <QWidget>

class QMenu;

namespace voxplan {

/// Writes reports in a background job, and displays its progress.
class ReportBar : public QWidget {
    Q_OBJECT

public:
    /// `options` returns the report options that other widgets of the workspace control.
    ReportBar(ReviewController& reviewController, std::function<ReportOptions()> options);

    /// Adds an action to the report menu. `%1` in `text` is replaced with the candidate count.
    void addReportAction(const char* id, const QString& text,
                         const std::function<std::vector<Candidate>()>& getCandidates);
    const Job& job() const { return m_writeJob; }

Q_SIGNALS:
    void reportWritten(const QString& path);

private:
    void exportReport(const std::vector<Candidate>& candidates);

    ReviewController& m_reviewController;
    std::function<ReportOptions()> m_getOptions;
    QMenu* m_menu;
    QTimer m_progressTimer;
    Job m_writeJob{Job::Priority::Background};
};

} // namespace voxplan
