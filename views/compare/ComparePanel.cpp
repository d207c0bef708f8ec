#include "views/compare/ComparePanel.h"

#include "views/compare/Controls.h"
#include "views/compare/sidebar/CriteriaPanel.h"
#include "views/compare/sidebar/DifferenceList.h"
#include "views/compare/sidebar/NoteEditor.h"

#include <QShowEvent>
#include <QTabWidget>

namespace voxplan {

ComparePanel::ComparePanel(Document& document, const Viewport& referenceViewport)
    : m_reviewController(document),
      m_pages(new QTabWidget),
      m_galleryPage(new GalleryPage(m_reviewController)),
      m_sideBySideView(new SideBySideView(m_reviewController, referenceViewport)),
      m_reportBar(new ReportBar(m_reviewController,
                                [this] {
                                    return ReportOptions{
                                        .voxelMetrics = m_metricsPanel->areVoxelMetricsEnabled(),
                                        .thumbnailKind = m_galleryPage->gallery().thumbnailKind()};
                                })),
      m_metricsPanel(new MetricsPanel(m_reviewController)),
      m_differenceList(new DifferenceList),
      m_noteEditor(new NoteEditor(m_reviewController)) {
    m_pages->setObjectName("comparePages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(m_galleryPage, tr("Gallery"));
    m_pages->addTab(m_sideBySideView, tr("Side by Side"));
    m_pages->setCornerWidget(m_reportBar);
    m_pages->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 50);
    addWidget(m_pages);
    addWidget(createSidebar());
    setChildrenCollapsible(false);
    setStretchFactor(0, 1);
    setSizes({1, fontMetrics().horizontalAdvance('0') * 52});
    setFocusProxy(m_galleryPage);
    addReportActions();

    connect(m_galleryPage, &GalleryPage::comparisonRequested, this,
            [this](const std::vector<std::string>& seeds) {
                m_sideBySideView->compareSeeds(seeds);
                m_pages->setCurrentWidget(m_sideBySideView);
            });
    connect(m_pages, &QTabWidget::currentChanged, this, &ComparePanel::updateSidebar);
    connect(m_galleryPage, &GalleryPage::selectionChanged, this, &ComparePanel::updateSidebar);
    connect(m_sideBySideView, &SideBySideView::seedActivated, m_noteEditor, &NoteEditor::selectSeed);
    connect(m_sideBySideView, &SideBySideView::comparisonChanged, this, &ComparePanel::updateSidebar);
    connect(&m_reviewController, &ReviewController::reviewChanged, this, &ComparePanel::updateSidebar);
}

ComparePanel::~ComparePanel() {
    // Delete the child widgets first, because they reference `m_reviewController` and each other.
    m_pages->disconnect(this);
    m_sideBySideView->disconnect();
    m_galleryPage->disconnect(this);
    qDeleteAll(QList<QWidget*>{widget(0), widget(1)});
}

QWidget* ComparePanel::createSidebar() {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("compareSidebar");
    tabs->setDocumentMode(true);
    tabs->addTab(m_metricsPanel, tr("Metrics"));
    tabs->addTab(new CriteriaPanel(m_reviewController), tr("Criteria"));
    tabs->addTab(m_differenceList, tr("Settings That Differ"));
    auto* sidebarWidget = new QWidget;
    QVBoxLayout* columnLayout = createColumnLayout(sidebarWidget);
    columnLayout->addWidget(tabs, 1);
    columnLayout->addWidget(m_noteEditor);
    return sidebarWidget;
}

void ComparePanel::addReportActions() {
    m_reportBar->addReportAction("reportStarred", tr("On the &Starred Seeds (%1)…"), [this] {
        return createCandidates(m_reviewController.review().listSeedsWithStatus(ReviewStatus::Starred));
    });
    m_reportBar->addReportAction("reportLineup", tr("On the &Worlds Side by Side (%1)…"),
                                 [this] { return m_sideBySideView->candidates(); });
    m_reportBar->addReportAction("reportSelected", tr("On the Selected &Cards (%1)…"),
                                 [this] { return createCandidates(m_galleryPage->view().selectedSeeds()); });
    m_reportBar->addReportAction("reportGallery", tr("On the &Gallery, as Shown (%1)…"),
                                 [this] { return createCandidates(m_galleryPage->view().filteredSeeds()); });
}

std::vector<Candidate> ComparePanel::createCandidates(const std::vector<std::string>& seeds) const {
    std::vector<Candidate> candidates;
    if (m_reviewController.baseSettings()) {
        std::ranges::transform(seeds, std::back_inserter(candidates), [this](const std::string& seed) {
            return m_reviewController.createCandidate(seed);
        });
    }
    return candidates;
}

void ComparePanel::updateSidebar() {
    std::vector<Candidate> activeCandidates = m_sideBySideView->candidates();
    std::vector<Candidate> comparedPair;
    if (m_pages->currentWidget() == m_galleryPage) {
        std::vector<std::string> seeds = m_galleryPage->view().selectedSeeds();
        seeds.resize(std::min(seeds.size(), SideBySideView::maxWorldCount));
        comparedPair = activeCandidates = createCandidates(seeds);
    } else if (activeCandidates.size() > 1) {
        comparedPair = {m_sideBySideView->comparedPanes()[0]->candidate(),
                        m_sideBySideView->comparedPanes()[1]->candidate()};
    }
    QStringList documentSeeds;
    for (const Candidate& candidate : activeCandidates) {
        if (candidate.documentName.empty()) {
            documentSeeds << candidate.title();
        }
    }
    const bool showsDocumentSeed = activeCandidates.empty() && m_pages->currentWidget() == m_galleryPage;
    m_metricsPanel->setCandidates(showsDocumentSeed
                                      ? createCandidates({m_reviewController.document().settings().seed})
                                      : activeCandidates);
    m_differenceList->setCandidates(comparedPair);
    m_noteEditor->setSeeds(documentSeeds);
}

void ComparePanel::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        m_reviewController.setActive(true);
    }
}

void ComparePanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        m_reviewController.setActive(false);
    }
}

} // namespace voxplan
