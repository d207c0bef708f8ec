#pragma once

#include "views/compare/ReviewController.h"

#include <QWidget>

class QVBoxLayout;
class QToolButton;

namespace voxplan {

/// Editor for the metric ranges and weights that determine a seed's score.
class CriteriaPanel : public QWidget {
    Q_OBJECT

public:
    explicit CriteriaPanel(ReviewController& reviewController);

private:
    class CriterionRow;

    void updateRows();
    void addCriterion();

    ReviewController& m_reviewController;
    std::vector<CriterionRow*> m_rows;
    QVBoxLayout* m_rowsLayout;
    QToolButton* m_addButton;
};

} // namespace voxplan
