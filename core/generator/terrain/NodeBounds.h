#pragma once

// Interval arithmetic for the node types. Each function computes output bounds from input bounds.

#include "core/generator/terrain/NodeTypes.h"

namespace voxplan::bound {

inline constexpr float minDivisor = 1e-6F;

Bounds constant(const NodeParameters& parameters, const Bounds* inputs);
Bounds add(const NodeParameters& parameters, const Bounds* inputs);
Bounds subtract(const NodeParameters& parameters, const Bounds* inputs);
Bounds multiply(const NodeParameters& parameters, const Bounds* inputs);
Bounds divide(const NodeParameters& parameters, const Bounds* inputs);
Bounds min(const NodeParameters& parameters, const Bounds* inputs);
Bounds max(const NodeParameters& parameters, const Bounds* inputs);
Bounds abs(const NodeParameters& parameters, const Bounds* inputs);
Bounds floor(const NodeParameters& parameters, const Bounds* inputs);
Bounds step(const NodeParameters& parameters, const Bounds* inputs);
Bounds length(const NodeParameters& parameters, const Bounds* inputs);
Bounds ramp(const NodeParameters& parameters, const Bounds* inputs);
Bounds curve(const NodeParameters& parameters, const Bounds* inputs);
Bounds blend(const NodeParameters& parameters, const Bounds* inputs);

/// Returns `bounds` widened to cover the rounding error of a few operations.
inline Bounds padded(Bounds bounds) {
    const float margin = 1e-5F * (1 + std::max(-bounds.low, bounds.high));
    return {bounds.low - margin, bounds.high + margin};
}

} // namespace voxplan::bound
