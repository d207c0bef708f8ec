#include "core/generator/base/Random.h"
#include "core/generator/terrain/DensityField.h"
#include "core/generator/terrain/Expr.h"
#include "support/Test.h"

namespace voxplan::test {

class GraphTest : public QObject {
    Q_OBJECT

    static Terrain createTerrain(const std::function<Expr(Graph&)>& height,
                                 const std::function<Expr(Graph&)>& density) {
        Graph graph;
        graph.ground = height(graph).toNodeId(graph);
        graph.density = density(graph).toNodeId(graph);
        graph.range = {-1000, 1000};
        return {graph, std::nullopt};
    }

    static float evaluateHeight(Vec2i column, const std::function<Expr(Expr x, Expr z)>& height) {
        const auto buildHeight = [&](Graph& graph) {
            return height({graph, NodeKind::Projection, DirectedLine{{}, {1, 0}}},
                          {graph, NodeKind::Projection, DirectedLine{{}, {0, 1}}});
        };
        return createTerrain(buildHeight, [](Graph&) { return 1; })
            .sampleHeights(Rect::fromCenterAndRadius(column, 0), 1)[column];
    }

    static Expr buildRandomExpr(Graph& graph, RandomKey key, int depth) {
        const auto buildInput = [&](int port) { return buildRandomExpr(graph, key(port), depth - 1); };
        switch (depth == 0 ? key.uniformInt(0, 3) : key.uniformInt(4, 16)) {
        case 0: return {graph, NodeKind::Noise3D, NoiseParameters{key.bits32(), 70, 2}};
        case 1:
            return {graph, NodeKind::Noise2D,
                    NoiseParameters{key.bits32(), key("broad").bernoulli(0.5) ? 130.0 : 60.0}};
        case 2: return Expr(graph, NodeKind::WorldY) * 0.03;
        case 3: return {graph, NodeKind::Constant, static_cast<float>(key("value").uniformSigned(0.5))};
        case 4: return buildInput(0) + buildInput(1);
        case 5: return buildInput(0) - buildInput(1);
        case 6: return buildInput(0) * buildInput(1);
        case 7: return buildInput(0) / (abs(buildInput(1)) + 0.2);
        case 8: return min(buildInput(0), buildInput(1));
        case 9: return max(buildInput(0), buildInput(1));
        case 10: return Expr::fromInputs(NodeKind::Length, {buildInput(0), buildInput(1)}) - 0.4;
        case 11: return applyRamp(buildInput(0), 0.3, -0.3) - 0.5;
        case 12: return applyCurve(buildInput(0), {{-0.4, -1}, {-0.1, 0.5}, {0.1, -0.5}, {0.5, 1}});
        case 13:
            return buildInput(0) +
                   sampleOnLattice(Slope({graph, NodeKind::Noise2D, NoiseParameters{key.bits32(), 20}}).x) *
                       5;
        case 14: return Expr::fromInputs(NodeKind::Floor, {buildInput(0) * 3}) * 0.3;
        case 15: return Expr::fromInputs(NodeKind::Step, {buildInput(0)}) - 0.4;
        default: return blend(buildInput(0), buildInput(1), buildInput(2));
        }
    }

private Q_SLOTS:
    void evaluatesArithmeticNodes() {
        QCOMPARE(evaluateHeight({6, -3}, [](Expr x, Expr z) { return (x * z + 2) / 4 - abs(z); }), -7);
        QCOMPARE(evaluateHeight({6, -3}, [](Expr x, Expr z) { return min(x, z) * max(x, z); }), -18);
        QCOMPARE(evaluateHeight({6, 0}, [](Expr x, Expr) { return applyCurve(x, {{0, 0}, {4, 8}, {8, 0}}); }),
                 4);
        QCOMPARE(evaluateHeight({6, 10}, [](Expr x, Expr z) { return blend(x, z, applyRamp(x, 2, 10)); }), 8);
        QCOMPARE(evaluateHeight({9, 9}, [](Expr x, Expr z) { return Slope(x * 3 + z * 4).magnitude(); }), 5);
    }

    /// The lattice has one layout for a dense area and another for scattered columns, and is bypassed for
    /// columns on lattice points.
    void interpolatesLowFrequencyNoiseConsistently() {
        const NoiseParameters lowFrequencyNoise{3, 150, 2};
        const Terrain terrain = createTerrain(
            [&](Graph& graph) { return Expr(graph, NodeKind::Noise2D, lowFrequencyNoise) * 100; },
            [](Graph&) { return 1; });
        const Rect area{{-37, -50}, {41, 29}};
        const Raster<float> batchHeights = terrain.sampleHeights(area, 1);
        const Raster<float> distantHeights = terrain.sampleHeights(area.translated({9000, 0}), 1);
        Columns scattered;
        for (int index = 0; index < 60; ++index) {
            scattered.append(area.pointAt(RandomKey(1)(index).bits() % static_cast<size_t>(area.area())) +
                             Vec2i{index % 2 * 9000, 0});
        }
        ColumnSamples samples;
        terrain.prefetchRegion(area.expanded(-20));
        terrain.sampleColumns(scattered, ColumnSamples::Detail::Heights, samples);
        std::vector<float> exact;
        sampleGradientNoise2D(lowFrequencyNoise, scattered.samples(), nullptr, nullptr,
                              ensurePaddedSize(exact, scattered));
        int interpolatedCount = 0;
        for (size_t i = 0; i < scattered.size(); ++i) {
            QVERIFY(samples.height[i] == (i % 2 == 0 ? batchHeights : distantHeights)[scattered[i]]);
            VERIFY_NEAR(samples.height[i], exact[i] * 100, 0.5);
            interpolatedCount += static_cast<int>(samples.height[i] != exact[i] * 100);
        }
        QCOMPARE_GT(interpolatedCount, 40);
        for (const int spacing : {2, 3, 4, 8}) {
            const Raster<float> sparse = terrain.sampleHeights(Rect::fromCenterAndRadius({}, 3), spacing);
            forEach(sparse.bounds(),
                    [&](Vec2i gridCell) { QVERIFY(sparse[gridCell] == batchHeights[gridCell * spacing]); });
        }
    }

