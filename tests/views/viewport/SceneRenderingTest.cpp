#include "core/engine/render/Smoke.h"
#include "core/generator/generate/AreaSampling.h"
#include "support/Test.h"
#include "support/Windows.h"

#include <QInputDialog>
#include <QSignalSpy>
#include <QSlider>
#include <QTemporaryDir>

namespace voxplan::test {

class SceneRenderingTest : public QObject {
    Q_OBJECT

    static constexpr Camera overheadCamera{{0, 70, 0}, {0, 31, 0}};

    static int computeMeanBrightness(const QImage& image) {
        return getCenterPixel(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)).value();
    }

private Q_SLOTS:
    void terrainExtendsToHorizonWithoutCracks() {
        // Only the sky has more blue than green.
        MainWindow window(
            makePlainSettings({"/terrain/hills=1", "/materials/0/color=00ff00", "/materials/0/accent=null",
                               "/materials/0/tintGradient=null", "/materials/1/color=00ff00",
                               "/materials/1/accent=null", "/materials/1/tintGradient=null"}));
        QVERIFY(showAndWait(window));
        for (const Camera& camera : {Camera{{0, 900, 600}, {0, 30, 0}},
                                     {{31, 110, 57}, {0, 30, 0}},
                                     {{0, 900, 0}, {0, 30, 0}, true}}) {
            QCOMPARE(computePixelFraction(captureFromCamera(window, camera), isGreen), 1.0);
        }
        const QColor distantColor = getCenterPixel(captureFromCamera(window, {{0, 300, 0}, {0, 298.5, -19}}));
        QVERIFY(distantColor.green() > distantColor.blue());
    }

    void drawsLodTerrainBeforeVoxelsLoad() {
        MainWindow window(loadPreset("earth"));
        window.viewport().setViewDistance(1152);
        std::optional<StreamStatus> statusAtFirstFrame;
        const QObject connectionContext;
        connect(&window.viewport(), &Viewport::culled, &connectionContext,
                [&] { statusAtFirstFrame = statusAtFirstFrame.value_or(window.viewport().streamStatus()); });
        QVERIFY(showAndActivateWindow(window));
        QTRY_VERIFY_WITH_TIMEOUT(statusAtFirstFrame.has_value(), testTimeoutMs);
        QVERIFY(!statusAtFirstFrame->isComplete());
    }

    void hourSliderMovesSunInOneUndoStep() {
        MainWindow window(makeFlatSettings(30));
        QVERIFY(showAndWait(window));
        const int afternoonBrightness = computeMeanBrightness(captureFromCamera(window, overheadCamera));
        auto* slider = window.findChild<QSlider*>("hour");
        slider->setSliderDown(true);
        slider->setValue(80);
        slider->setValue(92);
        slider->setSliderDown(false);
        QCOMPARE_EQ(window.document().settings().view.hour, 23);
        QCOMPARE_EQ(window.document().undoStack().count(), 1);
        QCOMPARE_LT(computeMeanBrightness(captureSettledViewport(window)), afternoonBrightness / 2);
        triggerNamedAction(window, "undo");
        QCOMPARE(computeMeanBrightness(captureSettledViewport(window)), afternoonBrightness);
    }

    void tintGradientVariesSurfaceColor() {
        MainWindow window(makeFlatSettings(30, {"/materials/0/color=50ff00", "/materials/0/accent=null",
                                                "/materials/0/tintGradient=a00000"}));
        QVERIFY(showAndWait(window));
        const QImage image = captureFromCamera(window, {{0, 300, 0}, {0, 31, 0}});
        QCOMPARE_GT(computePixelFraction(image, isGreen), 0.1);
        QCOMPARE_GT(computePixelFraction(image, isRed), 0.002);
    }

