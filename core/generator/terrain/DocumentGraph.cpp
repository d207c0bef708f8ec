#include "core/generator/terrain/DocumentGraph.h"

#include "core/generator/terrain/ClassicGraph.h"
#include "core/generator/terrain/Landforms.h"

#include <functional>

namespace voxplan {
namespace {

/// The lowered form of one node output.
struct LoweredOutput {
    LoweredOutput(Expr number) : value(number) {}

    /// For a warp, the X offset. For a carved density, the density before carving.
    Expr value;
    std::optional<Expr> offsetZ;
    /// Set if `value` is only the vertical gradient of this height, which avoids the ground search.
    std::optional<Expr> height;
    /// Above 0 where the cave nodes leave rock.
    std::optional<Expr> caves;
};

using LoweredOutputs = std::vector<LoweredOutput>;

/// Lowers a document's nodes to graph operations, each on first use.
class GraphLowering {
public:
    GraphLowering(const Settings& settings, Graph& target)
        : terrain(settings.terrain),
          heightmaps(settings.heightmaps),
          graph(target),
          landforms(settings, target) {}

    const LoweredOutputs& lowerNode(size_t node);
    LoweredOutput lowerInput(const NodeInput& nodeInput);
    /// Returns the index into the graph's biome sources.
    size_t lowerBiomeSource(const NodeInput& nodeInput);

    const TerrainSettings& terrain;
    const Heightmaps& heightmaps;
    Graph& graph;
    const Landforms landforms;

private:
    size_t addChannel(Expr expression) { return graph.addOutputChannel(expression.toNodeId(graph)); }

    std::map<size_t, LoweredOutputs> m_outputs;
    std::map<std::string, size_t> m_biomeSources;
};

/// One document node, as passed to the lowering rule for its kind.
struct NodeView {
    Expr operator[](const char* input) const { return lowering.lowerInput(node.values.at(input)).value; }
    double operator()(const char* setting) const { return node.getNumber(setting); }
    std::optional<Expr> findInput(const char* input) const {
        return node.values.at(input).isEmpty() ? std::nullopt : std::optional((*this)[input]);
    }
    Expr createSource(NodeKind kind, NodeParameters parameters = {}) const {
        return {lowering.graph, kind, std::move(parameters)};
    }
    WarpOffset getWarp() const {
        const LoweredOutput offset = lowering.lowerInput(node.values.at("warp"));
        return {offset.value, offset.offsetZ.value_or(offset.value)};
    }
    Expr createWarpedSource(NodeKind kind, NodeParameters parameters) const {
        return Expr::fromInputs(kind, {getWarp().x, getWarp().z}, std::move(parameters));
    }

