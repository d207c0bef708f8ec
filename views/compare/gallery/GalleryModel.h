#pragma once

#include "core/analysis/review/Search.h"
#include "core/io/reports/SeedCard.h"
#include "views/compare/ReviewController.h"

#include <QAbstractListModel>
#include <QCache>

namespace voxplan {

/// List model of the seeds that a search has matched so far, in seed list order. Thumbnails are rendered only
/// for visible seeds.
class GalleryModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr size_t maxSeedCount = 20'000;
    static constexpr int thumbnailSize = 200;

    explicit GalleryModel(const ReviewController& reviewController);

    /// Throws an Error if `seeds` or `conditions` cannot be parsed, and leaves the model unchanged in that
    /// case.
    void startSearch(const QString& seeds, const QString& conditions);
    void stopSearch();
    bool isSearching() const { return m_search != nullptr; }
    /// Returns true if the search has finished and all visible seeds have thumbnails.
    bool isIdle() const { return !m_job.isRunning(); }
    uint64_t examinedCount() const { return m_examinedCount; }
    uint64_t totalSeedCount() const { return m_totalSeedCount; }

    /// Null until the review controller has base settings.
    const MetricTable* metricTable() const { return m_metricTable ? &*m_metricTable : nullptr; }
    /// Sets the metric that each card displays. A metric that requires voxels restarts the search.
    void setDisplayedMetric(const std::string& name);
    ThumbnailKind thumbnailKind() const { return m_thumbnailKind; }
    void setThumbnailKind(ThumbnailKind kind, double pixelRatio);
    /// Renders the missing thumbnails of `seeds` before the search continues.
    void setVisibleSeeds(std::vector<std::string> seeds);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    const std::string& seedAt(int row) const { return m_matches[static_cast<size_t>(row)].seed; }
    /// Returns NaN if the metric was not measured.
    double getDisplayedValue(int row) const;
    SeedReview getSeedReview(int row) const { return m_reviewIndex.findReview(seedAt(row)); }
    SeedCard createCard(int row) const;

Q_SIGNALS:
    void progressChanged();
    void metricTableChanged();
    void cardsChanged();
    /// Emitted when review statuses or scores change.
    void ratingsChanged();
    void failed(const QString& errorMessage);

private:
    MetricIndexes getRequiredMetrics() const;
    void onBaseSettingsChanged();
    void onReviewChanged();
    void restartSearch();
    void scheduleNextJob();
    void renderThumbnails(std::vector<std::string> seeds);
    void advanceSearch();

    const ReviewController& m_reviewController;
    std::optional<MetricTable> m_metricTable;
    SeedReviewIndex m_reviewIndex;
    std::string m_displayedMetric;

    /// The `seeds` and `conditions` arguments of the last search.
    std::optional<std::pair<QString, QString>> m_lastQuery;
    MetricIndexes m_measuredMetrics;
    bool m_dependsOnScore = false;
    std::shared_ptr<Search> m_search;
    std::vector<Match> m_matches;
    uint64_t m_examinedCount = 0;
    uint64_t m_totalSeedCount = 0;

    ThumbnailKind m_thumbnailKind = ThumbnailKind::Plan;
    double m_pixelRatio = 1;
    std::vector<std::string> m_visibleSeeds;
    QCache<QString, QImage> m_thumbnailCache;
    /// Alternates between thumbnail rendering and the search, so that neither starves the other of CPU time.
    Job m_job;
    bool m_hasFailed = false;
};

} // namespace voxplan