    /// The search's pruning and work sharing must not affect its results.
    void groundSearchFindsTopmostSolidVoxel() {
        int overhangCount = 0;
        for (int iteration = 0; iteration < 30; ++iteration) {
            const RandomKey key = RandomKey(5)(iteration);
            Graph graph;
            graph.ground = graph.density =
                (buildRandomExpr(graph, key, 3) + Expr(graph, NodeKind::Noise3D, NoiseParameters{7, 18}) -
                 Expr(graph, NodeKind::WorldY) * 0.03)
                    .toNodeId(graph);
            graph.range = {-50, 51};
            const Terrain terrain(graph, std::nullopt);
            const Rect area =
                Rect::fromCenterAndRadius({key("x").uniformInt(-9000, 9000), key("z").uniformInt(-9, 9)}, 10);
            const Raster<float> batchHeights = terrain.sampleHeights(area, 1);
            for (size_t index = 0; index < static_cast<size_t>(area.area()); index += 13) {
                const Vec2i column = area.pointAt(index);
                std::vector<Vec3i> cellsTopDown;
                for (int y = graph.range.max - 1; y >= graph.range.min; --y) {
                    cellsTopDown.push_back(toVec3i(column, y));
                }
                const std::vector<bool> solid = terrain.computeUncarvedMask(cellsTopDown);
                const auto top = std::find(solid.begin(), solid.end() - 1, true);
                QCOMPARE(floorToInt(batchHeights[column]),
                         cellsTopDown[static_cast<size_t>(top - solid.begin())].y);
                QVERIFY(terrain.sampleHeights(Rect::fromCenterAndRadius(column, 0), 1)[column] ==
                        batchHeights[column]);
                overhangCount += static_cast<int>(*top && std::find(top, solid.end(), false) != solid.end());
            }
        }
        QCOMPARE_GT(overhangCount, 100);
    }

    /// Per-voxel evaluation is the reference: it uses no hoisting, shared lattice or interval bounds.
    void brickEvaluationMatchesPerVoxelEvaluation() {
        const auto field = std::make_unique<DensityField>();
        std::map<DensityField::Fill, int> fillCounts;
        for (int iteration = 0; iteration < 60; ++iteration) {
            const RandomKey key = RandomKey(11)(iteration);
            const Terrain terrain = createTerrain(
                [](Graph&) { return 0; }, [&](Graph& graph) { return buildRandomExpr(graph, key, 3); });
            const Vec3i chunk{key("x").uniformInt(-9000, 9000), key("y").uniformInt(-2, 1),
                              key("z").uniformInt(-9, 9)};
            ColumnSamples samples;
            terrain.sampleColumns(Columns(getTileRect(chunk.column())), ColumnSamples::Detail::Density,
                                  samples);
            field->moveToTile(terrain, chunk.column(), getTileRect(chunk.column()), samples);
            field->moveToChunk(chunk.y);
            for (size_t index = 0; index < bricksPerChunk; index += 3) {
                const Vec3i brick = Chunk::getBrickOrigin(index);
                std::vector<Vec3i> cells;
                forEach(brickExtent.translated(chunk * chunkSize + brick),
                        [&](Vec3i cell) { cells.push_back(cell); });
                const DensityField::Fill fill = field->moveToBrick(brick);
                std::vector<bool> solid(brickVolume, fill == DensityField::Fill::Solid);
                if (fill == DensityField::Fill::Ambiguous) {
                    const BrickBits bits = field->computeSolidMask();
                    for (size_t voxel = 0; voxel < brickVolume; ++voxel) {
                        solid[voxel] = (bits[voxel / 8] >> voxel % 8 & 1U) != 0;
                    }
                }
                QVERIFY2(solid == terrain.computeUncarvedMask(cells), qPrintable(QString::number(iteration)));
                ++fillCounts[fill];
            }
        }
        QVERIFY(std::ranges::all_of(fillCounts, [](const auto& entry) { return entry.second > 100; }));
        QCOMPARE_EQ(fillCounts.size(), 3);
    }
};

VOXPLAN_TEST(GraphTest)

} // namespace voxplan::test

#include "GraphTest.moc"
