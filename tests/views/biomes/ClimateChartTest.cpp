#include "core/generator/generate/VoxelStatistics.h"
#include "support/Test.h"
#include "support/Windows.h"
#include "support/Worlds.h"
#include "views/biomes/ClimatePanel.h"
#include "widgets/ProblemList.h"

#include <QLabel>
#include <QListWidget>
#include <QTreeWidget>

namespace voxplan::test {

class ClimateChartTest : public QObject {
    Q_OBJECT

    static constexpr Box sampleBox{{-64, 16, -64}, {64, 48, 64}};

    /// Returns red ground in the dry west and green grass in the wet east, with moisture 0.5 at the origin.
    static Settings createTwoBiomeSettings() {
        return makeGraphSettings(
            R"("density": "gradient", "voxel": "climate")",
            R"({"kind": "x"}, {"kind": "remap", "input": "x", "from": -200, "to": 200}, {"kind": "gradient", "height": 30}, {"kind": "climate", "moisture": "remap", "biomeBlend": 0})",
            {R"(/materials=[{"name": "ruby", "color": "f00"}])",
             "/biomes=[{\"name\": \"dry\", \"top\": \"ruby\", \"mapColor\": \"#ff0000\", \"zones\": "
             "[{\"moisture\": [0, 0.4]}]}, "
             "{\"name\": \"wet\", \"mapColor\": \"#00ff00\", \"zones\": [{\"moisture\": [0.4, 1]}]}]"});
    }

    struct Fixture {
        bool openWorkspace() {
            window.workspaces().activateWorkspace("biomeSpace");
            return showAndWait(window);
        }
        QPoint toChartPixel(double moisture, double altitude = 30) const {
            return QPointF(chart.frame().toPixel(1, moisture), chart.frame().toPixel(0, altitude)).toPoint();
        }
        const Zone& getZone(size_t biome, size_t zone = 0) {
            return window.document().settings().biomes.at(biome).zones.at(zone);
        }
        QColor getMapColor(int x) {
            return window.planView().grab().toImage().pixelColor(window.planView().mapFromScene(x, 0));
        }
        void hoverAt(QWidget& widget, QPoint position) {
            QTest::mouseMove(window.windowHandle(), widget.mapTo(&window, position));
        }

        MainWindow window{createTwoBiomeSettings()};
        ClimateChart& chart = *window.findChild<ClimateChart*>();
        QTreeWidget& table = *window.findChild<ZoneStatistics*>()->findChild<QTreeWidget*>();
        ProblemList& problems = *window.findChild<ProblemList*>();
    };

private Q_SLOTS:
    void zoneDragUpdatesAllViewsAndIsUndoable() {
        Fixture fixture;
        QVERIFY(fixture.openWorkspace());
        const std::string initialFingerprint =
            computeFingerprint(*fixture.window.document().world(), sampleBox);
        const QString initialCoverageText = fixture.table.topLevelItem(0)->text(ZoneStatistics::Coverage);
        QVERIFY(isGreen(fixture.getMapColor(0)));
        QVERIFY(isGreen(getCenterPixel(captureScreenshot(fixture.window.viewport()))));

        dragMouseBetween(&fixture.chart, fixture.toChartPixel(0.4) - QPoint(1, 0),
                         fixture.toChartPixel(0.7) - QPoint(1, 0), {}, [&] {
                             QVERIFY(isRed(fixture.getMapColor(0)));
                             QCOMPARE_NE(fixture.table.topLevelItem(0)->text(ZoneStatistics::Coverage),
                                         initialCoverageText);
                             QCOMPARE(fixture.table.topLevelItem(1)->child(0)->text(0),
                                      "50.0% of zone 1 is hidden by dry, zone 1");
                         });
        QVERIFY((fixture.getZone(0) == Zone{.moisture = {0, 0.7}}));
        QCOMPARE(fixture.window.document().undoStack().count(), 1);
        QVERIFY(isRed(getCenterPixel(captureSettledViewport(fixture.window))));
        QVERIFY(computeFingerprint(*fixture.window.document().world(), sampleBox) != initialFingerprint);

        QVERIFY(undoAll(fixture.window));
        QCOMPARE(computeFingerprint(*fixture.window.document().world(), sampleBox), initialFingerprint);
    }

    void reportsGapDuringDragAndFixesIt() {
        Fixture fixture;
        QVERIFY(fixture.openWorkspace());
        QVERIFY(!fixture.problems.isVisible());
        dragMouseBetween(&fixture.chart, fixture.toChartPixel(0.4) - QPoint(1, 0), fixture.toChartPixel(0.2),
                         {}, [&] {
                             QVERIFY(fixture.problems.isVisible());
                             QCOMPARE_EQ(fixture.problems.problems().at(0).code, std::string("zone-gap"));
                         });
        clickNamedButton(fixture.problems, "fix:0");
        QVERIFY(!fixture.problems.isVisible());
        QCOMPARE(fixture.window.findChild<QLabel*>("zoneFaults")->text(), "No gaps. Every biome appears.");
    }

