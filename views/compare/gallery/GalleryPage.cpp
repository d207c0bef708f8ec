#include "views/compare/gallery/GalleryPage.h"

#include "core/generator/base/Error.h"
#include "views/compare/Controls.h"
#include "views/compare/sidebyside/SideBySideView.h"

#include <QAction>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace voxplan {

GalleryPage::GalleryPage(ReviewController& reviewController)
    : m_reviewController(reviewController),
      m_gallery(reviewController),
      m_view(new GalleryView(m_gallery)),
      m_seedsEdit(new QLineEdit("1..200")),
      m_conditionsEdit(new QLineEdit),
      m_searchButton(new QPushButton),
      m_progressBar(new QProgressBar),
      m_countLabel(createPlainTextLabel("searchTally")),
      m_errorLabel(createPlainTextLabel("searchFailure")),
      m_metricComboBox(createComboBox("sortMetric", tr("The metric that the cards show, and are sorted by"))),
      m_orderComboBox(createComboBox("sortOrder", tr("The order of the cards"),
                                     {tr("As listed"), tr("Highest first"), tr("Lowest first")})),
      m_filterComboBox(createComboBox("sifting", tr("Which seeds are shown"),
                                      {tr("All"), tr("Not rejected"), tr("Starred")})),
      m_allStarredButton(new QPushButton) {
    m_errorLabel->setWordWrap(true);
    m_errorLabel->setStyleSheet("padding: 2px 6px; color: " + adjustColorForTheme(QColor(0xff8a7d)).name());
    m_errorLabel->hide();
    QVBoxLayout* columnLayout = createColumnLayout(this);
    columnLayout->addLayout(createSearchRow());
    columnLayout->addWidget(m_errorLabel);
    columnLayout->addLayout(createSortRow());
    columnLayout->addWidget(m_view, 1);
    columnLayout->addLayout(createActionRow());
    setFocusProxy(m_view);

    connect(&m_gallery, &GalleryModel::progressChanged, this, &GalleryPage::updateProgress);
    connect(&m_gallery, &GalleryModel::modelReset, m_errorLabel, &QLabel::hide);
    connect(&m_gallery, &GalleryModel::ratingsChanged, this, &GalleryPage::updateAllStarredButton);
    connect(&m_gallery, &GalleryModel::failed, this, &GalleryPage::showError);
    connect(&m_gallery, &GalleryModel::metricTableChanged, this, &GalleryPage::populateMetrics);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &GalleryPage::selectionChanged);
    connect(m_view->model(), &QAbstractItemModel::modelReset, this, &GalleryPage::selectionChanged,
            Qt::QueuedConnection);
    connect(m_view->model(), &QAbstractItemModel::layoutChanged, this, &GalleryPage::selectionChanged,
            Qt::QueuedConnection);
    startSearch();
    updateProgress();
    Q_EMIT selectionChanged();
}

GalleryPage::~GalleryPage() {
    // Delete the view first, because it references `m_gallery`.
    m_view->selectionModel()->disconnect(this);
    delete m_view;
}

QLayout* GalleryPage::createSearchRow() {
    const auto createFieldLabel = [](const QString& text, QLineEdit* field, const char* id,
                                     const QString& toolTipText) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        field->setObjectName(id);
        field->setToolTip(toolTipText);
        // QLineEdit would silently truncate a long list. The parsers enforce their own limits.
        field->setMaxLength(std::numeric_limits<int>::max());
        return label;
    };
    m_conditionsEdit->setPlaceholderText(tr("gates >= 4 and water = 2%..10%"));
    m_conditionsEdit->setClearButtonEnabled(true);
    m_searchButton->setObjectName("search");
    m_progressBar->setFixedSize(110, 8);
    m_progressBar->setTextVisible(false);
    connect(m_searchButton, &QPushButton::clicked, this,
            [this] { m_gallery.isSearching() ? m_gallery.stopSearch() : startSearch(); });
    for (QLineEdit* field : {m_seedsEdit, m_conditionsEdit}) {
        connect(field, &QLineEdit::returnPressed, this, &GalleryPage::startSearch);
    }
    return createRowLayout({{createFieldLabel(tr("Seeds"), m_seedsEdit, "searchSeeds",
                                              tr("Ranges such as 1..5000, or a pasted list")),
                             0},
                            {m_seedsEdit, 1},
                            {createFieldLabel(tr("Where"), m_conditionsEdit, "searchConditions",
                                              tr("Conditions on the metrics, joined with “and”")),
                             0},
                            {m_conditionsEdit, 3},
                            {m_searchButton, 0}});
}

