#include "core/generator/terrain/CallbackTerrain.h"

#include "core/generator/terrain/DocumentGraph.h"
#include "core/generator/terrain/Expr.h"

namespace voxplan {

Terrain compileTerrain(const Settings& settings, const CallbackTerrain& callbacks) {

    Graph graph;
    const auto toExpr = [&](const ColumnFunction& function) {
        return Expr(graph, NodeKind::Callback, std::make_shared<const ColumnFunction>(function));
    };
    const auto addChannel = [&](Expr expression) {
        return graph.addOutputChannel(expression.toNodeId(graph));
    };
    graph.ground = toExpr(callbacks.height).toNodeId(graph);
    graph.density = Expr(1).toNodeId(graph);
    graph.biomeGraph.sources = {BiomeSelectorGraph::ByClimate{
        addChannel(Expr(graph, NodeKind::WorldY)),
        addChannel(callbacks.moisture ? clamped(toExpr(callbacks.moisture), 0, 1) : Expr(0.5)),
        callbacks.temperature ? std::optional(addChannel(clamped(toExpr(callbacks.temperature), 0, 1)))
                              : std::nullopt,
        0}};
    return compileTerrain(settings, std::move(graph));
}

} // namespace voxplan
