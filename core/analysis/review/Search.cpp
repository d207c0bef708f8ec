#include "core/analysis/review/Search.h"

#include "core/generator/base/Error.h"
#include "core/generator/base/Parallel.h"

#include <chrono>
#include <ranges>

namespace voxplan {

Settings withoutReviewData(Settings settings) {
    settings.review = {};
    settings.lastExport.reset();
    return settings;
}

Settings withSeed(Settings settings, const std::string& seed) {
    settings.seed = seed;
    return settings;
}

Search::Search(const Settings& document, MetricTable table, Query query)
    : m_baseSettings(withoutReviewData(document)),
      m_table(std::move(table)),
      m_query(std::move(query)),
      m_endIndex(m_query.seeds.size()) {
    std::ranges::stable_sort(m_query.conditions, {},
                             [&](const Condition& condition) { return m_table.getCost(condition.metric); });
    // A sorted search with a limit discards most matches, so their reported metrics are measured only after
    // sorting.
    m_scanMetrics = m_query.sortMetric && m_query.limit ? MetricIndexes() : m_query.reportedMetrics;
    if (m_query.sortMetric) {
        m_scanMetrics.push_back(*m_query.sortMetric);
    }
    MetricIndexes requiredMetrics =
        m_query.conditions | std::views::transform(&Condition::metric) | std::ranges::to<std::vector>();
    if ((m_query.sortMetric == MetricTable::scoreIndex ||
         std::ranges::contains(requiredMetrics, MetricTable::scoreIndex)) &&
        std::ranges::none_of(m_table.criteria(),
                             [](const Criterion& criterion) { return criterion.weight > 0; })) {
        throw Error("the score is undefined: the document has no criterion with a weight greater than 0.");
    }
    requiredMetrics.append_range(m_scanMetrics);
    m_scanNeedsVoxels = needsVoxels(requiredMetrics);
}

bool Search::needsVoxels(const MetricIndexes& metrics) const {
    return std::ranges::count(metrics, Metric::Cost::Voxels,
                              [&](size_t metric) { return m_table.getCost(metric); }) > 0;
}

bool Search::evaluateSeed(Match& match, const MetricIndexes& metrics, Pass pass,
                          const Progress& progress) const {
    const auto isInPass = [&](size_t metric) {
        return pass == Pass::WithVoxels || m_table.getCost(metric) != Metric::Cost::Voxels;
    };
    LazyWorld lazyWorld(withSeed(m_baseSettings, match.seed), progress);
    for (const Condition& condition : m_query.conditions) {
        if (isInPass(condition.metric) && !condition.isSatisfiedBy(m_table.measureMetric(
                                              condition.metric, lazyWorld, match.metricValues))) {
            return false;
        }
    }
    for (const size_t metric : metrics | std::views::filter(isInPass)) {
        m_table.measureMetric(metric, lazyWorld, match.metricValues);
    }
    return true;
}

/// Every claimed seed is evaluated to completion, so the examined seeds are always a prefix of the list.
std::vector<Match> Search::filterSeeds(double seconds, const Progress& progress) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
    std::mutex mutex;
    std::map<uint64_t, Match> matches;
    const uint64_t startIndex = m_nextIndex;
    const uint64_t maxMatchCount =
        m_query.limit && !m_query.sortMetric ? *m_query.limit - m_matchCount : m_endIndex;
    const auto claimNextIndex = [&] {
        const std::scoped_lock lock(mutex);
        const bool shouldContinue = m_nextIndex < m_endIndex && matches.size() < maxMatchCount &&
                                    (m_nextIndex == startIndex || Clock::now() < deadline);
        return shouldContinue ? std::optional(m_nextIndex++) : std::nullopt;
    };
    parallelFor(getMaxThreadCount(), [&](size_t /*worker*/) {
        while (const std::optional<uint64_t> index = claimNextIndex()) {
            progress.throwIfCancelled();
            if (Match match{m_query.seeds[*index], m_table.createEmptyValues()};
                evaluateSeed(match, m_scanMetrics, Pass::WithoutVoxels, progress)) {
                const std::scoped_lock lock(mutex);
                matches[*index] = std::move(match);
            }
        }
    });
    return matches | std::views::values | std::views::as_rvalue | std::ranges::to<std::vector>();
}

std::vector<Match> Search::scanSeeds(double seconds, const Progress& progress) {
    std::vector<Match> matches;
    if (!m_scanNeedsVoxels) {
        matches = filterSeeds(seconds, progress);
    } else if (m_awaitingVoxels.empty()) {
        m_awaitingVoxels.append_range(filterSeeds(seconds, progress));
    } else {
        if (evaluateSeed(m_awaitingVoxels.front(), m_scanMetrics, Pass::WithVoxels, progress)) {
            matches.push_back(std::move(m_awaitingVoxels.front()));
        }
        m_awaitingVoxels.pop_front();
    }
    if (m_query.limit && !m_query.sortMetric) {
        matches.resize(std::min(matches.size(), *m_query.limit - m_matchCount));
    }
    m_matchCount += matches.size();
    return matches;
}

void Search::sortMatches() {
    std::ranges::stable_sort(m_sortedMatches, {}, [&](const Match& match) {
        return match.metricValues[*m_query.sortMetric] * (m_query.ascending ? 1 : -1);
    });
    m_sortedMatches.resize(std::min(m_sortedMatches.size(), m_query.limit.value_or(m_sortedMatches.size())));
}

std::vector<Match> Search::takeSortedBatch(const Progress& progress) {
    constexpr size_t batchSizePerThread = 8;
    if (!std::exchange(m_isSorted, true)) {
        sortMatches();
    }
    const size_t count =
        std::min(m_sortedMatches.size(),
                 needsVoxels(m_query.reportedMetrics) ? 1 : batchSizePerThread * getMaxThreadCount());
    auto batch =
        m_sortedMatches | std::views::take(count) | std::views::as_rvalue | std::ranges::to<std::vector>();
    m_sortedMatches.erase(m_sortedMatches.begin(), m_sortedMatches.begin() + std::ssize(batch));
    parallelFor(count, [&](size_t index) {
        evaluateSeed(batch[index], m_query.reportedMetrics, Pass::WithVoxels, progress);
    });
    return batch;
}

std::vector<Match> Search::advance(double seconds, const Progress& progress) {
    if (isScanComplete()) {
        return m_query.sortMetric ? takeSortedBatch(progress) : std::vector<Match>();
    }
    std::vector<Match> matches = scanSeeds(seconds, progress);
    if (m_query.sortMetric) {
        m_sortedMatches.append_range(std::exchange(matches, {}));
        if (m_query.limit && m_sortedMatches.size() / 2 > *m_query.limit) {
            sortMatches();
        }
    }
    return matches;
}

void Search::stopScanning() {
    m_endIndex = m_nextIndex = examinedCount();
    m_awaitingVoxels.clear();
}

} // namespace voxplan