QLayout* GalleryPage::createSortRow() {
    QComboBox* thumbnailComboBox = createComboBox("portrait", tr("What the cards show"),
                                                  {tr("Plans"), tr("Biomes"), tr("Oblique renders")});
    const auto applyThumbnailKind = [this](int kind) {
        m_gallery.setThumbnailKind(static_cast<ThumbnailKind>(kind), devicePixelRatio());
    };
    connect(thumbnailComboBox, &QComboBox::currentIndexChanged, this, applyThumbnailKind);
    applyThumbnailKind(0);
    m_metricComboBox->setMinimumContentsLength(13);
    m_metricComboBox->setMaxVisibleItems(30);
    connect(m_metricComboBox, &QComboBox::activated, this, [this] {
        m_orderComboBox->setCurrentIndex(
            std::max(m_orderComboBox->currentIndex(), static_cast<int>(GalleryView::SortOrder::Descending)));
        applySortAndFilter();
    });
    for (QComboBox* comboBox : {m_orderComboBox, m_filterComboBox}) {
        connect(comboBox, &QComboBox::activated, this, &GalleryPage::applySortAndFilter);
    }
    m_allStarredButton->setObjectName("allStarred");
    m_allStarredButton->setToolTip(
        tr("Some starred seeds are not in this search. Search for those instead."));
    connect(m_allStarredButton, &QPushButton::clicked, this, [this] {
        QStringList seeds;
        for (const std::string& seed :
             m_reviewController.review().listSeedsWithStatus(ReviewStatus::Starred)) {
            seeds << QString::fromStdString(formatSeedForList(seed));
        }
        m_seedsEdit->setText(seeds.join(", "));
        m_conditionsEdit->clear();
        startSearch();
    });
    m_countLabel->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return createRowLayout({{thumbnailComboBox, 0},
                            {m_metricComboBox, 0},
                            {m_orderComboBox, 0},
                            {m_filterComboBox, 0},
                            {m_allStarredButton, 0},
                            {m_countLabel, 1},
                            {m_progressBar, 0}});
}

QLayout* GalleryPage::createActionRow() {
    constexpr size_t unlimited = std::numeric_limits<size_t>::max();
    using SeedTexts = std::vector<std::string>;
    QHBoxLayout* rowLayout = createRowLayout({});
    const auto addSeedAction = [&](const char* id, const char* iconName, const QString& text,
                                   const QList<QKeySequence>& shortcuts, size_t maxSelectionCount,
                                   auto handler) {
        auto* action = new QAction(loadIcon(iconName), text, this);
        action->setShortcuts(shortcuts);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(
            QString("%1 (%2)").arg(text, shortcuts.front().toString(QKeySequence::NativeText)));
        m_view->addAction(action);
        QToolButton* button = createFlatButton(id, iconName, text, {});
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        rowLayout->addWidget(button);
        connect(action, &QAction::triggered, this, [=, this] { handler(m_view->selectedSeeds()); });
        connect(this, &GalleryPage::selectionChanged, action, [=, this] {
            const size_t selectionCount = m_view->selectedSeeds().size();
            action->setEnabled(selectionCount >= 1 && selectionCount <= maxSelectionCount);
        });
        return action;
    };
    addSeedAction(
        "starSeeds", "star", tr("Star"), {QKeySequence("S")}, unlimited,
        [this](const SeedTexts& seeds) { m_reviewController.toggleStatus(seeds, ReviewStatus::Starred); });
    addSeedAction(
        "rejectSeeds", "reject", tr("Reject"), {QKeySequence("X"), QKeySequence::Delete}, unlimited,
        [this](const SeedTexts& seeds) { m_reviewController.toggleStatus(seeds, ReviewStatus::Rejected); });
    QAction* compareAction = addSeedAction(
        "compareSeeds", "compare", tr("Side by Side"), {Qt::Key_Return, Qt::Key_Enter},
        SideBySideView::maxWorldCount, [this](const SeedTexts& seeds) { Q_EMIT comparisonRequested(seeds); });
    addSeedAction("adoptSeed", "adopt", tr("Adopt"), {QKeySequence("A")}, 1,
                  [this](const SeedTexts& seeds) { m_reviewController.applySeed(seeds.front()); });
    connect(m_view, &QListView::doubleClicked, compareAction, &QAction::trigger);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    QLabel* hintLabel = createPlainTextLabel("galleryHint");
    hintLabel->setText(tr("S stars, X rejects. Ctrl+click up to four, then Enter."));
    hintLabel->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hintLabel->setForegroundRole(QPalette::PlaceholderText);
    rowLayout->addWidget(hintLabel, 1);
    return rowLayout;
}

