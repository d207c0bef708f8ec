#include "core/generator/terrain/DocumentGraph.h"
#include "core/editing/GraphEditing.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/terrain/ClassicGraph.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class DocumentGraphTest : public QObject {
    Q_OBJECT

    /// The node named "out" in `nodes` provides the height.
    static Settings createGraphSettings(const QString& nodes) {
        const QString commonNodes =
            R"({"name": "3", "value": 3}, {"kind": "y"}, {"kind": "x"}, {"kind": "warp"}, {"kind": "climate"}, {"kind": "gradient", "height": "out"})";
        return makeGraphSettings(R"("density": "gradient")", (nodes + ", " + commonNodes).toStdString());
    }

    static Raster<float> sampleHeights(const Settings& settings, const Rect& area) {
        return compileTerrain(settings).sampleHeights(area, 1);
    }

private Q_SLOTS:
    void evaluatesEachNodeType_data() {
        QTest::addColumn<QString>("node");
        QTest::addColumn<double>("height");
        int rowCount = 0;
        const auto addRow = [&](const char* kind, const char* fields, double height) {
            QTest::addRow("%s %d", kind, rowCount++)
                << QString(R"({"name": "out", "kind": "%1", %2})").arg(kind, fields) << height;
        };
        for (const auto& [kind, expected] : {std::pair("add", 7.0),
                                             {"subtract", -1},
                                             {"multiply", 12},
                                             {"divide", 0.75},
                                             {"min", 3},
                                             {"max", 4},
                                             {"length", 5}}) {
            addRow(kind, R"("a": "3", "b": 4)", expected);
        }
        addRow("divide", R"("a": 4, "b": -5)", -0.8);
        addRow("divide", R"("a": 4, "b": 0)", 0);
        addRow("x", R"("place": null)", 6);
        addRow("z", R"("place": null)", -2);
        addRow("seaLevel", R"("place": null)", 24);
        addRow("abs", R"("input": -5)", 5);
        addRow("scale", R"("input": "3", "factor": 10, "offset": 2)", 32);
        addRow("clamp", R"("input": "x", "min": -1, "max": 4.5)", 4.5);
        addRow("remap", R"("input": "x", "from": 2, "to": 4, "low": 10, "high": 20)", 30);
        addRow("ramp", R"("input": "3", "from": 4, "to": 2)", 0.5);
        addRow("curve",
               R"("input": "3", "points": [{"in": 4, "out": 40}, {"in": 0, "out": 0}, {"in": 4, "out": 9}])",
               30);
        addRow("terrace", R"("input": 27, "step": 10, "riser": 0.2)", 20);
        addRow("terrace", R"("input": -1, "step": 10, "riser": 0.2)", -5);
        addRow("blend", R"("a": "3", "b": 4, "share": 0.25)", 3.25);
        addRow("select", R"("a": 1, "b": 2, "test": "x", "threshold": 6)", 1);
        addRow("select", R"("a": 1, "b": 2, "test": "x", "threshold": 5.9)", 2);
        addRow("distance", R"("center": [0, 6])", 10);
        addRow("slope", R"("height": "x")", 1);
        addRow("erosion", R"("height": "3")", 3);
    }

    void evaluatesEachNodeType() {
        QFETCH(QString, node);
        QFETCH(double, height);
        VERIFY_NEAR(
            sampleHeights(createGraphSettings(node), Rect::fromCenterAndRadius({6, -2}, 0)).values()[0],
            height, 1e-4);
    }

    void generatesAndRoundTripsEveryNodeType() {
        QCOMPARE_GE(getGraphNodeTypes().size(), 24U);
        for (const GraphNodeType& type : getGraphNodeTypes()) {
            for (const Port& output : type.outputs) {
                GraphNode node = GraphNode::fromKind(type.kind);
                node.name = "tried";
                for (const Port& input : type.inputs) {
                    node.values[input.key] = {input.type == PortType::Warp    ? "warp"
                                              : input.type == PortType::Biome ? "climate"
                                                                              : "x",
                                              ""};
                }
                Settings settings = withNode(createGraphSettings(R"({"name": "out"})"), node);
                settings = node.kind == "heightmap"
                               ? withHeightmap(settings, settings.terrain.indexOf("tried"),
                                               createHeightmap({1, 1}, {9}))
                               : settings;
                if (output.type != PortType::Warp) {
                    settings.terrain.outputNode
                        .values[output.type == PortType::Biome ? "voxel" : "density"] = {"tried", output.key};
                }
                const Box box{{-4, 20, -4}, {4, 28, 4}};
                QCOMPARE(
                    computeFingerprint(*World::create(parseDocument(formatDocument(settings)).settings), box),
                    computeFingerprint(*World::create(settings), box));
            }
        }
    }

    void cellularNoiseHasUniformCellsAndContinuousDistances() {
        const Rect area = Rect::fromCenterAndRadius({-300, 0}, 60);
        const auto sampleOutput = [&](const char* output) {
            return sampleHeights(
                createGraphSettings(
                    QString(
                        R"({"kind": "cellular", "wavelength": 40}, {"name": "out", "kind": "add", "a": "cellular:%1"})")
                        .arg(output)),
                area);
        };
        const auto [distance, edge, cell] =
            std::array{sampleOutput("distance"), sampleOutput("edge"), sampleOutput("cell")};
        const std::set cellValues(cell.values().begin(), cell.values().end());
        QCOMPARE_GE(cellValues.size(), 9);
        QCOMPARE_LE(cellValues.size(), 25);
        QCOMPARE_LT(std::ranges::min(distance.values()), 1);
        forEach(area.expanded(-1), [&, &distance = distance, &edge = edge, &cell = cell](Vec2i column) {
            const Vec2i east = column + Vec2i{1, 0};
            QCOMPARE_LT(std::abs(distance[column] - distance[east]), 1.01);
            QVERIFY(cell[column] == cell[east] || edge[column] < 1.01);
        });
    }

    void samplesHeightmapNorthUpAtFullPrecision() {
        const Settings settings = withHeightmap(
            createGraphSettings(
                R"({"name": "out", "kind": "heightmap", "center": [10, 10], "black": 0, "white": 65.535})"),
            0, createHeightmap({2, 2}, {1, 1000, 30000, 65535}));
        const Raster<float> heights = sampleHeights(parseDocument(formatDocument(settings)).settings,
                                                    Rect::fromCenterAndRadius({}, 20));
        for (const auto& [column, height] : {std::pair(Vec2i{9, 9}, 0.001),
                                             {{10, 9}, 1},
                                             {{9, 10}, 30},
                                             {{10, 10}, 65.535},
                                             {{-20, 20}, 30}}) {
            VERIFY_NEAR(heights[column], height, 1e-5);
        }
    }

    void reportsGraphErrors() {
        const auto getCompileError = [](const char* node) {
            return captureErrorMessage([&] { compileTerrain(createGraphSettings(node)); });
        };
        VERIFY_CONTAINS(captureErrorMessage([] { parseTestSettings(R"({"terrain": {"nodes": []}})"); }),
                        "Specify a kind with that key, such as \"graph\"");
        VERIFY_CONTAINS(getCompileError(R"({"kind": "abs", "name": "out", "input": "out"})"),
                        "/terrain/nodes/0/input: \"out\" depends on its own output");
        VERIFY_CONTAINS(getCompileError(R"({"kind": "abs", "name": "out"})"),
                        "/terrain/nodes/0/input: Input requires a connection");
        VERIFY_CONTAINS(getCompileError(R"({"kind": "abs", "name": "out", "input": "y"})"),
                        "/terrain/nodes/6/height: \"out\" varies with Y");
        VERIFY_CONTAINS(getCompileError(R"({"kind": "abs", "name": "out", "input": "climate"})"),
                        "outputs a biome, which the input Input does not accept");
        VERIFY_CONTAINS(getCompileError(R"({"kind": "abs", "name": "out", "input": "wrap"})"),
                        "Did you mean \"warp\"");
        VERIFY_CONTAINS(getCompileError(R"({"kind": "abs", "name": "out", "input": "y:meters"})"),
                        "Did you mean \"metres\"");
        VERIFY_CONTAINS(getCompileError(R"({"kind": "ramp", "name": "out", "input": 1, "to": 0})"),
                        "/terrain/nodes/0/to");
        VERIFY_CONTAINS(getCompileError(R"({"kind": "heightmap", "name": "out"})"),
                        "The heightmap node has no image");
        QCOMPARE(getCompileError(R"({"name": "out"}, {"kind": "abs", "name": "feeds nothing"})"), "");
    }

    void rejectsOversizedGraph() {
        Settings settings = createGraphSettings(R"({"name": "out"})");
        for (int index = 0; index < 400; ++index) {
            GraphNode node = GraphNode::fromKind("sites");
            node.values["height"] = settings.terrain[settings.terrain.indexOf("gradient")].values["height"];
            settings = withNode(settings, node);
            settings.terrain[settings.terrain.indexOf("gradient")].values["height"] = {
                settings.terrain.nodes.back().name, ""};
            if (index < 20) {
                settings.detailGenerators.emplace_back(
                    DistrictSettings{.id = index + 1, .center = {index * 900, 0}});
            }
        }
        VERIFY_CONTAINS(captureErrorMessage([&] { compileTerrain(settings); }), "maximum depth of 4096");
    }

    void mapsNanToMinimumGround() {
        const auto world = World::create(createGraphSettings(
            R"({"name": "a", "value": 1e6}, {"kind": "multiply", "name": "b", "a": "a", "b": "a"},
            {"kind": "multiply", "name": "c", "a": "b", "b": "b"}, {"kind": "multiply", "name": "d", "a": "c", "b": "c"},
            {"kind": "subtract", "name": "out", "a": "d", "b": "d"})"));
        QCOMPARE(sampleWorldColumns(*world, Rect::fromCenterAndRadius({}, 0)).ground[0],
                 world->terrain().groundRange().min);
    }

    void classicToGraphConversionPreservesVoxels() {
        for (int iteration = 0; iteration < 9; ++iteration) {
            const RandomKey key = RandomKey(3)(iteration);
            Settings classic = loadPreset(
                std::array{"earth", "desert-city", "three-cities"}[static_cast<size_t>(iteration % 3)]);
            for (const Field& field : getDocumentType().findField("terrain")->type.childTypes[0].fields) {
                if (iteration >= 3 && field.type.kind == ValueKind::Number) {
                    classic = withValue(classic, JsonPointer("/terrain") / field.key,
                                        std::clamp(key(field.key).uniformReal(-0.2, 1.2) * field.type.maximum,
                                                   field.type.minimum, field.type.maximum));
                }
            }
            Settings graph = classic;
            graph.terrain = toGraphTerrain(classic.terrain);
            graph = parseDocument(formatDocument(graph)).settings;
            QVERIFY(!toJson(graph)["terrain"].contains("biomeMixing"));
            classic.seed = graph.seed = std::to_string(iteration);
            const Box box = Box::fromFootprint(
                Rect::fromCenterAndRadius({key("x").uniformInt(-300, 300), 0}, 64), -30, 130);
            QCOMPARE(computeFingerprint(*World::create(graph), box),
                     computeFingerprint(*World::create(classic), box));
        }
    }
};

VOXPLAN_TEST(DocumentGraphTest)

} // namespace voxplan::test

#include "DocumentGraphTest.moc"
