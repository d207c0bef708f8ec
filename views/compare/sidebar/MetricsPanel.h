#pragma once

#include "views/compare/ReviewController.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QTableWidget;

namespace voxplan {

/// Table of the metrics of several worlds. The highest and lowest value of each metric are marked.
class MetricsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MetricsPanel(const ReviewController& reviewController);

    void setCandidates(const std::vector<Candidate>& candidates);
    bool areVoxelMetricsEnabled() const;
    bool isUpToDate() const { return !m_measureJob.isRunning(); }

private:
    void startMeasurement();
    void populateTable(const Comparison& comparison);

    const ReviewController& m_reviewController;
    std::vector<Candidate> m_candidates;
    std::vector<Criterion> m_criteria;
    QTableWidget* m_table;
    QCheckBox* m_voxelCheckBox;
    QLabel* m_statusLabel;
    Job m_measureJob;
};

} // namespace voxplan
