#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan::declare {

Codec<ReviewSettings> makeReviewSettingsCodec() {
    const auto limitCodec = makeOptionalCodec(makeNumberCodec(-1e15, 1e15));
    const auto criterionCodec = makeRecordCodec<Criterion>({
        {"metric", &Criterion::metric, makeTextCodec(1, 200), nullptr, "The name of a metric."},
        {"min", &Criterion::min, limitCodec, nullptr, "The least that is wanted. Null for no limit."},
        {"max", &Criterion::max, limitCodec, nullptr, "The most that is wanted. Null for no limit."},
        {"weight", &Criterion::weight, makeNumberCodec(0, 1000), nullptr, "How much it counts in the score."},
    });
    const auto seedReviewCodec = makeRecordCodec<SeedReview>({
        {"seed", &SeedReview::seed, makeSeedCodec(), nullptr, "The seed that it is about."},
        {"verdict", &SeedReview::status, makeEnumCodecFromTable<ReviewStatus>(reviewStatusNames), nullptr,
         "What the reviewer decided."},
        {"note", &SeedReview::note, makeTextCodec(0, SeedReview::maxNoteBytes), nullptr,
         "What the reviewer wrote."},
    });
    return makeRecordCodec<ReviewSettings>({
        {"criteria", &ReviewSettings::criteria,
         makeListCodec(criterionCodec, 0, ReviewSettings::maxCriterionCount), nullptr,
         "The ranges that a seed is scored by."},
        {"seeds", &ReviewSettings::seedReviews,
         makeListCodec(seedReviewCodec, 0, ReviewSettings::maxSeedReviewCount), nullptr,
         "The seeds that are starred, rejected or noted."},
    });
}

} // namespace voxplan::declare
