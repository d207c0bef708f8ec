#include "views/compare/sidebyside/SideBySideView.h"

#include "core/analysis/review/SeedList.h"
#include "core/generator/base/Error.h"
#include "core/generator/settings/DocumentText.h"
#include "core/generator/settings/Seeds.h"
#include "views/compare/Controls.h"
#include "views/compare/sidebyside/DifferenceView.h"
#include "views/compare/sidebyside/SwipeMap.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QShowEvent>

#include <ranges>

namespace voxplan {

SideBySideView::SideBySideView(ReviewController& reviewController, const Viewport& referenceViewport)
    : m_reviewController(reviewController),
      m_referenceViewport(referenceViewport),
      m_gridLayout(new QGridLayout),
      m_layoutComboBox(createComboBox("arrangement", tr("How the worlds are laid out"),
                                      {tr("Side by side"), tr("Swipe"), tr("Difference")})),
      m_displayComboBox(createComboBox("lineupLook", tr("What is shown of each"),
                                       {tr("Plan"), tr("Biomes"), tr("Height"), tr("3D")})),
      m_pairComboBoxes{
          createComboBox("firstOfPair",
                         tr("The first of the two that are swiped, or whose differences are shown")),
          createComboBox("secondOfPair", tr("The second of the two"))},
      m_seedEdit(new QLineEdit),
      m_addDocumentButton(
          createFlatButton("addDocument", "add", tr("Document…"), tr("Compare with another document"))) {
    if (referenceViewport.sceneWindow() == nullptr) {
        m_displayComboBox->removeItem(static_cast<int>(DisplayMode::Voxels));
    }
    m_gridLayout->setSpacing(3);
    QVBoxLayout* columnLayout = createColumnLayout(this);
    columnLayout->addLayout(createControlRow());
    columnLayout->addLayout(m_gridLayout, 1);
    connect(&reviewController, &ReviewController::baseSettingsChanged, this,
            &SideBySideView::onBaseSettingsChanged);
    connect(&reviewController.document(), &Document::replaced, this, [this] { setCandidates({}); });
}

SideBySideView::~SideBySideView() {
    // Delete the views first, because they reference the links and the panes' documents.
    m_cameraLink.disconnect();
    delete m_pairView;
    qDeleteAll(m_panes);
}

QLayout* SideBySideView::createControlRow() {
    m_seedEdit->setObjectName("addSeed");
    m_seedEdit->setMaxLength(std::numeric_limits<int>::max());
    m_seedEdit->setAccessibleName(tr("Add a seed"));
    connect(m_seedEdit, &QLineEdit::returnPressed, this, &SideBySideView::addEnteredSeeds);
    connect(m_addDocumentButton, &QToolButton::clicked, this, &SideBySideView::addDocument);
    // Only maps can be overlaid, so the most recent selection resets the conflicting combo box.
    connect(m_layoutComboBox, &QComboBox::activated, this, [this](int selectedIndex) {
        if (selectedIndex != static_cast<int>(LayoutMode::SideBySide) &&
            m_displayComboBox->currentIndex() == static_cast<int>(DisplayMode::Voxels)) {
            m_displayComboBox->setCurrentIndex(static_cast<int>(DisplayMode::Plan));
        }
        updateViews();
    });
    connect(m_displayComboBox, &QComboBox::activated, this, [this](int selectedIndex) {
        if (selectedIndex == static_cast<int>(DisplayMode::Voxels)) {
            m_layoutComboBox->setCurrentIndex(static_cast<int>(LayoutMode::SideBySide));
        }
        updateViews();
    });
    for (QComboBox* comboBox : m_pairComboBoxes) {
        connect(comboBox, &QComboBox::activated, this, [this] {
            updateViews();
            Q_EMIT comparisonChanged();
        });
    }
    return createRowLayout({{m_layoutComboBox, 0},
                            {m_displayComboBox, 0},
                            {new QLabel(tr("Pair")), 0},
                            {m_pairComboBoxes[0], 0},
                            {m_pairComboBoxes[1], 0},
                            {new QWidget, 1},
                            {m_seedEdit, 1},
                            {m_addDocumentButton, 0}});
}

std::vector<Candidate> SideBySideView::candidates() const {
    return m_panes | std::views::transform(&Pane::candidate) | std::ranges::to<std::vector>();
}

std::array<Pane*, 2> SideBySideView::comparedPanes() const {
    return {m_panes[static_cast<size_t>(m_pairComboBoxes[0]->currentIndex())],
            m_panes[static_cast<size_t>(m_pairComboBoxes[1]->currentIndex())]};
}

void SideBySideView::compareSeeds(std::vector<std::string> seeds) {
    if (seeds.size() == 1 &&
        !m_reviewController.isDocumentWorld(m_reviewController.createCandidate(seeds.front()))) {
        seeds.insert(seeds.begin(), m_reviewController.document().settings().seed);
    }
    setCandidates(seeds | std::views::take(maxWorldCount) |
                  std::views::transform(
                      [this](const std::string& seed) { return m_reviewController.createCandidate(seed); }) |
                  std::ranges::to<std::vector>());
}

void SideBySideView::onBaseSettingsChanged() {
    std::vector<Candidate> newCandidates = candidates();
    for (Candidate& candidate : newCandidates) {
        candidate.baseSettings =
            candidate.documentName.empty() ? m_reviewController.baseSettings() : candidate.baseSettings;
    }
    if (newCandidates.empty()) {
        // The initial candidates are the document's seed and the starred seeds.
        newCandidates.push_back(
            m_reviewController.createCandidate(m_reviewController.document().settings().seed));
        for (const std::string& seed :
             m_reviewController.review().listSeedsWithStatus(ReviewStatus::Starred)) {
            if (newCandidates.size() < maxWorldCount &&
                !m_reviewController.isDocumentWorld(m_reviewController.createCandidate(seed))) {
                newCandidates.push_back(m_reviewController.createCandidate(seed));
            }
        }
    }
    setCandidates(newCandidates);
}

void SideBySideView::addEnteredSeeds() {
    try {
        const SeedList seeds = SeedList::parse(m_seedEdit->text().toStdString());
        std::vector<Candidate> newCandidates = candidates();
        if (newCandidates.size() + seeds.size() > maxWorldCount) {
            throw Error("there is room for {} more, and the list has {}.",
                        maxWorldCount - newCandidates.size(), seeds.size());
        }
        for (uint64_t index = 0; index < seeds.size(); ++index) {
            newCandidates.push_back(m_reviewController.createCandidate(seeds[index]));
        }
        m_seedEdit->clear();
        setCandidates(newCandidates);
    } catch (const Error& error) {
        Q_EMIT m_reviewController.errorOccurred(QString::fromUtf8(error.what()));
    }
}

void SideBySideView::addDocument() {
    const QFileInfo fileInfo(QFileDialog::getOpenFileName(
        this, tr("Compare with a Document"), QFileInfo(m_reviewController.document().path()).path(),
        tr("Voxplan documents (*.voxplan *.json)")));
    try {
        if (!fileInfo.filePath().isEmpty()) {
            const auto otherSettings =
                std::make_shared<const Settings>(readDocument(fileInfo.filesystemFilePath()).settings);
            std::vector<Candidate> newCandidates = candidates();
            newCandidates.push_back(
                {otherSettings, otherSettings->seed, fileInfo.completeBaseName().toStdString()});
            setCandidates(newCandidates);
        }
    } catch (const Error& error) {
        Q_EMIT m_reviewController.errorOccurred(QString::fromUtf8(error.what()));
    }
}

void SideBySideView::addPane(const Candidate& candidate) {
    Pane* pane = m_panes.emplace_back(new Pane(m_reviewController, candidate));
    connect(pane, &Pane::activated, this, [this, pane] { Q_EMIT seedActivated(pane->candidate().title()); });
    // Queued, because the close button is still handling its click event.
    connect(
        pane, &Pane::closeRequested, this,
        [this, pane = QPointer(pane)] {
            delete std::exchange(m_pairView, nullptr);
            std::erase(m_panes, pane.data());
            delete pane;
            setCandidates(candidates());
        },
        Qt::QueuedConnection);
}

void SideBySideView::setCandidates(const std::vector<Candidate>& candidates) {
    delete std::exchange(m_pairView, nullptr);
    const bool preservesPair = std::cmp_equal(candidates.size(), m_pairComboBoxes[0]->count());
    while (m_panes.size() > candidates.size()) {
        delete m_panes.back();
        m_panes.pop_back();
    }
    Rect fitArea;
    QStringList titles;
    for (size_t index = 0; index < candidates.size(); ++index) {
        if (index == m_panes.size()) {
            addPane(candidates[index]);
        }
        m_panes[index]->setCandidate(candidates[index]);
        fitArea = fitArea.united(computeReviewArea(*candidates[index].baseSettings));
        titles << candidates[index].title();
    }
    for (int pairIndex = 0; QComboBox* comboBox : m_pairComboBoxes) {
        const int selectedIndex = preservesPair ? comboBox->currentIndex()
                                                : std::min(pairIndex++, static_cast<int>(titles.size()) - 1);
        comboBox->clear();
        comboBox->addItems(titles);
        comboBox->setCurrentIndex(selectedIndex);
        comboBox->setEnabled(titles.size() > 1);
    }
    const bool canAddWorld = m_panes.size() < maxWorldCount;
    m_seedEdit->setPlaceholderText(canAddWorld ? tr("Add a seed") : tr("Four is the most"));
    m_seedEdit->setEnabled(canAddWorld);
    m_addDocumentButton->setEnabled(canAddWorld);
    m_layoutComboBox->setEnabled(m_panes.size() > 1);
    m_layoutComboBox->setCurrentIndex(m_panes.size() > 1 ? m_layoutComboBox->currentIndex()
                                                         : static_cast<int>(LayoutMode::SideBySide));
    m_mapLink.setFitArea(fitArea);
    updateViews();
    Q_EMIT comparisonChanged();
}

Overlay SideBySideView::overlay() const {
    const auto displayMode = static_cast<DisplayMode>(m_displayComboBox->currentIndex());
    return displayMode == DisplayMode::Biomes   ? Overlay::Biome
           : displayMode == DisplayMode::Height ? Overlay::Height
                                                : Overlay::Relief;
}

/// Reuses the current view of `pane` if it has the required type.
QWidget* SideBySideView::getOrCreateView(Pane& pane) {
    if (m_displayComboBox->currentIndex() != static_cast<int>(DisplayMode::Voxels)) {
        auto* map = qobject_cast<LinkedMap*>(pane.view());
        map = map == nullptr ? new LinkedMap(pane.document(), m_mapLink) : map;
        map->setMapStyle({overlay()});
        return map;
    }
    if (qobject_cast<Viewport*>(pane.view()) != nullptr) {
        return pane.view();
    }
    auto* view = new Viewport(pane.document());
    view->setMinimumSize(80, 60);
    view->setViewDistance(m_referenceViewport.viewDistance());
    view->setAntialiased(m_referenceViewport.isAntialiased());
    connect(view, &Viewport::failed, &m_reviewController, &ReviewController::errorOccurred);
    m_cameraLink.addViewport(*view);
    return view;
}

/// Views exist only while they are visible, because each one uses memory and rendering time.
void SideBySideView::updateViews() {
    const auto layoutMode = static_cast<LayoutMode>(m_layoutComboBox->currentIndex());
    const bool showsPanes = m_isOpen && layoutMode == LayoutMode::SideBySide;
    delete std::exchange(m_pairView, nullptr);
    const int columnCount = m_panes.size() == maxWorldCount ? 2 : 3;
    for (int paneIndex = 0; Pane* pane : m_panes) {
        if (QWidget* view = showsPanes ? getOrCreateView(*pane) : nullptr; view != pane->view()) {
            pane->setView(view);
        }
        m_gridLayout->addWidget(pane, paneIndex / columnCount, paneIndex % columnCount);
        pane->setVisible(showsPanes);
        ++paneIndex;
    }
    if (m_isOpen && !showsPanes) {
        const auto [first, second] = comparedPanes();
        const std::array names{first->candidate().title(), second->candidate().title()};
        m_pairView =
            layoutMode == LayoutMode::Swipe
                ? static_cast<QWidget*>(
                      new SwipeMap(first->document(), second->document(), names, overlay(), m_mapLink))
                : new DifferenceView(first->document(), second->document(), names, overlay(), m_mapLink);
        m_gridLayout->addWidget(m_pairView, 0, 0, -1, -1);
    }
}

void SideBySideView::zoomToFit() {
    m_mapLink.setViewState({});
}

void SideBySideView::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        m_isOpen = true;
        m_panes.empty() && m_reviewController.baseSettings() ? onBaseSettingsChanged() : updateViews();
    }
}

void SideBySideView::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        m_isOpen = false;
        updateViews();
    }
}

} // namespace voxplan
