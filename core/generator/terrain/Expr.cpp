#include "core/generator/terrain/Expr.h"

namespace voxplan {
namespace {

constexpr int slopeSampleDistance = 2;

Expr computeDerivative(Expr height, Vec2i direction) {
    // Offset nodes are never interpolated, so offsetting both samples keeps lattice artifacts out of the
    // slope.
    const auto sampleAt = [&](Vec2i offset) { return Expr::fromInputs(NodeKind::Offset, {height}, offset); };
    return (sampleAt(direction * slopeSampleDistance) - sampleAt({})) * (1.0 / slopeSampleDistance);
}

} // namespace

Expr::Expr(Graph& graph, NodeKind kind, NodeParameters parameters, const std::vector<Expr>& inputs)
    : m_graph(&graph) {
    Node node{kind, {}, std::move(parameters)};
    for (const Expr& input : inputs) {
        node.inputs.push_back(input.toNodeId(graph));
    }
    m_node = graph.addNode(std::move(node));
}

Expr Expr::fromInputs(NodeKind kind, const std::vector<Expr>& inputs, NodeParameters parameters) {
    const auto graphInput =
        std::ranges::find_if(inputs, [](const Expr& input) { return input.m_graph != nullptr; });
    return {*inputs.at(static_cast<size_t>(graphInput - inputs.begin())).m_graph, kind, std::move(parameters),
            inputs};
}

NodeId Expr::toNodeId(Graph& graph) const {
    return m_graph != nullptr ? m_node : Expr(graph, NodeKind::Constant, m_constant).m_node;
}

Expr makeConstant(Graph& graph, double value) {
    return {graph, NodeKind::Constant, static_cast<float>(value)};
}

Expr operator+(Expr a, Expr b) {
    return Expr::fromInputs(NodeKind::Add, {a, b});
}

Expr operator-(Expr a, Expr b) {
    return Expr::fromInputs(NodeKind::Subtract, {a, b});
}

Expr operator*(Expr a, Expr b) {
    return Expr::fromInputs(NodeKind::Multiply, {a, b});
}

Expr operator/(Expr a, Expr b) {
    return Expr::fromInputs(NodeKind::Divide, {a, b});
}

Expr min(Expr a, Expr b) {
    return Expr::fromInputs(NodeKind::Min, {a, b});
}

Expr max(Expr a, Expr b) {
    return Expr::fromInputs(NodeKind::Max, {a, b});
}

Expr abs(Expr a) {
    return Expr::fromInputs(NodeKind::Abs, {a});
}

Expr clamped(Expr value, double minValue, double maxValue) {
    return min(max(value, minValue), maxValue);
}

Expr applyRamp(Expr value, double from, double to) {
    return Expr::fromInputs(NodeKind::Ramp, {value}, Ramp{static_cast<float>(from), static_cast<float>(to)});
}

Expr applyCurve(Expr value, const std::vector<std::pair<double, double>>& points) {
    Curve curvePoints;
    for (const auto& [in, out] : points) {
        curvePoints.push_back({static_cast<float>(in), static_cast<float>(out)});
    }
    return Expr::fromInputs(NodeKind::Curve, {value}, curvePoints);
}

Expr blend(Expr from, Expr to, Expr fraction) {
    return Expr::fromInputs(NodeKind::Blend, {from, to, fraction});
}

Expr sampleOnLattice(Expr value) {
    return Expr::fromInputs(NodeKind::Interpolated, {value});
}

Slope::Slope(Expr height) : x(computeDerivative(height, {1, 0})), z(computeDerivative(height, {0, 1})) {}

Expr Slope::magnitude() const {
    return Expr::fromInputs(NodeKind::Length, {x, z});
}

} // namespace voxplan
