#pragma once

#include "core/analysis/review/Conditions.h"
#include "core/analysis/review/SeedList.h"

#include <deque>

namespace voxplan {

struct Match {
    std::string seed;
    MetricValues metricValues;
};

struct Query {
    SeedList seeds;
    std::vector<Condition> conditions;
    /// Metrics to measure for each match, in addition to those that `conditions` needs.
    MetricIndexes reportedMetrics;
    /// The order is descending unless `ascending` is set. Ties keep the order of `seeds`.
    std::optional<size_t> sortMetric;
    bool ascending = false;
    std::optional<size_t> limit;
};

/// Returns `settings` without the review data and the last export, which do not affect the world.
Settings withoutReviewData(Settings settings);
Settings withSeed(Settings settings, const std::string& seed);

/// Searches the seeds of a document in parallel, one time slice per call. The matches and their order do not
/// depend on the thread count or the slice duration.
class Search {
public:
    /// Throws an Error if `query` needs a score that `table` cannot compute.
    Search(const Settings& document, MetricTable table, Query query);

    /// Runs for about `seconds` and returns the next matches. A sorted search returns none until all seeds
    /// are examined. The Search is invalid after this function throws.
    std::vector<Match> advance(double seconds, const Progress& progress);
    /// Skips all seeds that have not been examined yet.
    void stopScanning();
    bool isDone() const { return isScanComplete() && m_sortedMatches.empty(); }
    uint64_t examinedCount() const { return m_nextIndex - m_awaitingVoxels.size(); }
    uint64_t matchCount() const { return m_matchCount; }

private:
    /// Voxels are generated for one world at a time, because each uses every core and a large amount of
    /// memory.
    enum class Pass : uint8_t { WithoutVoxels, WithVoxels };

    bool isLimitReached() const {
        return !m_query.sortMetric && m_query.limit && m_matchCount >= *m_query.limit;
    }
    bool isScanComplete() const {
        return isLimitReached() || (m_nextIndex == m_endIndex && m_awaitingVoxels.empty());
    }
    bool needsVoxels(const MetricIndexes& metrics) const;
    bool evaluateSeed(Match& match, const MetricIndexes& metrics, Pass pass, const Progress& progress) const;
    std::vector<Match> filterSeeds(double seconds, const Progress& progress);
    std::vector<Match> scanSeeds(double seconds, const Progress& progress);
    void sortMatches();
    std::vector<Match> takeSortedBatch(const Progress& progress);

    Settings m_baseSettings;
    MetricTable m_table;
    Query m_query;
    /// Metrics that are measured for each match during the scan.
    MetricIndexes m_scanMetrics;
    bool m_scanNeedsVoxels = false;
    uint64_t m_nextIndex = 0;
    uint64_t m_endIndex;
    uint64_t m_matchCount = 0;
    std::deque<Match> m_awaitingVoxels;
    std::deque<Match> m_sortedMatches;
    bool m_isSorted = false;
};

} // namespace voxplan
