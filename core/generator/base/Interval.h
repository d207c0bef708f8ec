#pragma once

namespace voxplan {

/// A `[min, max]` pair in a document. Each setting documents whether `max` is inclusive.
template <typename T>
struct Interval {
    T min{};
    T max{};

    friend constexpr bool operator==(Interval, Interval) = default;
    constexpr bool contains(T value) const { return value >= min && value <= max; }
};

} // namespace voxplan
