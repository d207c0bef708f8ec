#pragma once

// Math functions with bit-identical results on every machine, unlike libm's sin, cos, pow and exp.

#include <algorithm>
#include <cmath>
#include <concepts>

namespace voxplan {

/// Divides, rounding toward negative infinity. `divisor` must be positive.
template <std::signed_integral T>
constexpr T floorDiv(T value, T divisor) {
    return (value >= 0 ? value : value - divisor + 1) / divisor;
}

template <std::signed_integral T>
constexpr T floorMod(T value, T divisor) {
    return value - floorDiv(value, divisor) * divisor;
}

template <std::signed_integral T>
constexpr T ceilDiv(T value, T divisor) {
    return floorDiv<T>(value + divisor - 1, divisor);
}

constexpr int floorToInt(double value) {
    const int truncated = static_cast<int>(value);
    return truncated - static_cast<int>(value < truncated);
}

constexpr int roundToInt(double value) {
    return floorToInt(value + 0.5);
}

template <std::floating_point T>
constexpr T mix(T from, T to, T t) {
    return from + (to - from) * t;
}

/// Returns 0 at `from`, 1 at `to`, and a cubic Hermite interpolation in between. `from` may exceed `to`.
constexpr double smoothstep(double value, double from, double to) {
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// Returns the sine of an angle in turns (1 turn is 360°), with an error of about 1e-7.
constexpr double sinTurns(double turns) {
    double t = turns - roundToInt(turns);
    if (t > 0.25) {
        t = 0.5 - t;
    } else if (t < -0.25) {
        t = -0.5 - t;
    }
    const double x = t * 6.283185307179586;
    const double xSquared = x * x;
    return x *
           (1 - xSquared / 6 *
                    (1 - xSquared / 20 * (1 - xSquared / 42 * (1 - xSquared / 72 * (1 - xSquared / 110)))));
}

constexpr double cosTurns(double turns) {
    return sinTurns(turns + 0.25);
}

} // namespace voxplan
