#pragma once

#include "views/compare/gallery/GalleryView.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace voxplan {

/// Contains the gallery view, its search controls and the actions on its cards.
class GalleryPage : public QWidget {
    Q_OBJECT

public:
    explicit GalleryPage(ReviewController& reviewController);
    ~GalleryPage() override;

    const GalleryModel& gallery() const { return m_gallery; }
    GalleryView& view() const { return *m_view; }

Q_SIGNALS:
    void selectionChanged();
    void comparisonRequested(const std::vector<std::string>& seeds);

private:
    QLayout* createSearchRow();
    QLayout* createSortRow();
    QLayout* createActionRow();
    void startSearch();
    void updateProgress();
    void showError(const QString& errorMessage);
    void populateMetrics();
    void applySortAndFilter();
    void updateAllStarredButton();

    ReviewController& m_reviewController;
    GalleryModel m_gallery;
    GalleryView* m_view;
    QLineEdit* m_seedsEdit;
    QLineEdit* m_conditionsEdit;
    QPushButton* m_searchButton;
    QProgressBar* m_progressBar;
    QLabel* m_countLabel;
    QLabel* m_errorLabel;
    QComboBox* m_metricComboBox;
    QComboBox* m_orderComboBox;
    QComboBox* m_filterComboBox;
    QPushButton* m_allStarredButton;
};

} // namespace voxplan
