#pragma once

#include "core/generator/terrain/Graph.h"

namespace voxplan {

/// Returns the approximate maximum slope of each node that is low-frequency noise or a linear combination of
/// such noise. These nodes can be interpolated without visible error.
std::vector<std::optional<double>> estimateLipschitzBounds(const Graph& graph);

} // namespace voxplan
