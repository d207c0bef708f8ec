#include "views/compare/gallery/GalleryModel.h"

#include "core/generator/base/Error.h"
#include "core/generator/base/Parallel.h"
#include "views/compare/Controls.h"

#include <ranges>

namespace voxplan {

GalleryModel::GalleryModel(const ReviewController& reviewController)
    : m_reviewController(reviewController), m_thumbnailCache(qsizetype{128} << 20) {
    connect(&reviewController, &ReviewController::baseSettingsChanged, this,
            &GalleryModel::onBaseSettingsChanged);
    connect(&reviewController, &ReviewController::reviewChanged, this, &GalleryModel::onReviewChanged);
    connect(&m_job, &Job::failed, this, [this](const QString& errorMessage) {
        m_hasFailed = true;
        stopSearch();
        Q_EMIT failed(errorMessage);
    });
}

void GalleryModel::onBaseSettingsChanged() {
    m_thumbnailCache.clear();
    m_job.cancel();
    m_search.reset();
    beginResetModel();
    m_matches.clear();
    m_metricTable.emplace(std::array{m_reviewController.baseSettings().get()},
                          m_reviewController.review().criteria);
    endResetModel();
    Q_EMIT metricTableChanged();
    restartSearch();
}

void GalleryModel::onReviewChanged() {
    m_reviewIndex = SeedReviewIndex(m_reviewController.review());
    if (m_metricTable && m_metricTable->criteria() != m_reviewController.review().criteria) {
        m_metricTable.emplace(std::array{m_reviewController.baseSettings().get()},
                              m_reviewController.review().criteria);
        Q_EMIT metricTableChanged();
        if (m_dependsOnScore || !std::ranges::includes(m_measuredMetrics, getRequiredMetrics())) {
            restartSearch();
        }
    }
    Q_EMIT cardsChanged();
    Q_EMIT ratingsChanged();
}

void GalleryModel::setDisplayedMetric(const std::string& name) {
    m_displayedMetric = name;
    if (m_metricTable && getRequiredMetrics() != m_measuredMetrics &&
        (isSearching() || !std::ranges::includes(m_measuredMetrics, getRequiredMetrics()))) {
        restartSearch();
    }
    Q_EMIT cardsChanged();
}

/// Returns sorted indexes. The score is excluded, because it is recomputed when the criteria change.
MetricIndexes GalleryModel::getRequiredMetrics() const {
    MetricIndexes requiredMetrics;
    for (size_t index = MetricTable::scoreIndex + 1; index < m_metricTable->size(); ++index) {
        const Metric& metric = (*m_metricTable)[index];
        const auto refersToMetric = [&](const Criterion& criterion) {
            return m_metricTable->findIndex(criterion.metric) == index;
        };
        if (metric.cost != Metric::Cost::Voxels || metric.name == m_displayedMetric ||
            std::ranges::any_of(m_metricTable->criteria(), refersToMetric)) {
            requiredMetrics.push_back(index);
        }
    }
    return requiredMetrics;
}

void GalleryModel::restartSearch() {
    try {
        if (m_lastQuery) {
            startSearch(m_lastQuery->first, m_lastQuery->second);
        }
    } catch (const Error& error) {
        stopSearch();
        Q_EMIT failed(QString::fromUtf8(error.what()));
    }
}

void GalleryModel::startSearch(const QString& seeds, const QString& conditions) {
    if (!m_metricTable) {
        m_lastQuery = {seeds, conditions};
        return;
    }
    Query query{.seeds = SeedList::parse(seeds.toStdString()),
                .conditions = parseConditions(
                    conditions.normalized(QString::NormalizationForm_C).toStdString(), *m_metricTable),
                .reportedMetrics = getRequiredMetrics(),
                .limit = maxSeedCount};
    m_search = std::make_shared<Search>(*m_reviewController.baseSettings(), *m_metricTable, query);
    m_lastQuery = {seeds, conditions};
    m_measuredMetrics = query.reportedMetrics;
    m_dependsOnScore = std::ranges::contains(query.conditions, MetricTable::scoreIndex, &Condition::metric);
    m_totalSeedCount = query.seeds.size();
    m_examinedCount = 0;
    m_hasFailed = false;
    m_visibleSeeds.clear();
    m_job.cancel();
    beginResetModel();
    m_matches.clear();
    endResetModel();
    scheduleNextJob();
    Q_EMIT progressChanged();
}

void GalleryModel::stopSearch() {
    m_search.reset();
    m_job.cancel();
    scheduleNextJob();
    Q_EMIT progressChanged();
}

void GalleryModel::setThumbnailKind(ThumbnailKind kind, double pixelRatio) {
    m_thumbnailKind = kind;
    m_pixelRatio = pixelRatio;
    m_thumbnailCache.clear();
    Q_EMIT cardsChanged();
}

void GalleryModel::setVisibleSeeds(std::vector<std::string> seeds) {
    m_visibleSeeds = std::move(seeds);
    scheduleNextJob();
}

void GalleryModel::scheduleNextJob() {
    if (m_job.isRunning() || m_hasFailed || !m_reviewController.isActive()) {
        return;
    }
    // One oblique render already uses all cores.
    const size_t batchSize = m_thumbnailKind == ThumbnailKind::Oblique ? 1 : 2 * getMaxThreadCount();
    auto pendingSeeds = m_visibleSeeds | std::views::filter([&](const std::string& seed) {
                            return !m_thumbnailCache.contains(QString::fromStdString(seed));
                        }) |
                        std::views::take(batchSize) | std::ranges::to<std::vector>();
    if (!pendingSeeds.empty()) {
        renderThumbnails(std::move(pendingSeeds));
    } else if (m_search) {
        advanceSearch();
    }
}

void GalleryModel::renderThumbnails(std::vector<std::string> seeds) {
    m_job.start(
        [baseSettings = m_reviewController.baseSettings(), seeds = std::move(seeds), kind = m_thumbnailKind,
         size = QSize(thumbnailSize, thumbnailSize) * m_pixelRatio](Progress& parentProgress) {
            std::vector<std::pair<std::string, QImage>> thumbnails(seeds.size());
            parallelFor(seeds.size(), [&](size_t index) {
                Progress progress(&parentProgress);
                thumbnails[index] = {
                    seeds[index],
                    renderWorldThumbnail(*World::create(withSeed(*baseSettings, seeds[index]), progress),
                                         kind, size, progress)};
            });
            return thumbnails;
        },
        [this, kind = m_thumbnailKind](const std::vector<std::pair<std::string, QImage>>& thumbnails) {
            for (const auto& [seed, thumbnail] : thumbnails) {
                if (kind == m_thumbnailKind) {
                    m_thumbnailCache.insert(QString::fromStdString(seed), new QImage(thumbnail),
                                            thumbnail.sizeInBytes());
                }
            }
            Q_EMIT cardsChanged();
            scheduleNextJob();
        });
}

void GalleryModel::advanceSearch() {
    constexpr double sliceSeconds = 0.1;
    m_job.start([activeSearch =
                     m_search](Progress& progress) { return activeSearch->advance(sliceSeconds, progress); },
                [this](const std::vector<Match>& newMatches) {
                    m_examinedCount = m_search->examinedCount();
                    if (m_search->isDone()) {
                        m_search.reset();
                    }
                    if (!newMatches.empty()) {
                        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(newMatches.size()) - 1);
                        m_matches.append_range(newMatches);
                        endInsertRows();
                    }
                    Q_EMIT progressChanged();
                    scheduleNextJob();
                });
}

int GalleryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_matches.size());
}

QVariant GalleryModel::data(const QModelIndex& index, int role) const {
    const QString seed = QString::fromStdString(seedAt(index.row()));
    if (role == Qt::ToolTipRole) {
        return toRichText((seed + '\n' + QString::fromStdString(getSeedReview(index.row()).note)).trimmed());
    }
    return role == Qt::DisplayRole ? seed : QVariant();
}

double GalleryModel::getDisplayedValue(int row) const {
    const MetricValues& metricValues = m_matches[static_cast<size_t>(row)].metricValues;
    const size_t metricIndex = m_metricTable->findIndex(m_displayedMetric).value_or(MetricTable::scoreIndex);
    return metricIndex == MetricTable::scoreIndex ? m_metricTable->computeScore(metricValues)
                                                  : metricValues[metricIndex];
}

SeedCard GalleryModel::createCard(int row) const {
    const QString seed = QString::fromStdString(seedAt(row));
    const Metric& metric =
        (*m_metricTable)[m_metricTable->findIndex(m_displayedMetric).value_or(MetricTable::scoreIndex)];
    const QImage* thumbnail = m_thumbnailCache.object(seed);
    const SeedReview seedReview = getSeedReview(row);
    return {thumbnail == nullptr ? QImage() : *thumbnail,
            seed,
            QString::fromStdString(metric.label() + ' ' + metric.formatValue(getDisplayedValue(row))),
            seedReview.status,
            !seedReview.note.empty(),
            m_reviewController.isDocumentWorld({nullptr, seedAt(row)})};
}

} // namespace voxplan
