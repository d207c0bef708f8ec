#include "core/generator/settings/ReviewSettings.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/Suggestion.h"
#include "core/generator/settings/Seeds.h"

#include <map>

namespace voxplan {

namespace {

auto findSeedReview(auto& seedReviews, const std::string& seed) {
    return std::ranges::find(seedReviews, computeSeedValue(seed),
                             [](const SeedReview& seedReview) { return computeSeedValue(seedReview.seed); });
}

} // namespace

SeedReview ReviewSettings::getSeedReview(const std::string& seed) const {
    const auto match = findSeedReview(seedReviews, seed);
    return match == seedReviews.end() ? SeedReview{seed} : *match;
}

void ReviewSettings::setSeedReview(const SeedReview& seedReview) {
    const auto match = findSeedReview(seedReviews, seedReview.seed);
    const bool isBlank = seedReview == SeedReview{seedReview.seed};
    if (match == seedReviews.end() && !isBlank) {
        seedReviews.push_back(seedReview);
    } else if (match != seedReviews.end() && isBlank) {
        seedReviews.erase(match);
    } else if (!isBlank) {
        *match = seedReview;
    }
}

ReviewStatus ReviewSettings::toggleStatus(const std::vector<std::string>& selectedSeeds,
                                          ReviewStatus status) {
    std::map<uint64_t, size_t> indexBySeed;
    for (const SeedReview& seedReview : seedReviews) {
        indexBySeed.emplace(computeSeedValue(seedReview.seed), indexBySeed.size());
    }
    const auto getOrCreateReview = [&](const std::string& seed) -> SeedReview& {
        const auto [indexEntry, isNew] = indexBySeed.emplace(computeSeedValue(seed), seedReviews.size());
        return isNew ? seedReviews.emplace_back(seed) : seedReviews[indexEntry->second];
    };
    const bool allHaveStatus = std::ranges::all_of(
        selectedSeeds, [&](const std::string& seed) { return getOrCreateReview(seed).status == status; });
    const ReviewStatus newStatus = allHaveStatus ? ReviewStatus::Undecided : status;
    for (const std::string& seed : selectedSeeds) {
        getOrCreateReview(seed).status = newStatus;
    }
    std::erase_if(seedReviews,
                  [](const SeedReview& seedReview) { return seedReview == SeedReview{seedReview.seed}; });
    return newStatus;
}

std::vector<std::string> ReviewSettings::listSeedsWithStatus(ReviewStatus status) const {
    std::vector<std::string> matchingSeeds;
    for (const SeedReview& seedReview : seedReviews) {
        if (seedReview.status == status) {
            matchingSeeds.push_back(seedReview.seed);
        }
    }
    return matchingSeeds;
}

void validateAndMergeReviews(ReviewSettings& review) {
    for (size_t index = 0; index < review.criteria.size(); ++index) {
        if (const Criterion& criterion = review.criteria[index];
            criterion.min && criterion.max && *criterion.min > *criterion.max) {
            throw Error("/review/criteria/{}: its min, {}, is above its max, {}.", index, *criterion.min,
                        *criterion.max);
        }
    }
    std::map<uint64_t, size_t> indexBySeed;
    std::vector<SeedReview> mergedReviews;
    for (size_t index = 0; index < review.seedReviews.size(); ++index) {
        const SeedReview& incomingReview = review.seedReviews[index];
        const auto [indexEntry, isNew] =
            indexBySeed.emplace(computeSeedValue(incomingReview.seed), mergedReviews.size());
        SeedReview& mergedReview =
            isNew ? mergedReviews.emplace_back(incomingReview) : mergedReviews[indexEntry->second];
        if (mergedReview.status != incomingReview.status && mergedReview.status != ReviewStatus::Undecided &&
            incomingReview.status != ReviewStatus::Undecided) {
            throw Error(
                "/review/seeds/{}: the seed {} is both starred and rejected. Delete one of its entries.",
                index, quoteText(incomingReview.seed));
        }
        mergedReview.status = std::max(mergedReview.status, incomingReview.status);
        if (!incomingReview.note.empty() && incomingReview.note != mergedReview.note) {
            mergedReview.note += (mergedReview.note.empty() ? "" : "\n") + incomingReview.note;
        }
        if (mergedReview.note.size() > SeedReview::maxNoteBytes) {
            throw Error("/review/seeds/{}: the merged notes on {} are {} bytes long; the maximum is {}.",
                        index, quoteText(incomingReview.seed), mergedReview.note.size(),
                        SeedReview::maxNoteBytes);
        }
    }
    review.seedReviews = std::move(mergedReviews);
}

} // namespace voxplan