    void waterIsTransparentAndAnimatesOnlyDuringInput() {
        MainWindow window(makeFlatSettings(22, {"/terrain/water=water", "/biomes/0/lakeBed=sand"}));
        QVERIFY(showAndWait(window));
        const QImage idleImage = captureFromCamera(window, {{0, 36, 8}, {0, 25, 0}});
        QTest::qWait(300);
        QCOMPARE(captureScreenshot(window.viewport()), idleImage);
        QSignalSpy worldFrames(&window.viewport(), &Viewport::frameRendered);
        QTest::mouseMove(window.viewport().sceneWindow(), {50, 50});
        QTRY_VERIFY_WITH_TIMEOUT(captureScreenshot(window.viewport()) != idleImage, testTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(
            [&] {
                const QImage previousImage = captureScreenshot(window.viewport());
                QTest::qWait(400);
                return captureScreenshot(window.viewport()) == previousImage;
            }(),
            testTimeoutMs);
        QCOMPARE(worldFrames.count(), 0);
        window.document().setValue("bed", JsonPointer("/biomes/0/lakeBed"), "basalt");
        QCOMPARE_LT(computeMeanBrightness(captureSettledViewport(window)),
                    computeMeanBrightness(idleImage) - 10);
    }

    void smokeRisesAndFireEmitsLightAtNight() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        const auto world = window.document().world();
        const Smoke smoke(*world, Box::fromCenterAndRadius({}, 500));
        const Vec3 puff = smoke.plumes()[0].particles[28].center;
        QCOMPARE_GT(Smoke(*world, Box::fromCenterAndRadius({}, 500), 1).plumes()[0].particles[28].center.y,
                    puff.y);
        QCOMPARE_LT(getCenterPixel(captureFromCamera(window, {puff + Vec3{0, -10, 40}, puff})).value(), 150);

        window.document().setValue("night", JsonPointer("/view/hour"), 0);
        // Next to a flame, the halo is the only light on the ground.
        const Vec3i flame{300, findStandingElevation(*world, {300, 0}) + 1, 0};
        const Camera adjacentCamera{Vec3::fromVec3i(flame) + Vec3{2.5, 12, 0.5},
                                    Vec3::fromVec3i(flame) + Vec3{2.5, 0, 0.5}};
        const int unlitRed = getCenterPixel(captureFromCamera(window, adjacentCamera)).red();
        window.document().editVoxels("light", withBoxFilled({}, Box::fromCenterAndRadius(flame, 1), "fire"));
        QCOMPARE_GT(getCenterPixel(captureSettledViewport(window)).red(), unlitRed + 25);
    }

    void cutawayShowsUndergroundVoxels() {
        Settings settings = makeFlatSettings(30, {R"(/materials/-={"name": "marker", "color": "ff0000"})"});
        settings.voxelEdits = withBoxFilled({}, {{-8, -3, -8}, {8, 0, 8}}, "marker");
        MainWindow window(settings);
        QVERIFY(showAndWait(window));
        const QImage uncutImage = captureFromCamera(window, overheadCamera);
        for (const auto& [altitude, showsMarker] :
             {std::pair(0, false), {-1, true}, {-3, true}, {-4, false}}) {
            window.findChild<QSlider*>("cutHeight")->setValue(altitude);
            const QColor centerColor = getCenterPixel(captureSettledViewport(window));
            QVERIFY(!isGreen(centerColor));
            QCOMPARE_EQ(isRed(centerColor), showsMarker);
        }
        triggerNamedAction(window, "cutAway");
        QCOMPARE(captureSettledViewport(window), uncutImage);
    }

