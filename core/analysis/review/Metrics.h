#pragma once

#include "core/analysis/review/LazyWorld.h"
#include "core/analysis/review/PlanMetrics.h"

#include <cmath>

namespace voxplan {

struct Metric {
    /// In ascending order of computation cost.
    enum class Cost : uint8_t { Gates, Terrain, Plan, Voxels };

    std::string name;
    /// Always in English, so that a document that refers to a metric by title is independent of the locale.
    std::string title;
    Unit unit;
    std::string definition;
    Cost cost;
    /// Null for the score metric.
    std::function<double(LazyWorld&)> measure;

    /// Returns the translated title.
    std::string label() const;
    /// Returns the unit symbol, such as "m". It is empty for a count.
    const char* unitSymbol() const;
    /// Fractions are stored in [0, 1] and displayed as percentages.
    double displayScale() const { return unit == Unit::Fraction ? 100 : 1; }
    /// Returns `value` rounded and with its unit, or a dash if `value` is NaN.
    std::string formatValue(double value) const;
};

/// One value for each metric of a MetricTable. Unmeasured values are NaN.
using MetricValues = std::vector<double>;
/// Indexes into a MetricTable.
using MetricIndexes = std::vector<size_t>;

/// The metrics of a set of documents, and the criteria that define the score.
class MetricTable {
public:
    static constexpr size_t scoreIndex = 0;

    /// Includes the biome and ore metrics of all `documents`.
    explicit MetricTable(std::span<const Settings* const> documents, std::vector<Criterion> criteria = {});
    /// Uses the criteria of `document`.
    explicit MetricTable(const Settings& document)
        : MetricTable(std::array{&document}, document.review.criteria) {}

    size_t size() const { return m_metrics.size(); }
    const Metric& operator[](size_t index) const { return m_metrics[index]; }
    /// Matches `name` against metric names and titles, ignoring case, spaces and hyphens.
    std::optional<size_t> findIndex(std::string_view name) const;
    /// Like `findIndex`, but throws an Error that suggests the closest name if there is no match.
    size_t indexOf(std::string_view name) const;
    /// Includes the score only if there are criteria.
    MetricIndexes listMetrics(bool includeVoxelMetrics) const;
    /// Returns the metrics needed to compute `metric`. For the score, throws an Error if a criterion names an
    /// unknown metric.
    MetricIndexes getDependencies(size_t metric) const;
    Metric::Cost getCost(size_t metric) const;

    MetricValues createEmptyValues() const { return MetricValues(size(), std::nan("")); }
    /// Returns the value of `metric`, after measuring its dependencies that are NaN in `metricValues`.
    double measureMetric(size_t metric, LazyWorld& lazyWorld, MetricValues& metricValues) const;

    const std::vector<Criterion>& criteria() const { return m_criteria; }
    /// Returns a value from 0 to 1, or NaN if the criterion's metric is unknown or unmeasured.
    double computeFit(size_t criterionIndex, const MetricValues& metricValues) const;
    /// Returns the weighted mean of the criteria's fits, or NaN if the total weight is 0.
    double computeScore(const MetricValues& metricValues) const;

private:
    std::vector<Metric> m_metrics;
    std::vector<Criterion> m_criteria;
    /// The metric index of each criterion, or nullopt if its metric is unknown.
    std::vector<std::optional<size_t>> m_metricByCriterion;
};

/// Returns text such as "at least 300" or "20% to 40%".
std::string formatCriterionRange(const Criterion& criterion, const Metric& metric);

} // namespace voxplan
