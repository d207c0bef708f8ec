#include "views/compare/gallery/GalleryView.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <ranges>

namespace voxplan {

namespace {

constexpr int cardGap = 8;

} // namespace

class GalleryView::SortFilterModel : public QSortFilterProxyModel {
public:
    SortFilterModel(GalleryModel& gallery, QObject* parent)
        : QSortFilterProxyModel(parent), m_gallery(gallery) {
        setSourceModel(&gallery);
        sort(0);
    }

    void setSortAndFilter(SortOrder order, FilterMode filterMode) {
        m_order = order;
        m_filterMode = filterMode;
        invalidate();
    }

    int toSourceRow(int row) const { return mapToSource(index(row, 0)).row(); }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        const ReviewStatus status = m_gallery.getSeedReview(row).status;
        return m_filterMode == FilterMode::Starred
                   ? status == ReviewStatus::Starred
                   : m_filterMode == FilterMode::All || status != ReviewStatus::Rejected;
    }

    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override {
        return getSortKey(left.row()) < getSortKey(right.row());
    }

private:
    std::pair<double, int> getSortKey(int row) const {
        const double value = m_order == SortOrder::Unsorted ? 0 : m_gallery.getDisplayedValue(row);
        return {std::isnan(value) ? HUGE_VAL : m_order == SortOrder::Descending ? -value : value, row};
    }

    const GalleryModel& m_gallery;
    SortOrder m_order = SortOrder::Unsorted;
    FilterMode m_filterMode = FilterMode::All;
};

class GalleryView::CardDelegate : public QStyledItemDelegate {
public:
    explicit CardDelegate(GalleryView& view) : QStyledItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_view.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QRect cardRect = option.rect.adjusted(cardGap / 2, cardGap / 2, -cardGap / 2, -cardGap / 2);
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_HasFocus)) {
            const int borderWidth = option.state.testFlag(QStyle::State_Selected) ? 3 : 1;
            painter->fillRect(cardRect.adjusted(-borderWidth, -borderWidth, borderWidth, borderWidth),
                              option.palette.color(QPalette::Active, QPalette::Highlight));
        }
        m_view.m_gallery.createCard(m_view.m_proxyModel->toSourceRow(index.row())).paint(*painter, cardRect);
    }

private:
    const GalleryView& m_view;
};

GalleryView::GalleryView(GalleryModel& gallery)
    : m_gallery(gallery), m_proxyModel(new SortFilterModel(gallery, this)) {
    setObjectName("gallery");
    setAccessibleName(tr("Seeds"));
    setModel(m_proxyModel);
    setItemDelegate(new CardDelegate(*this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&gallery, &GalleryModel::cardsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&gallery, &GalleryModel::ratingsChanged, this, [this] {
        // If a status change filters out the selection, select the next card, so that keyboard review can
        // continue.
        const int row = selectionModel()->hasSelection() ? currentIndex().row() : -1;
        m_proxyModel->invalidate();
        if (row >= 0 && selectionModel()->selectedIndexes().isEmpty()) {
            selectionModel()->setCurrentIndex(model()->index(std::min(row, model()->rowCount() - 1), 0),
                                              QItemSelectionModel::ClearAndSelect);
        }
    });
    // Render the thumbnails of new cards before the search continues.
    connect(&gallery, &GalleryModel::progressChanged, this, &GalleryView::reportVisibleSeeds);
}

void GalleryView::setSortAndFilter(SortOrder order, FilterMode filterMode) {
    m_proxyModel->setSortAndFilter(order, filterMode);
    scrollToTop();
}

std::string GalleryView::seedAt(int row) const {
    return m_gallery.seedAt(m_proxyModel->toSourceRow(row));
}

std::vector<std::string> GalleryView::filteredSeeds() const {
    return std::views::iota(0, model()->rowCount()) |
           std::views::transform([this](int row) { return seedAt(row); }) | std::ranges::to<std::vector>();
}

std::vector<std::string> GalleryView::selectedSeeds() const {
    QModelIndexList selectedModelIndexes = selectionModel()->selection().indexes();
    std::ranges::sort(selectedModelIndexes, {}, &QModelIndex::row);
    std::vector<std::string> seeds;
    for (const QModelIndex& index : std::as_const(selectedModelIndexes)) {
        seeds.push_back(seedAt(index.row()));
    }
    return seeds;
}

void GalleryView::reportVisibleSeeds() {
    std::vector<std::string> seeds;
    if (isVisible() && !gridSize().isEmpty()) {
        const int columnCount = std::max(1, viewport()->width() / gridSize().width());
        const int scrollY = verticalScrollBar()->value();
        const int endRow = std::min(
            ceilDiv(scrollY + viewport()->height(), gridSize().height()) * columnCount, model()->rowCount());
        for (int row = scrollY / gridSize().height() * columnCount; row < endRow; ++row) {
            seeds.push_back(seedAt(row));
        }
    }
    m_gallery.setVisibleSeeds(std::move(seeds));
}

void GalleryView::resizeEvent(QResizeEvent* event) {
    // QListView wraps slightly before the viewport edge.
    const int availableWidth = viewport()->width() - 2;
    const int cardWidth =
        availableWidth / std::max(1, ceilDiv(availableWidth, GalleryModel::thumbnailSize + cardGap));
    setGridSize({cardWidth, cardWidth + SeedCard::computeCaptionHeight(fontMetrics())});
    QListView::resizeEvent(event);
}

void GalleryView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    reportVisibleSeeds();
}

} // namespace voxplan
