#pragma once

#include "core/generator/base/Polygon.h"
#include "core/generator/base/Random.h"

#include <optional>

namespace voxplan {

/// A new street that splits a block in two.
struct BlockSplit {
    /// Runs from one side of the block to another. Each endpoint is a corner or a new point on an edge.
    Polyline path;
    size_t firstEdge = 0;
    size_t lastEdge = 0;
};

struct BlockSplitStyle {
    /// Distance between bends, and their maximum offset from the straight line.
    double bendSpacing = 60;
    double maxBendOffset = 2;
    /// Maximum deviation from an axis direction, in turns.
    double maxSkew = 0.01;
    /// Minimum mean thickness of each resulting block.
    double minThickness = 20;
};

/// Returns the best of several random attempts to split `block`, or nullopt if none is valid.
std::optional<BlockSplit> findBlockSplit(const Polygon& block, const BlockSplitStyle& style, RandomKey key);

} // namespace voxplan