    GraphLowering& lowering;
    const GraphNode& node;
};

Expr applyScale(Expr value, double factor, double offset = 0) {
    const Expr product = factor == 1 ? value : value * factor;
    return offset == 0 ? product : product + offset;
}

LoweredOutputs lowerNoise(const NodeView& view, bool isRidged, bool is3D) {
    NoiseParameters noise = view.lowering.landforms.getNoiseParameters(view.node);
    noise.ridged = isRidged;
    noise.flattening = is3D ? view("flattening") : 1;
    return {applyScale(is3D                     ? view.createSource(NodeKind::Noise3D, noise)
                       : view.findInput("warp") ? view.createWarpedSource(NodeKind::WarpedNoise, noise)
                                                : view.createSource(NodeKind::Noise2D, noise),
                       view("strength"))};
}

LoweredOutputs lowerDistance(const NodeView& view) {
    const auto projectOnto = [&](Vec2 direction) {
        return view.createSource(NodeKind::Projection, DirectedLine{view.node.center, direction});
    };
    return {Expr::fromInputs(
        NodeKind::Length, {projectOnto({1, 0}) + view.getWarp().x, projectOnto({0, 1}) + view.getWarp().z})};
}

LoweredOutputs lowerHeightmap(const NodeView& view) {
    const PlacedHeightmap placedHeightmap{findHeightmap(view.lowering.heightmaps, view.node.text),
                                          view.node.center, view("pixelSize")};
    return {applyScale(view.createWarpedSource(NodeKind::Heightmap, placedHeightmap),
                       view("white") - view("black"), view("black"))};
}

LoweredOutputs lowerCellular(const NodeView& view) {
    const NoiseParameters noise{view.lowering.landforms.getPatternKey(view.node.text).bits32(),
                                view("wavelength"), 1, view("jitter")};
    return {view.createWarpedSource(NodeKind::CellDistance, noise),
            view.createWarpedSource(NodeKind::CellEdge, noise),
            view.createWarpedSource(NodeKind::CellValue, noise)};
}

LoweredOutputs lowerWarp(const NodeView& view) {
    const auto createOffset = [&](const char* axis) {
        return view.createSource(NodeKind::Noise2D,
                                 view.lowering.landforms.getNoiseParameters(view.node, axis)) *
               view("strength");
    };
    LoweredOutput warpOutput = createOffset(" x");
    warpOutput.offsetZ = createOffset(" z");
    return {warpOutput, warpOutput.value, *warpOutput.offsetZ};
}

LoweredOutputs lowerCurve(const NodeView& view) {
    std::map<float, double> sortedPoints;
    for (const CurveControlPoint& point : view.node.points) {
        sortedPoints.emplace(static_cast<float>(point.input), point.output);
    }
    return {applyCurve(view["input"], {sortedPoints.begin(), sortedPoints.end()})};
}

LoweredOutputs lowerTerrace(const NodeView& view) {
    const Expr steps = view["input"] / view("step");
    const Expr stepIndex = Expr::fromInputs(NodeKind::Floor, {steps});
    return {(stepIndex + applyRamp(steps - stepIndex, 1 - view("riser"), 1)) * view("step")};
}

LoweredOutputs lowerGradient(const NodeView& view) {
    // The voxel at an integer height is the ground voxel, so its density must be above 0.
    LoweredOutput density = view["height"] + 0x1p-10 - view.createSource(NodeKind::WorldY);
    density.height = view["height"];
    return {density};
}

LoweredOutputs lowerCaves(const NodeView& view) {
    LoweredOutput densityOutput = view.lowering.lowerInput(view.node.values.at("density"));
    const Expr roofPenetration =
        densityOutput.height ? view.createSource(NodeKind::WorldY) - (*densityOutput.height - view["roof"])
                             : view["roof"] - densityOutput.value;
    const Expr caves = view.lowering.landforms.buildCaves(view.node, roofPenetration, view.findInput("rock"));
    densityOutput.caves = densityOutput.caves ? min(*densityOutput.caves, caves) : caves;
    return {densityOutput};
}

using LoweringRule = std::function<LoweredOutputs(const NodeView&)>;

template <typename Function>
LoweringRule makeSingleOutputRule(Function function) {
    return [function](const NodeView& view) { return LoweredOutputs{Expr(function(view))}; };
}

LoweringRule makeBinaryRule(NodeKind kind) {
    return makeSingleOutputRule(
        [kind](const NodeView& view) { return Expr::fromInputs(kind, {view["a"], view["b"]}); });
}

/// Returns the rule for each node kind with numeric outputs.
const std::map<std::string, LoweringRule>& getLoweringRules() {
    using ViewRef = const NodeView&;
    static const std::map<std::string, LoweringRule> table{
        {"constant", makeSingleOutputRule([](ViewRef view) { return view["value"]; })},
        {"x", makeSingleOutputRule([](ViewRef view) {
             return view.createSource(NodeKind::Projection, DirectedLine{{}, {1, 0}});
         })},
        {"y",
         [](ViewRef view) {
             return LoweredOutputs{view.createSource(NodeKind::WorldY),
                                   view.createSource(NodeKind::WorldY) / view.lowering.terrain.maxHeight};
         }},
        {"z", makeSingleOutputRule([](ViewRef view) {
             return view.createSource(NodeKind::Projection, DirectedLine{{}, {0, 1}});
         })},
        {"seaLevel", makeSingleOutputRule([](ViewRef view) {
             return makeConstant(view.lowering.graph, view.lowering.terrain.seaLevel);
         })},
        {"random", makeSingleOutputRule([](ViewRef view) {
             return view.createSource(
                 NodeKind::WhiteNoise,
                 NoiseParameters{view.lowering.landforms.getPatternKey(view.node.text).bits32()});
         })},
        {"distance", lowerDistance},
        {"heightmap", lowerHeightmap},
        {"noise", [](ViewRef view) { return lowerNoise(view, false, false); }},
        {"ridges", [](ViewRef view) { return lowerNoise(view, true, false); }},
        {"noise3d", [](ViewRef view) { return lowerNoise(view, false, true); }},
        {"ridges3d", [](ViewRef view) { return lowerNoise(view, true, true); }},
        {"cellular", lowerCellular},
        {"warp", lowerWarp},
        {"add", makeBinaryRule(NodeKind::Add)},
        {"subtract", makeBinaryRule(NodeKind::Subtract)},
        {"multiply", makeBinaryRule(NodeKind::Multiply)},
        // NodeKind::Divide accepts only a positive divisor.
        {"divide", makeSingleOutputRule([](ViewRef view) {
             return view["a"] * (view["b"] / abs(view["b"])) / abs(view["b"]);
         })},
        {"min", makeBinaryRule(NodeKind::Min)},
        {"max", makeBinaryRule(NodeKind::Max)},
        {"length", makeBinaryRule(NodeKind::Length)},
        {"abs", makeSingleOutputRule([](ViewRef view) { return abs(view["input"]); })},
        {"scale", makeSingleOutputRule([](ViewRef view) {
             return applyScale(view["input"], view("factor"), view("offset"));
         })},
        {"clamp",
         makeSingleOutputRule([](ViewRef view) { return clamped(view["input"], view("min"), view("max")); })},
        {"remap", makeSingleOutputRule([](ViewRef view) {
             return applyScale(view["input"] - view("from"),
                               (view("high") - view("low")) / (view("to") - view("from")), view("low"));
         })},
        {"ramp", makeSingleOutputRule(
                     [](ViewRef view) { return applyRamp(view["input"], view("from"), view("to")); })},
        {"curve", lowerCurve},
        {"terrace", lowerTerrace},
        {"blend",
         makeSingleOutputRule([](ViewRef view) { return blend(view["a"], view["b"], view["share"]); })},
        {"select", makeSingleOutputRule([](ViewRef view) {
             return blend(view["a"], view["b"],
                          Expr::fromInputs(NodeKind::Step, {view["test"] - view("threshold")}));
         })},
        {"gradient", lowerGradient},
        {"slope", makeSingleOutputRule([](ViewRef view) { return Slope(view["height"]).magnitude(); })},
        {"erosion",
         [](ViewRef view) {
             const Expr heightDelta = view.lowering.landforms.buildGullies(view.node, view["height"]);
             return LoweredOutputs{view["height"] + heightDelta, heightDelta};
         }},
        {"rivers",
         [](ViewRef view) {
             return LoweredOutputs{view.lowering.landforms.carveRivers(view.node, view["height"]),
                                   view.lowering.landforms.buildBankDistance(view.node)};
         }},
        {"riverDistance", makeSingleOutputRule([](ViewRef view) {
             return view.lowering.landforms.buildRiverDistance(view.node);
         })},
        {"continents", makeSingleOutputRule([](ViewRef view) {
             return view.lowering.landforms.buildContinents(view.node, view.getWarp());
         })},
        {"dunes",
         makeSingleOutputRule([](ViewRef view) { return view.lowering.landforms.buildDunes(view.node); })},
        {"sites", makeSingleOutputRule([](ViewRef view) {
             return view.lowering.landforms.blendSites(view["height"], view.findInput("shore"));
         })},
        {"wilderness",
         [](ViewRef view) {
             return LoweredOutputs{view.lowering.landforms.buildNearWildernessMask(),
                                   view.lowering.landforms.buildFarWildernessMask()};
         }},
        {"caves", lowerCaves},
    };
    return table;
}

const LoweredOutputs& GraphLowering::lowerNode(size_t node) {
    if (!m_outputs.contains(node)) {
        m_outputs.emplace(node, getLoweringRules().at(terrain[node].kind)({*this, terrain[node]}));
    }
    return m_outputs.at(node);
}

LoweredOutput GraphLowering::lowerInput(const NodeInput& nodeInput) {
    if (!nodeInput.isConnected()) {
        return makeConstant(graph, nodeInput.number.value_or(0));
    }
    const size_t node = terrain.indexOf(nodeInput.node);
    return lowerNode(node).at(terrain[node].type().findOutputIndex(nodeInput.output).value());
}

size_t GraphLowering::lowerBiomeSource(const NodeInput& nodeInput) {
    if (const auto cached = m_biomeSources.find(nodeInput.node); cached != m_biomeSources.end()) {
        return cached->second;
    }
    const NodeView view{*this, terrain[terrain.indexOf(nodeInput.node)]};
    auto& sources = graph.biomeGraph.sources;
    if (view.node.kind == "climate") {
        const std::optional<Expr> altitudeFraction = view.findInput("altitude");
        const std::optional<Expr> temperature = view.findInput("temperature");
        // Rounds to 1/64, so that an integer altitude survives the round trip through a fraction.
        const Expr altitude =
            altitudeFraction
                ? Expr::fromInputs(NodeKind::Floor, {*altitudeFraction * (terrain.maxHeight * 64.0) + 0.5}) *
                      (1 / 64.0)
                : view.createSource(NodeKind::WorldY);
        sources.emplace_back(BiomeSelectorGraph::ByClimate{
            addChannel(altitude), addChannel(clamped(view["moisture"], 0, 1)),
            temperature ? std::optional(addChannel(clamped(*temperature, 0, 1))) : std::nullopt,
            view("biomeBlend")});
    } else if (view.node.kind == "selectBiome") {
        sources.emplace_back(BiomeSelectorGraph::ByCondition{addChannel(view["test"] - view("threshold")),
                                                             lowerBiomeSource(view.node.values.at("a")),
                                                             lowerBiomeSource(view.node.values.at("b"))});
    } else {
        sources.emplace_back(BiomeSelectorGraph::ByName{view.node.text});
    }
    return m_biomeSources[nodeInput.node] = sources.size() - 1;
}

void lowerOutputNode(GraphLowering& lowering) {
    Graph& graph = lowering.graph;
    const auto& outputValues = lowering.terrain.outputNode.values;
    const LoweredOutput densityOutput = lowering.lowerInput(outputValues.at("density"));
    if (densityOutput.height) {
        graph.ground = densityOutput.height->toNodeId(graph);
        graph.density = densityOutput.caves.value_or(1).toNodeId(graph);
    } else {
        // Forces a dependency on Y, so that a density that is constant along Y is not treated as a height.
        const Expr density = densityOutput.value + Expr(graph, NodeKind::WorldY) * 0;
        graph.ground = density.toNodeId(graph);
        graph.density = (densityOutput.caves ? min(density, *densityOutput.caves) : density).toNodeId(graph);
    }
    if (const NodeInput& waterLevelInput = outputValues.at("waterLevel"); !waterLevelInput.isEmpty()) {
        graph.waterLevel = lowering.lowerInput(waterLevelInput).value.toNodeId(graph);
    }
    graph.biomeGraph.sources.clear();
    const char* roleKeys[] = {"voxel", "vegetation", "tree", "water"};
    for (size_t role = 0; role < std::size(roleKeys); ++role) {
        const NodeInput& roleInput = outputValues.at(roleKeys[role]);
        graph.biomeGraph.sourceByRole[role] =
            lowering.lowerBiomeSource(roleInput.isConnected() ? roleInput : outputValues.at("voxel"));
    }
}

} // namespace

Terrain compileTerrain(const Settings& settings) {
    const TerrainSettings& terrain = settings.terrain;
    if (terrain.kind == TerrainSettings::Kind::Classic) {
        Settings graphSettings{.seed = settings.seed,
                               .seedLocks = settings.seedLocks,
                               .terrain = toGraphTerrain(terrain),
                               .detailGenerators = settings.detailGenerators,
                               .strokes = settings.strokes};
        return compileTerrain(graphSettings);
    }
    throwIfGraphInvalid(settings, GraphAnalysis(settings));
    Graph graph;
    GraphLowering lowering(settings, graph);
    lowerOutputNode(lowering);
    return compileTerrain(settings, std::move(graph));
}

Graph buildPreviewGraph(const Settings& settings, const std::vector<size_t>& nodes) {
    Graph graph;
    GraphLowering lowering(settings, graph);
    graph.ground = graph.density = makeConstant(graph, 0).toNodeId(graph);
    for (const size_t node : nodes) {
        const LoweredOutput& output = lowering.lowerNode(node).front();
        graph.outputChannels.push_back(
            (output.caves ? min(output.value, *output.caves * 50) : output.value).toNodeId(graph));
    }
    return graph;
}

Terrain compileTerrain(const Settings& settings, Graph graph) {
    const TerrainSettings& terrain = settings.terrain;
    graph.range = {terrain.seaLevel - terrain.depth, terrain.maxHeight + 1};
    return {graph, terrain.water ? std::optional(terrain.seaLevel) : std::nullopt, settings.strokes};
}

} // namespace voxplan