    void edgesSnapUnlessShiftIsHeldAndEscapeCancels() {
        Fixture fixture;
        fixture.window.document().setValue("", JsonPointer("/biomes/0/zones/0/moisture"), {0.1, 0.2});
        fixture.window.document().setValue("", JsonPointer("/biomes/1/zones/0/moisture"), {0.4037, 1});
        QVERIFY(fixture.openWorkspace());
        dragMouseBetween(&fixture.chart, fixture.toChartPixel(0.15), fixture.toChartPixel(0.35),
                         Qt::ShiftModifier);
        QVERIFY((fixture.getZone(0).moisture == Interval{0.3, 0.4}));
        dragMouseBetween(&fixture.chart, fixture.toChartPixel(0.35), fixture.toChartPixel(0.05), {},
                         [&] { QTest::keyClick(&fixture.chart, Qt::Key_Escape); });
        QVERIFY((fixture.getZone(0).moisture == Interval{0.3, 0.4}));
        dragMouseBetween(&fixture.chart, fixture.toChartPixel(0.35),
                         fixture.toChartPixel(0.35) + QPoint(5, 0));
        QCOMPARE(fixture.getZone(0).moisture.max, 0.4037);
        QCOMPARE(fixture.window.document().undoStack().index(), 4);
    }

    void externalChangeEndsDragAndIsKept() {
        Fixture fixture;
        QVERIFY(fixture.openWorkspace());
        dragMouseBetween(&fixture.chart, fixture.toChartPixel(0.2), fixture.toChartPixel(0.3), {}, [&] {
            fixture.window.document().setValue("", JsonPointer("/seed"), "kept");
            fixture.hoverAt(fixture.chart, fixture.toChartPixel(0.5));
        });
        QCOMPARE_EQ(fixture.window.document().settings().seed, "kept");
        QCOMPARE_EQ(fixture.getZone(0).moisture.min, 0.1);
    }

    void drawsMovesAndDeletesZones() {
        Fixture fixture;
        QVERIFY(fixture.openWorkspace());
        dragMouseBetween(&fixture.chart, fixture.toChartPixel(0.8, 36), fixture.toChartPixel(0.6, 28),
                         Qt::ControlModifier);
        QVERIFY((fixture.getZone(0, 1) == Zone{{28, 36}, {0.6, 0.8}}));
        QTest::keyClick(&fixture.chart, Qt::Key_Left);
        QTest::keyClick(&fixture.chart, Qt::Key_Up);
        QVERIFY((fixture.getZone(0, 1) == Zone{{29, 37}, {0.59, 0.79}}));
        QTest::keyClick(&fixture.chart, Qt::Key_Delete);
        QCOMPARE(fixture.window.document().settings().biomes[0].zones.size(), 1U);
    }

    void synchronizesHoverBetweenChartAndMap() {
        Fixture fixture;
        QVERIFY(fixture.openWorkspace());
        fixture.hoverAt(fixture.chart, fixture.toChartPixel(0.75));
        QCOMPARE_GT(fixture.getMapColor(100).blue(), 150);
        QCOMPARE_LT(fixture.getMapColor(0).blue(), 50);
        QCOMPARE_LT(fixture.getMapColor(0).green(), 200);
        const QImage imageWithoutMarker = fixture.chart.grab().toImage();
        fixture.hoverAt(fixture.window.planView(), fixture.window.planView().mapFromScene(-100, 0));
        VERIFY_NEAR(fixture.window.workspaces().climateCoverage().hoveredClimate().value()[1], 0.25, 0.02);
        const QRect markerRect(fixture.toChartPixel(0.25) - QPoint(15, 15), QSize(30, 30));
        QCOMPARE_GT(fixture.getMapColor(0).green(), 240);
        QCOMPARE_GT(computeDifferingPixelFraction(fixture.chart.grab(markerRect).toImage(),
                                                  imageWithoutMarker.copy(markerRect)),
                    0.1);
    }

    void sliderMovesSliceAndBiomeChunkCountsMatchTotal() {
        MainWindow window(loadPreset("earth"));
        window.workspaces().activateWorkspace("biomeSpace");
        CullingStatistics lastStatistics;
        connect(&window.viewport(), &Viewport::culled, &window,
                [&](const CullingStatistics& statistics) { lastStatistics = statistics; });
        QVERIFY(showAndWait(window));
        auto* chart = window.findChild<ClimateChart*>();
        const QImage before = chart->grab().toImage();
        QTest::keyClick(window.findChild<QWidget*>("chartDepth"), Qt::Key_Home);
        QCOMPARE_GT(computeDifferingPixelFraction(chart->grab().toImage(), before), 0.3);
        window.findChild<QWidget*>("biomes")->findChild<QListWidget*>()->setCurrentRow(5);
        QCOMPARE_GT(chart->frame().slicePosition.value(), 20);
        const auto sumListedChunks = [table =
                                          window.findChild<ZoneStatistics*>()->findChild<QTreeWidget*>()] {
            size_t sum = 0;
            for (int row = 0; row < table->topLevelItemCount(); ++row) {
                sum += QLocale().toUInt(table->topLevelItem(row)->text(ZoneStatistics::Chunks));
            }
            return sum;
        };
        QCOMPARE_GT(lastStatistics.occluded.chunkCount, 0U);
        QTRY_COMPARE_WITH_TIMEOUT(sumListedChunks(),
                                  lastStatistics.drawn.chunkCount + lastStatistics.occluded.chunkCount,
                                  testTimeoutMs);
    }
};

VOXPLAN_TEST(ClimateChartTest)

} // namespace voxplan::test

#include "ClimateChartTest.moc"
