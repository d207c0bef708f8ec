#include "core/analysis/review/Metrics.h"
#include "core/analysis/review/Search.h"
#include "core/analysis/review/SettingDifferences.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class MetricsTest : public QObject {
    Q_OBJECT

    static double measureByName(const WorldPlan& plan, std::string_view name) {
        return std::ranges::find(getPlanMetrics(), name, &PlanMetric::name)->measure(plan);
    }

    static double measureByName(const Settings& settings, std::string_view name) {
        const MetricTable table(settings);
        const Progress progress;
        LazyWorld lazyWorld(settings, progress);
        MetricValues metricValues = table.createEmptyValues();
        return table.measureMetric(table.indexOf(name), lazyWorld, metricValues);
    }

    static Road createRoad(std::initializer_list<bool> spans) {
        Road road;
        for (const bool isElevated : spans) {
            road.stations.push_back(
                {.position = Vec2i{3, 4} * static_cast<int>(road.stations.size()), .isElevated = isElevated});
        }
        return road;
    }

    /// Returns a plan with one district of two hectares. An avenue runs east from its gate to a wall at X =
    /// 90, and has one side street.
    static WorldPlan createSmallPlan() {
        WorldPlan plan;
        DistrictPlan& district = plan.districts.emplace_back();
        district.perimeter = getRectCorners({{0, 0}, {200, 100}});
        district.gates = {{.center = {0, 50}}};
        district.streets = {
            {.line = {{0, 50}, {40, 50}}}, {.line = {{40, 50}, {70, 50}}}, {.line = {{40, 50}, {40, 80}}}};
        district.frontline.line = {{40, 0}, {40, 60}, {41, 100}};
        district.buildings = {{.wings = {{{{10, 10}, {20, 20}}, 2}}, .damage = 0.9},
                              {.wings = {{{{50, 10}, {60, 20}}, 3}, {{{60, 10}, {70, 20}}, 1}}},
                              {.wings = {{{{50, 60}, {60, 70}}, 4}}, .damage = 0.3}};
        district.craters.resize(3);
        district.props = {{.kind = PropKind::Bus}, {.kind = PropKind::Sandbags}, {.kind = PropKind::Lamp}};
        district.approaches = {createRoad({false, true, true, false, true, false}),
                               createRoad({false, false})};
        plan.highway.links = {createRoad({true, false, false})};
        Raster<GradedColumn> gradedColumns(Rect{{0, 0}, {200, 100}});
        forEach(Rect{{0, 0}, {200, 100}}, [&](Vec2i column) {
            gradedColumns[column].setSurface(0, column.x == 90 ? LandUse::Monument : LandUse::Road);
        });
        applyPatch(plan.grading, gradedColumns, 0);
        return plan;
    }

