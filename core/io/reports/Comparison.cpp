#include "core/io/reports/Comparison.h"

#include "core/analysis/review/Search.h"
#include "core/engine/store/LoadedBox.h"
#include "core/generator/base/Error.h"
#include "core/generator/base/Parallel.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/settings/Seeds.h"
#include "core/io/export/DefaultBox.h"

#include <QBuffer>

#include <ranges>

namespace voxplan {

namespace {

MetricTable createComparisonMetricTable(const std::vector<Candidate>& candidates,
                                        const ReviewSettings& review) {
    std::vector<const Settings*> documents;
    for (const Candidate& candidate : candidates) {
        if (!std::ranges::contains(documents, candidate.baseSettings.get())) {
            documents.push_back(candidate.baseSettings.get());
        }
    }
    return MetricTable(documents, review.criteria);
}

QByteArray encodeJpeg(const QImage& image) {
    constexpr int quality = 90;
    QBuffer file;
    image.save(&file, "jpg", quality);
    return file.data();
}

void evaluateCandidate(CandidateResult& result, const Comparison& comparison,
                       const EvaluationOptions& options, const Progress& parentProgress) {
    Progress progress(&parentProgress);
    LazyWorld lazyWorld(result.candidate.createSettings(), parentProgress);
    for (const size_t metric : comparison.metrics) {
        comparison.table.measureMetric(metric, lazyWorld, result.metricValues);
    }
    for (const auto& [kind, imageSize] : options.thumbnails) {
        result.thumbnails.push_back(
            encodeJpeg(renderWorldThumbnail(lazyWorld.world(), kind, imageSize, progress)));
    }
    if (options.checkDepth) {
        result.problems = findProblems(lazyWorld.world(), *options.checkDepth, progress);
    }
    if (options.fingerprints) {
        const Box box = computeDefaultBox(lazyWorld.world());
        try {
            validateBox(box, LoadedBox::maxVolume);
        } catch (const BoxLimitError& error) {
            throw Error("{} A fingerprint covers all districts, hand edits and heightmaps. Leave it out with "
                        "--plan-only, or by omitting --voxels.",
                        error.what());
        }
        result.fingerprint = computeFingerprint(lazyWorld.world(), box, progress);
    }
}

} // namespace

SeedReviewIndex::SeedReviewIndex(const ReviewSettings& review) {
    for (const SeedReview& seedReview : review.seedReviews) {
        m_bySeedValue[computeSeedValue(seedReview.seed)] = seedReview;
    }
}

SeedReview SeedReviewIndex::findReview(const std::string& seed) const {
    const auto match = m_bySeedValue.find(computeSeedValue(seed));
    return match == m_bySeedValue.end() ? SeedReview{seed} : match->second;
}

Settings Candidate::createSettings() const {
    return withoutReviewData(withSeed(*baseSettings, seed));
}

bool Candidate::isReviewedDocumentSeed(const std::string& otherSeed) const {
    return documentName.empty() && computeSeedValue(seed) == computeSeedValue(otherSeed);
}

QString Candidate::title() const {
    return QString::fromStdString(documentName.empty() ? seed : documentName + ": " + seed);
}

Comparison::Comparison(const std::vector<Candidate>& candidates, const ReviewSettings& review,
                       const EvaluationOptions& options, Progress& progress)
    : table(createComparisonMetricTable(candidates, review)),
      metrics(table.listMetrics(options.voxelMetrics)) {
    const MetricIndexes scoreInputs = table.getDependencies(MetricTable::scoreIndex);
    std::ranges::copy_if(scoreInputs, std::back_inserter(metrics),
                         [&](size_t metric) { return !std::ranges::contains(metrics, metric); });
    for (const SeedReviewIndex reviewIndex(review); const Candidate& candidate : candidates) {
        results.push_back(
            {candidate,
             candidate.documentName.empty() ? reviewIndex.findReview(candidate.seed) : SeedReview(),
             table.createEmptyValues()});
    }
    const bool needsVoxels =
        options.voxelMetrics || options.checkDepth == CheckDepth::Voxels ||
        table.getCost(MetricTable::scoreIndex) == Metric::Cost::Voxels ||
        std::ranges::contains(options.thumbnails | std::views::keys, ThumbnailKind::Oblique);
    const auto evaluateIndex = [&](size_t index) {
        evaluateCandidate(results[index], *this, options, progress);
    };
    if (!needsVoxels) {
        parallelFor(results.size(), progress, evaluateIndex);
        return;
    }
    // Candidates are evaluated serially, because generating one world's voxels uses every core and much
    // memory.
    progress.beginPhase(results.size());
    for (size_t index = 0; index < results.size(); ++index) {
        evaluateIndex(index);
        progress.completeStep();
    }
}

Comparison::Rank Comparison::computeRank(const CandidateResult& result, size_t metric) const {
    const auto [minValue, maxValue] =
        std::ranges::minmax(results | std::views::transform([&](const CandidateResult& otherResult) {
                                return otherResult.metricValues[metric];
                            }));
    const double value = result.metricValues[metric];
    return minValue == maxValue ? Rank::Intermediate
           : value == maxValue  ? Rank::Highest
           : value == minValue  ? Rank::Lowest
                                : Rank::Intermediate;
}

} // namespace voxplan
