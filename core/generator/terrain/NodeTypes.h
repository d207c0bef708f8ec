#pragma once

#include "core/generator/terrain/Graph.h"

#include <array>

namespace voxplan {

inline constexpr size_t maxNodeInputs = 3;

/// A conservative interval that contains a value.
struct Bounds {
    float low = 0;
    float high = 0;
};

/// The arguments of one node's kernel for one batch of samples.
struct NodeCall {
    const NodeParameters& parameters;
    SamplePositions positions;
    std::array<const float*, maxNodeInputs> inputs;
    float* output;
    /// For a type that `acceptsConstants`: all ones, or zero for a constant input passed as one SIMD vector.
    std::array<size_t, maxNodeInputs> indexMasks{};
};

struct NodeType {
    /// True for the binary arithmetic nodes.
    bool acceptsConstants() const { return inputCount == 2 && computeBounds != nullptr; }

    const char* name;
    size_t inputCount;
    bool dependsOnY;
    void (*run)(const NodeCall&);
    /// Null for a node that reads the position. Its bounds are computed from its samples.
    Bounds (*computeBounds)(const NodeParameters&, const Bounds* inputs);
};

/// The returned type has kernels for the widest SIMD target that this CPU supports.
const NodeType& getNodeType(NodeKind kind);

/// Returns the minimum and maximum of the first `count` of `values`, which need not be padded.
Bounds computeValueBounds(const float* values, size_t count);

} // namespace voxplan
