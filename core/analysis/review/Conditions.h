#pragma once

#include "core/analysis/review/Metrics.h"

namespace voxplan {

struct Condition {
    enum class Relation : uint8_t { Less, LessEqual, Equal, NotEqual, GreaterEqual, Greater };

    size_t metric = 0;
    Relation relation = Relation::Equal;
    double threshold = 0;

    bool isSatisfiedBy(double value) const;
};

inline constexpr size_t maxConditionTextBytes = 10'000;

/// Parses a conjunction of conditions, such as `gates >= 4 and water = 5%..20%`. Throws an Error that quotes
/// the invalid part of `text`.
std::vector<Condition> parseConditions(std::string_view text, const MetricTable& table);

} // namespace voxplan
