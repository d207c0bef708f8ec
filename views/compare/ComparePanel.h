#pragma once

#include "views/compare/ReportBar.h"
#include "views/compare/gallery/GalleryPage.h"
#include "views/compare/sidebar/MetricsPanel.h"
#include "views/compare/sidebyside/SideBySideView.h"

#include <QSplitter>

class QTabWidget;

namespace voxplan {

class DifferenceList;
class NoteEditor;

/// The Compare workspace: the gallery or the side-by-side view, and a sidebar with details of the selected
/// worlds.
class ComparePanel : public QSplitter {
    Q_OBJECT

public:
    /// The 3D views copy their quality settings from `referenceViewport`.
    ComparePanel(Document& document, const Viewport& referenceViewport);
    ~ComparePanel() override;

    ReviewController& reviewController() { return m_reviewController; }
    GalleryPage& galleryPage() const { return *m_galleryPage; }
    SideBySideView& sideBySideView() const { return *m_sideBySideView; }
    const MetricsPanel& metricsPanel() const { return *m_metricsPanel; }
    const ReportBar& reportBar() const { return *m_reportBar; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* createSidebar();
    void addReportActions();
    std::vector<Candidate> createCandidates(const std::vector<std::string>& seeds) const;
    void updateSidebar();

    ReviewController m_reviewController;
    QTabWidget* m_pages;
    GalleryPage* m_galleryPage;
    SideBySideView* m_sideBySideView;
    ReportBar* m_reportBar;
    MetricsPanel* m_metricsPanel;
    DifferenceList* m_differenceList;
    NoteEditor* m_noteEditor;
};

} // namespace voxplan
