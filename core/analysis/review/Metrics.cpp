#include "core/analysis/review/Metrics.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"

#include <ranges>
#include <set>

namespace voxplan {

namespace {

std::string normalizeMetricName(std::string_view name) {
    std::string normalizedName;
    for (const char character : name) {
        if (!std::string_view(" -_.").contains(character)) {
            normalizedName +=
                character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
        }
    }
    return normalizedName;
}

double getAmountOrZero(const auto& amounts, const std::string& name) {
    const auto match = amounts.find(name);
    return match == amounts.end() ? 0 : static_cast<double>(match->second);
}

std::vector<Metric> createMetrics(std::span<const Settings* const> documents) {
    using Cost = Metric::Cost;
    std::vector<Metric> metrics{{"score", markForTranslation("Score"), Unit::Fraction,
                                 formatTranslated("How well the world meets the criteria, by their weights."),
                                 Cost::Gates}};
    for (const PlanMetric& planMetric : getPlanMetrics()) {
        metrics.push_back({planMetric.name, planMetric.title, planMetric.unit,
                           translateText(planMetric.definition),
                           planMetric.requiredStage == PlanStage::Gates ? Cost::Gates : Cost::Plan,
                           [&planMetric](LazyWorld& lazyWorld) {
                               return planMetric.measure(lazyWorld.plan(planMetric.requiredStage));
                           }});
    }
    metrics.push_back({"relief", markForTranslation("Relief"), Unit::Meters,
                       formatTranslated("From the lowest to the highest natural ground in the area."),
                       Cost::Terrain,
                       [](LazyWorld& lazyWorld) { return lazyWorld.terrainMetrics().relief; }});
    metrics.push_back({"water", markForTranslation("Water"), Unit::Fraction,
                       formatTranslated("The share of the area's natural land that is under water."),
                       Cost::Terrain,
                       [](LazyWorld& lazyWorld) { return lazyWorld.terrainMetrics().waterFraction; }});

    std::set<std::string> biomes;
    std::set<std::string> ores;
    for (const Settings* document : documents) {
        for (const Biome& biome : document->biomes) {
            if (biomes.insert(biome.name).second) {
                metrics.push_back(
                    {"biome." + biome.name, markForTranslation("Biome") + (" " + biome.name), Unit::Fraction,
                     formatTranslated("The share of the area that this biome covers."), Cost::Terrain,
                     [name = biome.name](LazyWorld& lazyWorld) {
                         return getAmountOrZero(lazyWorld.terrainMetrics().biomeFractions, name);
                     }});
            }
            ores.insert_range(biome.ores | std::views::transform(&Ore::material));
        }
    }
    for (const std::string& ore : ores) {
        metrics.push_back(
            {"ore." + ore, markForTranslation("Ore") + (" " + ore), Unit::Count,
             formatTranslated("The voxels of this material in the area, down to the deepest ore."),
             Cost::Voxels, [ore](LazyWorld& lazyWorld) {
                 return getAmountOrZero(lazyWorld.voxelMetrics().materialCounts, ore);
             }});
    }
    metrics.push_back(
        {"triangles", markForTranslation("Triangles"), Unit::Count,
         formatTranslated("The triangles of the area's meshes, down to the deepest ore."), Cost::Voxels,
         [](LazyWorld& lazyWorld) { return static_cast<double>(lazyWorld.voxelMetrics().triangleCount); }});
    metrics.push_back(
        {"occluded", markForTranslation("Occluded"), Unit::Fraction,
         formatTranslated("The share of the chunks in view that culling hides, looking four ways from the "
                          "street by the market."),
         Cost::Voxels, [](LazyWorld& lazyWorld) { return lazyWorld.voxelMetrics().occludedFraction; }});
    return metrics;
}

} // namespace

std::string Metric::label() const {
    // The part of `name` after the dot is user-defined and is not translated.
    const size_t splitIndex = name.contains('.') ? title.find(' ') : title.size();
    return translateText(title.substr(0, splitIndex)) + title.substr(splitIndex);
}

const char* Metric::unitSymbol() const {
    constexpr const char* symbols[] = {"", "m", "/ha", "%"};
    return symbols[std::to_underlying(unit)];
}

std::string Metric::formatValue(double value) const {
    if (std::isnan(value)) {
        return "–";
    }
    const std::string digits =
        unit == Unit::Count || unit == Unit::Meters
            ? fmt::format("{}", fmt::group_digits(static_cast<uint64_t>(std::llround(value))))
            : fmt::format("{:.1f}", value * displayScale());
    return localizeNumberSeparators(digits) + (unit == Unit::Meters ? " " : "") + unitSymbol();
}

MetricTable::MetricTable(std::span<const Settings* const> documents, std::vector<Criterion> criteria)
    : m_metrics(createMetrics(documents)), m_criteria(std::move(criteria)) {
    for (const Criterion& criterion : m_criteria) {
        const std::optional<size_t> metric = findIndex(criterion.metric);
        m_metricByCriterion.push_back(metric == scoreIndex ? std::nullopt : metric);
    }
}

std::optional<size_t> MetricTable::findIndex(std::string_view name) const {
    // Try an exact match first, because two biome names can differ only in case or punctuation.
    auto match = std::ranges::find(m_metrics, name, &Metric::name);
    if (match == m_metrics.end()) {
        match = std::ranges::find_if(m_metrics,
                                     [normalizedName = normalizeMetricName(name)](const Metric& metric) {
                                         return normalizeMetricName(metric.name) == normalizedName ||
                                                normalizeMetricName(metric.title) == normalizedName;
                                     });
    }
    return match == m_metrics.end() ? std::nullopt : std::optional<size_t>(match - m_metrics.begin());
}

size_t MetricTable::indexOf(std::string_view name) const {
    if (const std::optional<size_t> match = findIndex(name)) {
        return *match;
    }
    throw Error("{} is not a metric.{}", quoteText(name),
                formatSuggestion(name, m_metrics | std::views::transform(&Metric::name) |
                                           std::ranges::to<std::vector>()));
}

MetricIndexes MetricTable::listMetrics(bool includeVoxelMetrics) const {
    MetricIndexes indexes;
    for (size_t metric = 0; metric < size(); ++metric) {
        if (metric == scoreIndex ? !m_criteria.empty()
                                 : includeVoxelMetrics || m_metrics[metric].cost != Metric::Cost::Voxels) {
            indexes.push_back(metric);
        }
    }
    return indexes;
}

MetricIndexes MetricTable::getDependencies(size_t metric) const {
    if (metric != scoreIndex) {
        return {metric};
    }
    MetricIndexes inputs;
    for (size_t index = 0; index < m_criteria.size(); ++index) {
        if (!m_metricByCriterion[index]) {
            throw Error("/review/criteria/{}: {} is not a metric that this world can be scored by.", index,
                        quoteText(m_criteria[index].metric));
        }
        inputs.push_back(*m_metricByCriterion[index]);
    }
    return inputs;
}

Metric::Cost MetricTable::getCost(size_t metric) const {
    Metric::Cost cost = Metric::Cost::Gates;
    for (const size_t input : getDependencies(metric)) {
        cost = std::max(cost, m_metrics[input].cost);
    }
    return cost;
}

double MetricTable::measureMetric(size_t metric, LazyWorld& lazyWorld, MetricValues& metricValues) const {
    for (const size_t input : getDependencies(metric)) {
        if (std::isnan(metricValues[input])) {
            metricValues[input] = m_metrics[input].measure(lazyWorld);
        }
    }
    if (metric == scoreIndex) {
        metricValues[scoreIndex] = computeScore(metricValues);
    }
    return metricValues[metric];
}

double MetricTable::computeFit(size_t criterionIndex, const MetricValues& metricValues) const {
    const std::optional<size_t> metric = m_metricByCriterion[criterionIndex];
    if (!metric || std::isnan(metricValues[*metric])) {
        return std::nan("");
    }
    const Criterion& criterionSettings = m_criteria[criterionIndex];
    const double value = metricValues[*metric];
    const double clampedValue = std::clamp(value, criterionSettings.min.value_or(-HUGE_VAL),
                                           criterionSettings.max.value_or(HUGE_VAL));
    // A deviation of `tolerance` gives a fit of 0.5. The fit never reaches 0, so that large deviations can
    // still be ranked.
    const double tolerance = std::max(0.1 * std::abs(clampedValue), 1 / m_metrics[*metric].displayScale());
    return 1 / (1 + std::abs(value - clampedValue) / tolerance);
}

double MetricTable::computeScore(const MetricValues& metricValues) const {
    double weightedSum = 0;
    double totalWeight = 0;
    for (size_t index = 0; index < m_criteria.size(); ++index) {
        if (const double weight = m_criteria[index].weight; weight > 0) {
            weightedSum += weight * computeFit(index, metricValues);
            totalWeight += weight;
        }
    }
    return totalWeight > 0 ? weightedSum / totalWeight : std::nan("");
}

std::string formatCriterionRange(const Criterion& criterion, const Metric& metric) {
    const auto formatLimit = [&](double limit) {
        return localizeNumberSeparators(fmt::format("{:.10g}{}{}", limit * metric.displayScale(),
                                                    metric.unit == Unit::Meters ? " " : "",
                                                    metric.unitSymbol()));
    };
    if (criterion.min && criterion.max) {
        return formatTranslated("{} to {}", formatLimit(*criterion.min), formatLimit(*criterion.max));
    }
    return criterion.min   ? formatTranslated("at least {}", formatLimit(*criterion.min))
           : criterion.max ? formatTranslated("at most {}", formatLimit(*criterion.max))
                           : formatTranslated("anything");
}

} // namespace voxplan