private Q_SLOTS:
    void measuresExpectedValuesForSmallPlan() {
        const std::map<std::string_view, double> expected{
            {"buildings", 3},     {"floors", 9},  {"gates", 1},          {"bridges", 2},
            {"viaducts", 1},      {"craters", 3}, {"streetLength", 100}, {"deadEnds", 2},
            {"sightLine", 100},   {"cover", 2.5}, {"balance", 0.25},     {"damage", 0.4},
            {"highwayLength", 10}};
        QCOMPARE(expected.size(), getPlanMetrics().size());
        WorldPlan plan = createSmallPlan();
        for (const auto& [name, value] : expected) {
            QVERIFY2(std::abs(measureByName(plan, name) - value) < 1e-9,
                     qPrintable(QString("%1 is %2").arg(name.data()).arg(measureByName(plan, name))));
            QCOMPARE(measureByName(WorldPlan(), name), 0);
        }
        plan.districts.front().streets.pop_back();
        QCOMPARE(measureByName(plan, "sightLine"), 90);
    }

    void partialPlanMetricsMatchFullPlan() {
        for (const char* preset : {"desert-city", "three-cities"}) {
            for (const char* seed : {"3", "river", "77", "1024"}) {
                const Settings settings = withSeed(loadPreset(preset), seed);
                const auto fullWorld = World::create(settings);
                const Progress progress;
                LazyWorld lazyWorld(settings, progress);
                for (const PlanStage stage :
                     {PlanStage::Gates, PlanStage::Streets, PlanStage::Districts, PlanStage::Roads}) {
                    for (const PlanMetric& metric : getPlanMetrics()) {
                        QVERIFY2(metric.requiredStage > stage || metric.measure(lazyWorld.plan(stage)) ==
                                                                     metric.measure(fullWorld->plan()),
                                 metric.name);
                    }
                    QCOMPARE(lazyWorld.plan(stage).districts.front().buildings.empty(),
                             stage < PlanStage::Districts);
                }
            }
        }
    }

    void metricsIncludePlanEdits() {
        const Settings baseSettings = loadPreset(defaultPreset);
        const Settings editedSettings = withAssignments(
            baseSettings, {R"(/planEdits/-={"kind": "crater", "district": 1, "at": [0, 0]})"});
        QCOMPARE(measureByName(editedSettings, "craters"), measureByName(baseSettings, "craters") + 1);
    }

    void measuresTerrainMetrics() {
        const auto createFlatSettings = [](int groundElevation) {
            return makeFlatSettings(groundElevation, {"/terrain/water=water", "/terrain/seaLevel=10"});
        };
        QCOMPARE_EQ(measureByName(createFlatSettings(20), "relief"), 0);
        QCOMPARE_EQ(measureByName(createFlatSettings(20), "water"), 0);
        QCOMPARE(measureByName(createFlatSettings(5), "water"), 1);

        const auto earth = createPresetWorld("earth");
        const std::vector<double> biomeFractions =
            computeBiomeFractions(earth->gradedTerrain(), computeReviewArea(earth->settings()));
        for (size_t biome = 0; biome < biomeFractions.size(); ++biome) {
            VERIFY_NEAR(measureByName(earth->settings(), "biome." + earth->settings().biomes[biome].name),
                        biomeFractions[biome], 0.015);
        }
        QVERIFY(measureByName(earth->settings(), "relief") > 10);
    }

    void measuresVoxelMetrics() {
        const Settings settingsWithoutOre = makeFlatSettings(20);
        const Settings settingsWithOre = withAssignments(
            settingsWithoutOre,
            {R"(/biomes/0/ores=[{"material": "coal", "probability": [0, 1], "depth": [20, 40]}])"});
        QVERIFY(measureByName(settingsWithOre, "ore.coal") > 1000);
        QCOMPARE_GT(measureByName(settingsWithoutOre, "triangles"), 0);
        QCOMPARE_LT(measureByName(settingsWithoutOre, "occluded"), 0.2);
        QVERIFY(measureByName(loadPreset("caverns"), "occluded") > 0.3);
    }

    void scoreIsWeightedMeanOfFits() {
        const Settings settings = loadPreset(defaultPreset);
        const MetricTable table(std::array{&settings},
                                {{"buildings", 300, 400, 3}, {"water", {}, 0.2, 1}, {"gates", 99, {}, 0}});
        const auto computeTestScore = [&](double buildingCount, double waterFraction) {
            MetricValues metricValues = table.createEmptyValues();
            metricValues[table.indexOf("buildings")] = buildingCount;
            metricValues[table.indexOf("water")] = waterFraction;
            return table.computeScore(metricValues);
        };
        QCOMPARE(computeTestScore(300, 0.2), 1);
        VERIFY_NEAR(computeTestScore(270, 0), (3 * 0.5 + 1) / 4, 1e-12);
        VERIFY_NEAR(computeTestScore(400, 0.22), (3 + 0.5) / 4, 1e-12);
        QVERIFY(computeTestScore(2000, 0) > computeTestScore(3000, 0));
        VERIFY_CONTAINS(
            captureErrorMessage([&] {
                MetricTable(std::array{&settings}, {{"towers"}}).getDependencies(MetricTable::scoreIndex);
            }),
            "/review/criteria/0");
    }

    void listsSettingDifferencesByName() {
        const Settings first = loadPreset("earth");
        Settings second = withAssignments(first, {"/seed=9", "/biomes/2/soilDepth=7",
                                                  R"(/review/seeds=[{"seed": 4, "verdict": "starred"}])"});
        second.biomes.erase(second.biomes.begin());
        QStringList differences;
        for (const auto& [path, firstValue, secondValue] : findSettingDifferences(first, second)) {
            differences << QString::fromStdString(path + ' ' + secondValue);
        }
        QCOMPARE(differences,
                 (QStringList{"/seed 9", QString::fromStdString("/biomes/" + first.biomes[0].name + " –"),
                              QString::fromStdString("/biomes/" + first.biomes[2].name + "/soilDepth 7")}));
        QVERIFY(findSettingDifferences(first, first).empty());
    }
};

VOXPLAN_TEST(MetricsTest)

} // namespace voxplan::test

#include "MetricsTest.moc"
