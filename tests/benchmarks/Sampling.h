#pragma once

#include <QRandomGenerator>

#include <algorithm>
#include <string>
#include <vector>

namespace voxplan {

/// Random, so that the code cannot be tuned to one seed.
inline std::string generateRandomSeed() {
    return std::to_string(QRandomGenerator::global()->generate());
}

template <typename T>
T computeMedian(std::vector<T> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace voxplan
