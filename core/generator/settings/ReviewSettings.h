#pragma once

#include "core/generator/base/Geometry.h"

#include <optional>
#include <string>
#include <vector>

namespace voxplan {

/// The target range of a metric. An unset `min` or `max` is unbounded.
struct Criterion {
    std::string metric = "buildings";
    std::optional<double> min;
    std::optional<double> max;
    double weight = 1;

    friend bool operator==(const Criterion&, const Criterion&) = default;
};

enum class ReviewStatus : uint8_t { Undecided, Starred, Rejected };
inline constexpr const char* reviewStatusNames[] = {"open", "starred", "rejected"};

/// A reviewer's status and note for one seed.
struct SeedReview {
    static constexpr int maxNoteBytes = 16'000;

    std::string seed = "1";
    ReviewStatus status = ReviewStatus::Undecided;
    std::string note;

    friend bool operator==(const SeedReview&, const SeedReview&) = default;
};

struct ReviewSettings {
    static constexpr int maxCriterionCount = 64;
    static constexpr int maxSeedReviewCount = 20'000;

    std::vector<Criterion> criteria;
    std::vector<SeedReview> seedReviews;

    /// Returns a blank review if `seed` has none. Seeds are compared by numeric value, not by spelling.
    SeedReview getSeedReview(const std::string& seed) const;
    /// Stores `seedReview`, or removes the seed's entry if `seedReview` is blank.
    void setSeedReview(const SeedReview& seedReview);
    /// Sets `status` on `selectedSeeds`, or clears it if they all have it already. Returns the new status.
    ReviewStatus toggleStatus(const std::vector<std::string>& selectedSeeds, ReviewStatus status);
    std::vector<std::string> listSeedsWithStatus(ReviewStatus status) const;
};

/// Merges duplicate reviews of one seed, which result from merging two reviewers' files. Throws an Error that
/// starts with a JSON pointer if they conflict.
void validateAndMergeReviews(ReviewSettings& review);

} // namespace voxplan
