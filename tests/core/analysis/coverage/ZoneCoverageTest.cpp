#include "core/analysis/checks/Checks.h"
#include "core/analysis/checks/ZoneProblems.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class ZoneCoverageTest : public QObject {
    Q_OBJECT

    /// Returns settings with moisture distributed uniformly from 0 to 1, a ground elevation of 40, and no
    /// temperature axis.
    static Settings createUniformMoistureSettings(const std::string& biomes) {
        return makeGraphSettings(
            R"("density": "gradient", "voxel": "climate")",
            R"({"kind": "random"}, {"kind": "gradient", "height": 40}, {"kind": "climate", "moisture": "random", "biomeBlend": 0})",
            {"/biomes=" + biomes});
    }

    static std::vector<Problem> listZoneProblems(const Settings& settings) {
        Progress progress;
        return findProblems(*World::create(settings), CheckDepth::Zones, progress);
    }

    static ZoneCoverage computeCoverage(const Settings& settings) {
        Progress progress;
        return {ClimateHistogram(*World::create(settings), progress), settings};
    }

private Q_SLOTS:
    void measuresBiomeFractionsAndZoneOverlaps() {
        const ZoneCoverage coverage = computeCoverage(createUniformMoistureSettings(
            R"([{"name": "a", "zones": [{"moisture": [0, 0.2]}]}, {"name": "b", "zones": [{"moisture": [0.1, 0.5]}]}, {"name": "c"}])"));
        VERIFY_NEAR(coverage.biomes[1].fraction, 0.3, 0.01);
        VERIFY_NEAR(coverage.biomes[1].overlappingZones[0].at(0).fraction, 0.25, 0.001);
        const auto& overlappingZones = coverage.biomes[2].overlappingZones[0];
        QVERIFY(coverage.biomes[0].overlappingZones[0].empty());
        QVERIFY(coverage.gaps.empty());
        QCOMPARE_EQ(overlappingZones.size(), 2);
        QCOMPARE_EQ(overlappingZones[1].zone.biomeIndex, 1);
        VERIFY_NEAR(overlappingZones[1].fraction, 0.3, 0.001);
    }

    void reportsAndFixesZoneGap() {
        const Settings settings = createUniformMoistureSettings(
            R"([{"name": "dry", "zones": [{"moisture": [0, 0.3]}]}, {"name": "wet", "zones": [{"moisture": [0.7, 1]}]}])");
        const std::vector<Problem> problems = listZoneProblems(settings);
        QCOMPARE_EQ(problems.size(), 1);
        QCOMPARE_EQ(problems[0].code, std::string("zone-gap"));
        VERIFY_CONTAINS(QString::fromStdString(problems[0].message), "No zone holds moisture 0.3 to 0.7,");
        VERIFY_NEAR(computeCoverage(settings).gaps[0].fraction, 0.4, 0.02);
        QVERIFY(listZoneProblems(problems[0].fix->apply(settings)).empty());
    }

    void assignsGapToMostFrequentBiome() {
        Settings settings = withoutEntry(loadPreset("earth"), JsonPointer("/biomes/10"));
        const ZoneCoverage coverage = computeCoverage(settings);
        const ZoneCoverage::Gap& gap = coverage.gaps.at(0);
        settings.biomes.push_back({.zones = {toZone(gap.box)}});
        const ZoneCoverage coverageWithoutGap = computeCoverage(settings);
        const auto computeFractionDecrease = [&](size_t biome) {
            return coverage.biomes[biome].fraction - coverageWithoutGap.biomes[biome].fraction;
        };
        for (size_t biome = 0; biome < coverage.biomes.size(); ++biome) {
            QCOMPARE_LE(computeFractionDecrease(biome), computeFractionDecrease(gap.nearestBiome) + 0.002);
        }
    }

    void fixesUnconnectedVoxelOutput() {
        Settings settings = createUniformMoistureSettings(
            R"([{"name": "a", "zones": [{"moisture": [0, 0.5]}]}, {"name": "b"}])");
        settings.terrain.outputNode.values["voxel"] = {};
        QVERIFY(listZoneProblems(listZoneProblems(settings).at(0).fix->apply(settings)).empty());
    }

    void reportsAndFixesUnreachableBiome_data() {
        QTest::addColumn<QString>("zones");
        QTest::addColumn<QString>("cause");
        QTest::newRow("hidden") << R"([{"moisture": [0.2, 0.4]}])" << "its zones are hidden by \"first\"";
        QTest::newRow("out of range")
            << R"([{"altitude": [200, 300], "moisture": [0.2, 0.4]}])" << "no place has its climate";
        QTest::newRow("no zone") << "[]" << "it has no zone";
    }

    void reportsAndFixesUnreachableBiome() {
        QFETCH(QString, zones);
        QFETCH(QString, cause);
        const Settings settings = createUniformMoistureSettings(
            R"([{"name": "first", "zones": [{"altitude": [0, 100]}]}, {"name": "lost", "zones": )" +
            zones.toStdString() + "}]");
        const std::vector<Problem> problems = listZoneProblems(settings);
        QCOMPARE_EQ(problems.size(), 1);
        QCOMPARE_EQ(problems[0].code, std::string("biome-unreachable"));
        VERIFY_CONTAINS(QString::fromStdString(problems[0].message), "\"lost\" never appears: " + cause);
        QVERIFY(listZoneProblems(problems[0].fix->apply(settings)).empty());
    }

    void randomZoneGapsAreDisjointAndFixable() {
        Progress progress;
        const auto world = createPresetWorld("earth");
        const auto histogram = std::make_shared<const ClimateHistogram>(*world, progress);
        for (int trial = 0; trial < 8; ++trial) {
            Settings settings = world->settings();
            settings.biomes.resize(4);
            for (Biome& biome : settings.biomes) {
                const RandomKey key = RandomKey(8)(trial)(biome.name);
                const auto createRandomRange = [&](const char* axis, double scale) {
                    return Interval{key(axis).uniformInt(0, 4) * scale,
                                    key(axis)(1).uniformInt(5, 10) * scale};
                };
                biome.zones = {
                    {createRandomRange("a", 10), createRandomRange("m", 0.1), createRandomRange("t", 0.1)}};
            }
            QVERIFY(!ZoneCoverage(*histogram, settings).gaps.empty());
            for (int fixCount = 0; !ZoneCoverage(*histogram, settings).gaps.empty(); ++fixCount) {
                QCOMPARE_LT(fixCount, 60);
                const ZoneCoverage::Gap gap = ZoneCoverage(*histogram, settings).gaps.front();
                Settings trialSettings = settings;
                trialSettings.biomes.push_back({.zones = {toZone(gap.box)}});
                QVERIFY(ZoneCoverage(*histogram, trialSettings).biomes.back().overlappingZones[0].empty());
                settings.biomes[gap.nearestBiome].zones.push_back(toZone(gap.box));
            }
        }
    }

    void presetsHaveNoGapsOrUnreachableBiomes() {
        for (const std::string& preset : listPresetNames()) {
            for (const std::string seed : {"1", "2", "3"}) {
                const std::vector<Problem> problems =
                    listZoneProblems(withAssignments(loadPreset(preset), {"/seed=" + seed}));
                QCOMPARE(problems.empty() ? "" : preset + ": " + problems.front().message, "");
            }
        }
    }
};

VOXPLAN_TEST(ZoneCoverageTest)

} // namespace voxplan::test

#include "ZoneCoverageTest.moc"
