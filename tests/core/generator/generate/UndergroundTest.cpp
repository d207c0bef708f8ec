#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class UndergroundTest : public QObject {
    Q_OBJECT

    static constexpr Box undergroundBox{{-96, -96, -96}, {96, 0, 96}};
    static constexpr const char* twoLayers =
        R"(/strata=[{"material": "granite", "probability": 0.6}, {"material": "slate", "probability": 0.2}])";
    static constexpr const char* halfClay =
        R"(/biomes/0/dirtAdditional=[{"material": "clay", "probability": 0.5}])";

    static std::map<std::string, double> measureFractions(const std::vector<std::string>& assignments,
                                                          const Box& box = undergroundBox) {
        return VoxelSnapshot(createPlainWorld(assignments), box).computeMaterialFractions();
    }

private Q_SLOTS:
    void layersDivideRemainingProbability() {
        for (const char* thickness : {"/terrain/bandThickness=1", "/terrain/bandThickness=3"}) {
            auto fractions = measureFractions({twoLayers, halfClay, thickness});
            QCOMPARE(fractions.size(), 3U);
            VERIFY_NEAR(fractions["clay"], 0.5, 0.01);
            VERIFY_NEAR(fractions["granite"], 0.375, 0.01);
            VERIFY_NEAR(fractions["slate"], 0.125, 0.01);
        }
    }

    void fallsBackToDirtWithoutLayers() {
        auto fractions =
            measureFractions({halfClay, R"(/strata=[{"material": "granite", "altitude": [-900, -800]}])"});
        VERIFY_NEAR(fractions["clay"], 0.5, 0.01);
        VERIFY_NEAR(fractions["dirt"], 0.5, 0.01);
    }

    void additionalMaterialCanReplaceAllLayers() {
        QCOMPARE(measureFractions({twoLayers, halfClay, "/biomes/0/dirtAdditional/0/probability=1"})["clay"],
                 1);
    }

    void restrictsLayersToAltitudeRange() {
        const VoxelSnapshot voxels(
            createPlainWorld(
                {R"(/strata=[{"material": "slate", "probability": 0.01, "altitude": [-21, -18]}])"}),
            {{0, -40, 0}, {40, 0, 40}});
        forEach(voxels.box(), [&](Vec3i cell) {
            QCOMPARE(voxels.getMaterialName(cell), cell.y >= -21 && cell.y <= -18 ? "slate" : "dirt");
        });
    }

    void arrangesMaterialsInBands() {
        const VoxelSnapshot voxels(createPlainWorld({twoLayers, halfClay}), {{0, -40, 0}, {64, 0, 64}});
        int transitionCount = 0;
        forEach(voxels.box().expanded(-1), [&](Vec3i cell) {
            transitionCount += voxels.at(cell) != voxels.at(cell + Vec3i{1, 0, 0}) ? 1 : 0;
        });
        QVERIFY(transitionCount < voxels.box().volume() / 25);
    }

    void placesTopAndSoilAboveUnderground() {
        const auto world = createPlainWorld({R"(/strata=[{"material": "slate"}])", "/biomes/0/soilDepth=2"});
        const VoxelSnapshot voxels(world, {{-20, 0, -20}, {20, 64, 20}});
        const GradedColumnSamples samples = sampleWorldColumns(*world, voxels.box().footprint());
        forEach(voxels.box(), [&](Vec3i cell) {
            const int depth = samples.ground[voxels.box().footprint().indexOf(cell.column())] - cell.y;
            QCOMPARE(voxels.getMaterialName(cell), depth < 0    ? "air"
                                                   : depth == 0 ? "grass"
                                                   : depth <= 2 ? "dirt"
                                                                : "slate");
        });
    }

    void usesSeparateUndergroundPerBiome() {
        const auto world = createPlainWorld(
            {"/terrain/biomeMixing=0.05", "/terrain/climateVariety=0",
             R"(/biomes=[{"name": "a", "dirt": "clay", "zones": [{"moisture": [0, 0.5]}], "dirtAdditional": [{"material": "slate", "probability": 1, "altitude": [-4, 500]}]}, {"name": "b"}])"});
        const VoxelSnapshot voxels(world, {{0, -16, 0}, {40, 0, 40}});
        const GradedColumnSamples samples = sampleWorldColumns(*world, voxels.box().footprint());
        VERIFY_NEAR(voxels.computeMaterialFractions()["dirt"], 0.5, 0.15);
        forEach(voxels.box(), [&](Vec3i cell) {
            const bool isFirstBiome = samples.biomes.at(voxels.box().footprint().indexOf(cell.column())) == 0;
            QCOMPARE(voxels.getMaterialName(cell), !isFirstBiome ? "dirt" : cell.y >= -4 ? "slate" : "clay");
        });
    }
};

VOXPLAN_TEST(UndergroundTest)

} // namespace voxplan::test

#include "UndergroundTest.moc"