void GalleryPage::startSearch() {
    try {
        m_gallery.startSearch(m_seedsEdit->text(), m_conditionsEdit->text());
    } catch (const Error& error) {
        showError(QString::fromUtf8(error.what()));
    }
}

void GalleryPage::showError(const QString& errorMessage) {
    m_errorLabel->setText(tr("Cannot search: %1").arg(errorMessage));
    m_errorLabel->show();
}

void GalleryPage::updateProgress() {
    const uint64_t examinedCount = m_gallery.examinedCount();
    const uint64_t totalSeedCount = m_gallery.totalSeedCount();
    m_searchButton->setText(m_gallery.isSearching() ? tr("Stop") : tr("Search"));
    m_progressBar->setVisible(m_gallery.isSearching());
    m_progressBar->setValue(static_cast<int>(examinedCount * 100 / std::max<uint64_t>(totalSeedCount, 1)));
    const QString countFormat = examinedCount == totalSeedCount ? tr("%L1 found in %L2 seeds")
                                : std::cmp_equal(m_gallery.rowCount(), GalleryModel::maxSeedCount)
                                    ? tr("The gallery is full: %L1 found in %L2 of %L3 seeds")
                                    : tr("%L1 found in %L2 of %L3 seeds");
    const QString countText = countFormat.arg(m_gallery.rowCount()).arg(examinedCount);
    m_countLabel->setText(examinedCount == totalSeedCount ? countText : countText.arg(totalSeedCount));
    updateAllStarredButton();
}

void GalleryPage::populateMetrics() {
    const MetricTable& table = *m_gallery.metricTable();
    const bool isScoreNew = !table.criteria().empty() && m_metricComboBox->findData("score") < 0;
    const QString defaultMetric =
        m_reviewController.baseSettings()->getDistricts().empty() ? "relief" : "buildings";
    const QVariant preferredMetric = isScoreNew ? "score" : m_metricComboBox->currentData();
    m_metricComboBox->clear();
    for (const size_t index : table.listMetrics(true)) {
        const Metric& metric = table[index];
        const QString title = QString::fromStdString(metric.label());
        m_metricComboBox->addItem(metric.cost == Metric::Cost::Voxels ? tr("%1 (slow)").arg(title) : title,
                                  QString::fromStdString(metric.name));
        m_metricComboBox->setItemData(m_metricComboBox->count() - 1,
                                      toRichText(QString::fromStdString(metric.definition)), Qt::ToolTipRole);
    }
    m_metricComboBox->setCurrentIndex(m_metricComboBox->findData(
        m_metricComboBox->findData(preferredMetric) < 0 ? defaultMetric : preferredMetric));
    if (isScoreNew) {
        m_orderComboBox->setCurrentIndex(static_cast<int>(GalleryView::SortOrder::Descending));
    }
    applySortAndFilter();
}

void GalleryPage::applySortAndFilter() {
    m_gallery.setDisplayedMetric(m_metricComboBox->currentData().toString().toStdString());
    m_view->setSortAndFilter(static_cast<GalleryView::SortOrder>(m_orderComboBox->currentIndex()),
                             static_cast<GalleryView::FilterMode>(m_filterComboBox->currentIndex()));
    updateAllStarredButton();
}

void GalleryPage::updateAllStarredButton() {
    const auto starredCount = std::ranges::count(m_reviewController.review().seedReviews,
                                                 ReviewStatus::Starred, &SeedReview::status);
    m_allStarredButton->setText(tr("Show All %L1").arg(starredCount));
    m_allStarredButton->setVisible(m_filterComboBox->currentIndex() ==
                                       static_cast<int>(GalleryView::FilterMode::Starred) &&
                                   m_view->model()->rowCount() < starredCount);
}

} // namespace voxplan
