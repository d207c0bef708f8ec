#pragma once

#include "core/io/reports/Comparison.h"

#include <QTreeWidget>

namespace voxplan {

/// Lists the settings that differ between two worlds.
class DifferenceList : public QTreeWidget {
    Q_OBJECT

public:
    DifferenceList();

    /// If `candidates` does not have exactly two elements, the list displays a prompt to select two.
    void setCandidates(const std::vector<Candidate>& candidates);

private:
    std::optional<std::vector<Candidate>> m_candidates;
};

} // namespace voxplan