    void softwareRendererUsesDraftQualityWhileCameraMoves() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        if (window.viewport().isAntialiased()) {
            QSKIP("This display has a GPU.");
        }
        std::vector<size_t> triangleCounts;
        connect(&window.viewport(), &Viewport::culled, [&](const CullingStatistics& statistics) {
            triangleCounts.push_back(statistics.submittedTriangleCount);
        });
        dragMouseBy(window.viewport().sceneWindow(), Qt::LeftButton, {20, 0});
        QVERIFY(waitForViews(window));
        QCOMPARE_GE(triangleCounts.size(), 2);
        QCOMPARE_LT(triangleCounts.front(), triangleCounts.back());
    }

    void walkModeFacesOpenSpaceAndCollidesWithWall() {
        Settings settings = makeFlatSettings(30);
        settings.voxelEdits = withBoxFilled({}, {{-9, 31, -5}, {9, 34, -4}}, "dirt");
        MainWindow window(settings);
        QVERIFY(showAndWait(window));
        QVERIFY(!captureFromCamera(window, {{0, 70, 30}, {0, 50, 0}}).isNull());
        makeShortcutSender(window, Qt::Key_3)();
        const CameraRig& rig = window.viewport().rig();
        const Vec3 eye = rig.camera().position;
        QCOMPARE_GT(rig.camera().forward().z, -0.5);
        window.viewport().setCamera({eye, eye + Vec3{0, 0, -1}});
        QTest::keyPress(QGuiApplication::focusWindow(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(rig.camera().position.z < -3.6, testTimeoutMs);
        QTest::qWait(300);
        QTest::keyRelease(QGuiApplication::focusWindow(), Qt::Key_W);
        VERIFY_NEAR(rig.camera().position.z, -3.7, 0.05);
        VERIFY_NEAR(rig.camera().position.y, 32.6, 1e-6);
        window.document().editVoxels(
            "trapdoor", withBoxDug(window.document().settings().voxelEdits, {{-2, 25, -6}, {2, 31, 0}}));
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(rig.camera().position.y - 26.6) < 1e-6, testTimeoutMs);
    }

    void viewportRegainsKeyboardFocusWithoutClick() {
        MainWindow window(makeFlatSettings(30));
        QVERIFY(showAndWait(window));
        QTest::mouseClick(window.viewport().sceneWindow(), Qt::LeftButton);
        makeShortcutSender(window, Qt::Key_2)();
        QVERIFY(window.viewport().hasFocus());
        typeIntoField(window.findChild<QWidget*>("brushSize"), "5");
        QVERIFY(window.viewport().hasFocus());
        QCOMPARE_EQ(window.viewport().brush().size, 5);
        window.findChild<QSlider*>("hour")->setFocus();
        QTest::mouseMove(window.viewport().sceneWindow(), {40, 40});
        QVERIFY(window.viewport().hasFocus());
    }

    void viewpointAndScreenshotPreserveTopView() {
        const QTemporaryDir directory;
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        makeShortcutSender(window, Qt::Key_T, {})();
        const QImage topViewImage = captureSettledViewport(window);
        const CameraRig& rig = window.viewport().rig();
        QVERIFY(rig.camera().orthographic);
        QCOMPARE_LT(rig.camera().up().z, -0.999);
        QVERIFY(runWithDialogHandlers(makeShortcutSender(window, Qt::Key_B), {[](QDialog& dialog) {
                                          typeIntoField(dialog.findChild<QLineEdit*>(), "Map & <b>");
                                      }}));
        QCOMPARE(window.document().settings().view.viewpoints.at(0).name, "Map & <b>");
        triggerNamedAction(window, "orthographic");
        QVERIFY(!rig.camera().orthographic);
        QCOMPARE_GT(computeDifferingPixelFraction(captureSettledViewport(window), topViewImage), 0.02);
        triggerNamedAction(window, "showAll");
        makeShortcutSender(window, Qt::Key_1, Qt::AltModifier)();
        QVERIFY(computeDifferingPixelFraction(captureSettledViewport(window), topViewImage) < 0.01);

        QVERIFY(runWithDialogHandlers(makeShortcutSender(window, Qt::Key_F12, {}),
                                      {makeFileDialogHandler(directory.filePath("top"))}));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(directory.filePath("top.png")), testTimeoutMs);
        const QImage savedImage(directory.filePath("top.png"));
        QCOMPARE_EQ(savedImage.size(), topViewImage.size());
        QCOMPARE_LT(computeDifferingPixelFraction(savedImage, topViewImage), 0.01);
    }

    void closesWindowDuringStreaming() {
        for (const int waitMs : {0, 60, 250}) {
            MainWindow window(loadPreset("caverns"));
            window.viewport().setViewDistance(1152);
            QVERIFY(showAndActivateWindow(window));
            QTest::qWait(waitMs);
            QVERIFY(!window.viewport().isUpToDate());
            QVERIFY(window.close());
        }
    }
};

VOXPLAN_TEST(SceneRenderingTest)

} // namespace voxplan::test

#include "SceneRenderingTest.moc"
