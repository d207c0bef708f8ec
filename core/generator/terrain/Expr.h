#pragma once

// Builds a Graph from arithmetic expressions: `height + 3 * noise` adds three nodes.

#include "core/generator/terrain/Graph.h"

namespace voxplan {

/// A node's output, or a constant that becomes a node when it is combined with one.
class Expr {
public:
    Expr(double number) : m_constant(static_cast<float>(number)) {}
    Expr(Graph& graph, NodeKind kind, NodeParameters parameters = {}, const std::vector<Expr>& inputs = {});

    /// Adds a node to the graph of `inputs`. At least one input must belong to a graph.
    static Expr fromInputs(NodeKind kind, const std::vector<Expr>& inputs, NodeParameters parameters = {});

    NodeId toNodeId(Graph& graph) const;

private:
    Graph* m_graph = nullptr;
    NodeId m_node = 0;
    float m_constant = 0;
};

/// Adds `value` as a node, for expressions that may contain no other node.
Expr makeConstant(Graph& graph, double value);

Expr operator+(Expr a, Expr b);
Expr operator-(Expr a, Expr b);
Expr operator*(Expr a, Expr b);
/// The divisor is clamped to at least 1e-6.
Expr operator/(Expr a, Expr b);
Expr min(Expr a, Expr b);
Expr max(Expr a, Expr b);
Expr abs(Expr a);
Expr clamped(Expr value, double minValue, double maxValue);
Expr applyRamp(Expr value, double from, double to);
Expr applyCurve(Expr value, const std::vector<std::pair<double, double>>& points);
/// Returns `from` where `fraction` is 0 and `to` where it is 1. An input with zero weight over a whole batch
/// is not evaluated.
Expr blend(Expr from, Expr to, Expr fraction);

/// Evaluates `value` only on the lattice and interpolates it. `value` must be low-frequency and must not
/// depend on Y.
Expr sampleOnLattice(Expr value);

/// The partial derivatives of a height along X and Z.
struct Slope {
    explicit Slope(Expr height);
    Expr magnitude() const;

    Expr x;
    Expr z;
};

} // namespace voxplan
