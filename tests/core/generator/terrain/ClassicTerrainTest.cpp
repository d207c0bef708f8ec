#include "core/generator/terrain/ClassicGraph.h"
#include "core/generator/terrain/DocumentGraph.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class ClassicTerrainTest : public QObject {
    Q_OBJECT

    static constexpr Rect sampleGrid{{-150, -150}, {150, 150}};
    static constexpr int sampleSpacing = 48;

    template <typename Predicate>
    static double measureFraction(const Raster<float>& heights, Predicate&& predicate) {
        return static_cast<double>(std::ranges::count_if(heights.values(), predicate)) /
               static_cast<double>(heights.values().size());
    }

    static double measureRoughness(const Terrain& terrain, const Rect& area) {
        const Raster<float> heights = terrain.sampleHeights(area, 1);
        double sum = 0;
        forEach(area.expanded(-1), [&](Vec2i column) {
            sum +=
                std::abs(heights[column + Vec2i{1, 0}] - 2 * heights[column] + heights[column - Vec2i{1, 0}]);
        });
        return sum / static_cast<double>(area.area());
    }

private Q_SLOTS:
    void earthPresetHasSeasPlainsAndMountains() {
        const Raster<float> heights =
            compileTerrain(loadPreset("earth")).sampleHeights(sampleGrid, sampleSpacing);
        VERIFY_NEAR(measureFraction(heights, [](float height) { return height < 24; }), 0.3, 0.12);
        QVERIFY(measureFraction(heights, [](float height) { return height >= 24 && height < 34; }) > 0.15);
        QVERIFY(measureFraction(heights, [](float height) { return height > 100; }) > 0.01);
        QVERIFY(std::ranges::max(heights.values()) <= 160);
    }

    void enablesEachLandformByParameter_data() {
        QTest::addColumn<QString>("assignment");
        QTest::addColumn<bool>("sinks");
        for (const char* raisingAssignment : {"hills=1", "mountains=0.5", "dunes=1", "mesas=1"}) {
            QTest::newRow(raisingAssignment) << raisingAssignment << false;
        }
        for (const char* loweringAssignment : {"sea=0.5", "lakes=1", "riverWidth=20"}) {
            QTest::newRow(loweringAssignment) << loweringAssignment << true;
        }
    }

    void enablesEachLandformByParameter() {
        QFETCH(const QString, assignment);
        QFETCH(const bool, sinks);
        const Settings desert = makePlainSettings({"/terrain/moisture=0", "/terrain/temperature=1"});
        const auto measureLandformFraction = [&](const Settings& settings) {
            return measureFraction(compileTerrain(settings).sampleHeights(sampleGrid, sampleSpacing),
                                   [&](float height) { return sinks ? height < 24 : height > 34; });
        };
        QCOMPARE(measureLandformFraction(desert), 0);
        QVERIFY(measureLandformFraction(withAssignments(desert, {"/terrain/" + assignment.toStdString()})) >
                0.005);
    }

    void samplesColumnIndependentlyOfBatch() {
        const Terrain terrain = compileTerrain(loadPreset("desert-city"));
        const Rect area{{-60, -60}, {60, 60}};
        const Raster<float> batchHeights = terrain.sampleHeights(area, 7);
        for (size_t i = 0; i < batchHeights.values().size(); i += 13) {
            const Vec2i gridCell = area.pointAt(i);
            QVERIFY(terrain.sampleHeights(Rect::fromCenterAndRadius(gridCell, 0), 7)[gridCell] ==
                    batchHeights[gridCell]);
        }
    }

    void keepsPrecisionFarFromOrigin() {
        const Terrain terrain = compileTerrain(makePlainSettings({"/terrain/hills=1"}));
        const Rect area{{0, 0}, {300, 300}};
        const double originRoughness = measureRoughness(terrain, area);
        for (const int offset : {1'000'000, -1'000'000}) {
            const double roughness = measureRoughness(terrain, area.translated({offset, offset}));
            QCOMPARE_GT(roughness, originRoughness / 3);
            QCOMPARE_LT(roughness, originRoughness * 1.3);
        }
    }

    void generatesRiverAtRiverBankSiteForEverySeed() {
        for (int seed = 0; seed < 40; ++seed) {
            const Raster<float> heights =
                compileTerrain(withAssignments(loadPreset("desert-city"), {"/seed=" + std::to_string(seed)}))
                    .sampleHeights({{-32, -32}, {32, 32}}, 8);
            const double waterFraction = measureFraction(heights, [](float height) { return height < 24; });
            QCOMPARE_GT(waterFraction, 0.012);
            QCOMPARE_LT(waterFraction, 0.2);
            QCOMPARE_GT((heights[{0, 0}]), 27);
        }
    }
};

VOXPLAN_TEST(ClassicTerrainTest)

} // namespace voxplan::test

#include "ClassicTerrainTest.moc"
