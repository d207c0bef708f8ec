#include "support/Test.h"
#include "support/Worlds.h"

#include <set>

namespace voxplan::test {

class SurfaceTest : public QObject {
    Q_OBJECT

    static constexpr const char* postModels = R"(/models=[
        {"kind": "voxels", "name": "a", "symbols": [{"material": "wood"}]},
        {"kind": "voxels", "name": "b", "symbols": [{"material": "cactus"}]}])";

    /// Returns, for each material, the fraction of columns in `area` that have it `offsetY` voxels above the
    /// ground.
    static std::map<std::string, double>
    measureFractionsAboveGround(const std::shared_ptr<const World>& world, const Rect& area, int offsetY) {
        const VoxelSnapshot voxels(world, Box::fromFootprint(area, -20, 44));
        const GradedColumnSamples samples = sampleWorldColumns(*world, area);
        std::map<std::string, double> fractions;
        forEach(area, [&](Vec2i column) {
            fractions[voxels.getMaterialName(
                toVec3i(column, samples.ground[area.indexOf(column)] + offsetY))] +=
                1.0 / static_cast<double>(area.area());
        });
        return fractions;
    }

private Q_SLOTS:
    void treesMatchDensityAndWeights_data() {
        QTest::addColumn<double>("density");
        QTest::addColumn<double>("clumping");
        QTest::newRow("sparse") << 0.02 << 0.0;
        QTest::newRow("dense") << 0.4 << 0.0;
        QTest::newRow("in groves") << 0.05 << 1.0;
    }

    void treesMatchDensityAndWeights() {
        QFETCH(const double, density);
        QFETCH(const double, clumping);
        auto fractions = measureFractionsAboveGround(
            createPlainWorld(
                {postModels,
                 R"(/biomes/0/trees=[{"model": "a", "probability": 0.25}, {"model": "b", "probability": 0.75}])",
                 "/biomes/0/treeDensity=" + std::to_string(density),
                 "/biomes/0/treeClumping=" + std::to_string(clumping)}),
            {{0, 0}, {512, 512}}, 1);
        const double treeFraction = fractions["wood"] + fractions["cactus"];
        VERIFY_NEAR(treeFraction, density, density * (0.03 + 0.1 * clumping));
        VERIFY_NEAR(fractions["wood"] / treeFraction, 0.25, 0.02);
    }

    void plantsMatchDensityAndWeights() {
        auto fractions = measureFractionsAboveGround(
            createPlainWorld(
                {"/biomes/0/vegetationDensity=0.2",
                 R"(/biomes/0/vegetation=[{"material": "fern", "probability": 1}, {"material": "poppy", "probability": 3}])"}),
            {{0, 0}, {256, 256}}, 1);
        VERIFY_NEAR(fractions["fern"], 0.05, 0.004);
        VERIFY_NEAR(fractions["poppy"], 0.15, 0.006);
    }

    void underwaterPlantsUseSeparateDensity() {
        auto fractions = measureFractionsAboveGround(
            createPlainWorld({"/terrain/sea=1", "/terrain/water=water", "/biomes/0/vegetationDensity=1",
                              "/biomes/0/vegetation=[{}]", "/biomes/0/underwaterVegetationDensity=0.3",
                              R"(/biomes/0/underwaterVegetation=[{"material": "kelp"}])"}),
            {{0, 0}, {200, 200}}, 1);
        VERIFY_NEAR(fractions["kelp"], 0.3, 0.01);
        VERIFY_NEAR(fractions["water"], 0.7, 0.01);
    }

    void usesBiomeShoreLakeBedAndWaterMaterials() {
        const auto world =
            createPlainWorld({"/terrain/water=water", "/terrain/rockSlope=100",
                              R"(/detailGenerators=[{"riverBridges": false}])", "/biomes/0/shore=sand",
                              "/biomes/0/lakeBed=gravel", "/biomes/0/water=swamp-water"});
        const Rect area{{-260, -260}, {260, 260}};
        const VoxelSnapshot voxels(world, Box::fromFootprint(area, 0, 64));
        const GradedColumnSamples samples = sampleWorldColumns(*world, area);
        std::map<std::string, int> materialCounts;
        forEach(area.expanded(-1), [&](Vec2i column) {
            const auto getGround = [&](Vec2i position) { return samples.ground[area.indexOf(position)]; };
            const int ground = getGround(column);
            const bool touchesWater = std::ranges::any_of(
                compassDirections, [&](Vec2i step) { return getGround(column + step) < 24; });
            if (samples.landUse[area.indexOf(column)] == LandUse::Natural) {
                const std::string& top = voxels.getMaterialName(toVec3i(column, ground));
                QCOMPARE(top, ground < 24 ? "gravel" : ground == 24 || touchesWater ? "sand" : "grass");
                QCOMPARE(voxels.getMaterialName(toVec3i(column, std::max(ground + 1, 25))), "air");
                QVERIFY(ground >= 24 || voxels.getMaterialName(toVec3i(column, 24)) == "swamp-water");
                ++materialCounts[top];
            }
        });
        QCOMPARE(materialCounts.size(), 3U);
    }

    void exposesRockOnSteepSlopes() {
        const auto measureRockFraction = [](const char* slopeAssignment) {
            const auto world = createPlainWorld({"/terrain/mountains=1", "/strata=[{}]", slopeAssignment});
            const VoxelSnapshot voxels(world, {{0, 0, 0}, {192, 170, 192}});
            const GradedColumnSamples samples = sampleWorldColumns(*world, voxels.box().footprint());
            double rockCount = 0;
            forEach(voxels.box().footprint(), [&](Vec2i column) {
                rockCount += voxels.getMaterialName(toVec3i(
                                 column, samples.ground[voxels.box().footprint().indexOf(column)])) == "stone"
                                 ? 1
                                 : 0;
            });
            return rockCount / (192 * 192);
        };
        QVERIFY(measureRockFraction("/terrain/rockSlope=1") > 0.05);
        QCOMPARE(measureRockFraction("/terrain/rockSlope=100"), 0);
    }

    void generatesNoLeaksOrFloatingVegetation() {
        for (const char* seed : {"/seed=1", "/seed=2", "/seed=3"}) {
            const VoxelSnapshot voxels(
                createPresetWorld("earth", {seed, "/terrain/caves=1", "/terrain/lakes=1"}),
                {{-128, 0, -128}, {128, 192, 128}});
            int caveAirCount = 0;
            forEach(voxels.box().expanded(-1), [&](Vec3i cell) {
                const Vec3i below = cell - Vec3i{0, 1, 0};
                caveAirCount += cell.y < 24 && voxels.at(cell).isAir() ? 1 : 0;
                if (voxels.getMaterialKind(cell) == MaterialKind::Liquid) {
                    QVERIFY(!voxels.at(below).isAir());
                    QVERIFY(std::ranges::none_of(compassDirections, [&](Vec2i step) {
                        return voxels.at(cell + toVec3i(step, 0)).isAir();
                    }));
                }
                QVERIFY(voxels.getMaterialKind(cell) != MaterialKind::Plant ||
                        voxels.getMaterialKind(below) == MaterialKind::Solid);
            });
            QVERIFY(caveAirCount > 10000);
            for (const auto& component :
                 voxels.findConnectedComponents([&](Vec3i cell) { return !voxels.at(cell).isAir(); })) {
                const bool touchesBoundary = std::ranges::any_of(
                    component, [&](Vec3i cell) { return !voxels.box().expanded(-1).contains(cell); });
                QVERIFY(touchesBoundary || std::ranges::none_of(component, [&](Vec3i cell) {
                            return voxels.getMaterialKind(cell) == MaterialKind::Cutout;
                        }));
            }
        }
    }

    void earthPresetHasVariedBiomesAndTrees() {
        const auto world = createPresetWorld("earth");
        const Rect grid{{-100, -100}, {100, 100}};
        const GradedColumnSamples samples = sampleWorldColumns(*world, grid, 40);
        std::vector<int> counts(world->settings().biomes.size());
        forEach(grid, [&](Vec2i gridCell) { ++counts[samples.biomes.at(grid.indexOf(gridCell))]; });
        QCOMPARE_GT(std::ranges::min(counts), 40);
        QVERIFY(world->settings().biomes.size() >= 8);

        std::set<TreeShape> shapes;
        for (const Model& model : world->settings().models) {
            if (const auto* tree = std::get_if<TreeModel>(&model)) {
                std::set<size_t> sizes;
                for (int variant = 0; variant < 8; ++variant) {
                    sizes.insert(voxelizeModel(model, world->palette(), RandomKey()(variant)).voxels.size());
                }
                QVERIFY2(sizes.size() >= 3, tree->name.c_str());
                QVERIFY2(*sizes.begin() > 0, tree->name.c_str());
                shapes.insert(tree->shape);
            }
        }
        QVERIFY(shapes.size() >= 6);
    }

    void benchmarkBoxIsRepresentative() {
        auto fractions = VoxelSnapshot(createPresetWorld("earth"), {{-320, -32, -320}, {320, 128, 320}})
                             .computeMaterialFractions();
        QCOMPARE_LE(fractions["air"], 0.7);
        QCOMPARE_GT(fractions["water"], 0);
        QCOMPARE_LT(fractions["water"], 0.02);
        QVERIFY(fractions["leaves"] + fractions["needles"] > 0.002);
        QCOMPARE_GT(fractions["coal"], 0);
        QCOMPARE_GT(fractions["iron"], 0);
        QCOMPARE_GT(fractions["copper"], 0);
        QCOMPARE_GT(fractions["gold"], 0);
    }
};

VOXPLAN_TEST(SurfaceTest)

} // namespace voxplan::test

#include "SurfaceTest.moc"
