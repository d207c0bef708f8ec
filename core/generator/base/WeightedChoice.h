#pragma once

#include <algorithm>
#include <vector>

namespace voxplan {

/// Weighted random selection: the probability of each option is proportional to its weight.
template <typename T>
class WeightedChoice {
public:
    void addOption(T option, double weight) {
        if (weight > 0) {
            m_cumulativeWeights.push_back(weight + (empty() ? 0 : m_cumulativeWeights.back()));
            m_options.push_back(std::move(option));
        }
    }

    bool empty() const { return m_options.empty(); }

    /// Preconditions: `randomValue` is in [0, 1), and there is at least one option.
    const T& pickOption(double randomValue) const {
        const auto upperBound = std::upper_bound(m_cumulativeWeights.begin(), m_cumulativeWeights.end() - 1,
                                                 randomValue * m_cumulativeWeights.back());
        return m_options[static_cast<size_t>(upperBound - m_cumulativeWeights.begin())];
    }

private:
    std::vector<T> m_options;
    std::vector<double> m_cumulativeWeights;
};

} // namespace voxplan
