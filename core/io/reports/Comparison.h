#pragma once

#include "core/analysis/checks/Checks.h"
#include "core/analysis/checks/Problem.h"
#include "core/analysis/review/Metrics.h"
#include "core/io/reports/WorldThumbnails.h"

namespace voxplan {

/// One of the worlds in a comparison.
struct Candidate {
    /// The seed and the review of these settings are ignored.
    std::shared_ptr<const Settings> baseSettings;
    std::string seed;
    /// Name of the source document. Empty for the document under review.
    std::string documentName;

    Settings createSettings() const;
    /// Returns the seed, prefixed with `documentName` if that is set.
    QString title() const;
    /// Returns true if this candidate is the document under review with the seed `otherSeed`.
    bool isReviewedDocumentSeed(const std::string& otherSeed) const;
    friend bool operator==(const Candidate&, const Candidate&) = default;
};

/// An index of seed reviews for fast lookup by seed.
class SeedReviewIndex {
public:
    explicit SeedReviewIndex(const ReviewSettings& review = {});
    SeedReview findReview(const std::string& seed) const;

private:
    std::map<uint64_t, SeedReview> m_bySeedValue;
};

/// The evaluation results of one candidate.
struct CandidateResult {
    Candidate candidate;
    SeedReview seedReview;
    MetricValues metricValues;
    /// JPEG-encoded images.
    std::vector<QByteArray> thumbnails;
    /// Unset unless the checks were run.
    std::optional<std::vector<Problem>> problems;
    /// The fingerprint that `voxplan stats` prints. Empty unless voxels were generated.
    std::string fingerprint;
};

/// Selects what to compute for each candidate.
struct EvaluationOptions {
    bool voxelMetrics = false;
    bool fingerprints = false;
    std::optional<CheckDepth> checkDepth;
    std::vector<std::pair<ThumbnailKind, QSize>> thumbnails;
};

struct Comparison {
    /// Evaluates `candidates` in parallel. Throws an Error if a criterion names an unknown metric.
    Comparison(const std::vector<Candidate>& candidates, const ReviewSettings& review,
               const EvaluationOptions& options, Progress& progress);

    enum class Rank : uint8_t { Lowest, Intermediate, Highest };
    /// Returns `Rank::Intermediate` if all results have the same value for `metric`.
    Rank computeRank(const CandidateResult& result, size_t metric) const;

    MetricTable table;
    /// Indices of the measured metrics.
    MetricIndexes metrics;
    std::vector<CandidateResult> results;
};

} // namespace voxplan
