#include "core/generator/terrain/NodeBounds.h"

namespace voxplan::bound {
namespace {

Bounds computeHull(float a, float b) {
    return {std::min(a, b), std::max(a, b)};
}

Bounds computeHull(Bounds a, Bounds b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

Bounds multiplyBounds(Bounds a, Bounds b) {
    return computeHull(computeHull(a.low * b.low, a.low * b.high),
                       computeHull(a.high * b.low, a.high * b.high));
}

/// `nextIndex` is the index of the first point after `input`.
float evaluateCurve(const Curve& points, size_t nextIndex, float input) {
    if (nextIndex == 0 || nextIndex == points.size()) {
        return points[nextIndex == 0 ? 0 : nextIndex - 1].out;
    }
    const CurvePoint from = points[nextIndex - 1];
    return mix(from.out, points[nextIndex].out, (input - from.in) / (points[nextIndex].in - from.in));
}

} // namespace

Bounds constant(const NodeParameters& parameters, const Bounds* /*in*/) {
    return {std::get<float>(parameters), std::get<float>(parameters)};
}

Bounds add(const NodeParameters& /*parameters*/, const Bounds* inputs) {
    return {inputs[0].low + inputs[1].low, inputs[0].high + inputs[1].high};
}

Bounds subtract(const NodeParameters& /*parameters*/, const Bounds* inputs) {
    return {inputs[0].low - inputs[1].high, inputs[0].high - inputs[1].low};
}

Bounds multiply(const NodeParameters& /*parameters*/, const Bounds* inputs) {
    return multiplyBounds(inputs[0], inputs[1]);
}

Bounds divide(const NodeParameters& /*parameters*/, const Bounds* inputs) {
    return padded(multiplyBounds(
        inputs[0], {1 / std::max(inputs[1].high, minDivisor), 1 / std::max(inputs[1].low, minDivisor)}));
}

Bounds min(const NodeParameters& /*parameters*/, const Bounds* inputs) {
    return {std::min(inputs[0].low, inputs[1].low), std::min(inputs[0].high, inputs[1].high)};
}

Bounds max(const NodeParameters& /*parameters*/, const Bounds* inputs) {
    return {std::max(inputs[0].low, inputs[1].low), std::max(inputs[0].high, inputs[1].high)};
}

Bounds abs(const NodeParameters& /*parameters*/, const Bounds* inputs) {
    return {std::max({inputs[0].low, -inputs[0].high, 0.0F}), std::max(-inputs[0].low, inputs[0].high)};
}

Bounds floor(const NodeParameters& /*parameters*/, const Bounds* inputs) {
    return {std::floor(inputs[0].low), std::floor(inputs[0].high)};
}

Bounds step(const NodeParameters& /*parameters*/, const Bounds* inputs) {
    return {inputs[0].low > 0 ? 1.0F : 0.0F, inputs[0].high <= 0 ? 0.0F : 1.0F};
}

Bounds length(const NodeParameters& parameters, const Bounds* inputs) {
    const Bounds a = abs(parameters, inputs);
    const Bounds b = abs(parameters, inputs + 1);
    return {std::sqrt(a.low * a.low + b.low * b.low), std::sqrt(a.high * a.high + b.high * b.high)};
}

Bounds ramp(const NodeParameters& parameters, const Bounds* inputs) {
    const auto& rampRange = std::get<Ramp>(parameters);
    const auto evaluateRamp = [&](float value) {
        return static_cast<float>(smoothstep(value, rampRange.from, rampRange.to));
    };
    return padded(computeHull(evaluateRamp(inputs[0].low), evaluateRamp(inputs[0].high)));
}

Bounds curve(const NodeParameters& parameters, const Bounds* inputs) {
    const auto& points = std::get<Curve>(parameters);
    size_t nextIndex = 0;
    float maxMagnitude = 0;
    for (; nextIndex < points.size() && points[nextIndex].in <= inputs[0].low; ++nextIndex) {
        maxMagnitude = std::max(maxMagnitude, std::abs(points[nextIndex].out));
    }
    const float first = evaluateCurve(points, nextIndex, inputs[0].low);
    Bounds result{first, first};
    for (; nextIndex < points.size() && !(inputs[0].high < points[nextIndex].in); ++nextIndex) {
        result = computeHull(result, {points[nextIndex].out, points[nextIndex].out});
    }
    const float last = evaluateCurve(points, nextIndex, inputs[0].high);
    result = computeHull(result, {last, last});
    // The kernel sums the segments, so its rounding error is proportional to `maxMagnitude`.
    const float margin = 1e-5F * maxMagnitude;
    return padded({result.low - margin, result.high + margin});
}

Bounds blend(const NodeParameters& /*parameters*/, const Bounds* inputs) {
    if (inputs[2].high <= 0 || inputs[2].low >= 1) {
        return inputs[2].high <= 0 ? inputs[0] : inputs[1];
    }
    return padded(computeHull(inputs[0], inputs[1]));
}

} // namespace voxplan::bound
