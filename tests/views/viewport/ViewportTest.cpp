#include "core/engine/render/Light.h"
#include "core/engine/render/RenderImage.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/io/maps/Images.h"
#include "support/Test.h"
#include "support/Windows.h"
#include "views/viewport/rendering/RenderPasses.h"
#include "views/viewport/rendering/SceneWindow.h"

namespace voxplan::test {

class ViewportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The ray caster shares no geometry with the viewport, so matching images show that both render the
    /// voxels correctly.
    void matchesRayCasterImage() {
        MainWindow window(withAssignments(makeSmallTownSettings(),
                                          {"/detailGenerators/0/style/road=marker",
                                           "/materials/-={\"name\": \"marker\", \"color\": \"#ff0000\"}"}));
        QVERIFY(showAndWait(window));
        const Camera camera{{30, 170, 60}, {0, 30, 0}};
        window.viewport().setCamera(camera);
        QVERIFY(waitForViews(window));
        const QImage viewportImage = captureScreenshot(window.viewport());
        Progress progress;
        const QImage rayCastImage = toQImage(
            renderImage(LoadedBox(*window.document().world(), {{-200, 0, -200}, {200, 100, 200}}, progress),
                        camera, {viewportImage.width(), viewportImage.height(), 1}, progress),
            viewportImage.width(), viewportImage.height());
        const double roadFraction = computePixelFraction(rayCastImage, isRed);
        QVERIFY(roadFraction > 0.02);
        QVERIFY(computePixelFraction(viewportImage, [&](const QColor& color, QPoint pixel) {
                    return isRed(color, pixel) != isRed(rayCastImage.pixelColor(pixel), pixel);
                }) < roadFraction / 4);
    }

    void shadowsPointAwayFromSunAndUpdateWithWorld() {
        MainWindow window(
            makePlainSettings({R"(/models=[{"name": "tall", "shape": "column", "height": [20, 20]}])",
                               R"(/biomes/0/trees=[{"model": "tall"}])", "/biomes/0/treeDensity=0.0003"}));
        QVERIFY(showAndWait(window));
        const Vec3 treeBase = Vec3::fromVec3i(window.document()
                                                  .world()
                                                  ->treeScatterer()
                                                  .findTreesNear(Rect::fromCenterAndRadius({}, 60))
                                                  .at(0)
                                                  .root);
        const Vec3 toSun = Daylight::fromHour(window.document().settings().view.hour).sunDirection;
        const Vec3 sunwardOffset = Vec3{toSun.x, 0, toSun.z}.normalized() * 24;
        const auto measureBrightness = [&](Vec3 ground) {
            return getCenterPixel(captureFromCamera(window, {ground + Vec3{0, 12, 0.1}, ground})).green();
        };
        const int shadowBrightness = measureBrightness(treeBase - sunwardOffset);
        QCOMPARE_GT(measureBrightness(treeBase + sunwardOffset), shadowBrightness + 20);
        window.document().setValue("fell", JsonPointer("/biomes/0/treeDensity"), 0);
        QCOMPARE_GT(measureBrightness(treeBase - sunwardOffset), shadowBrightness + 20);
    }

    void colorChangeDoesNotRegenerateVoxels() {
        MainWindow window(makePlainSettings({"/materials/0/accent=null", "/materials/0/tintGradient=null"}));
        QVERIFY(showAndWait(window));
        QVERIFY(computePixelFraction(captureScreenshot(window.viewport()), isGreen) > 0.3);
        bool hasStreamed = false;
        connect(&window.viewport(), &Viewport::statusChanged, [&] { hasStreamed = true; });
        QCOMPARE(window.document().settings().materials[0].name, "grass");
        window.document().setValue("colour", JsonPointer("/materials/0/color"), "#ff0000");
        QVERIFY(waitForViews(window));
        QVERIFY(!hasStreamed);
        QVERIFY(computePixelFraction(captureScreenshot(window.viewport()), isRed) > 0.3);
    }

    void keepsPreviousFrameUntilNewWorldIsReady() {
        MainWindow window(makePlainSettings());
        QVERIFY(showAndWait(window));
        window.document().setValue("seed", JsonPointer("/seed"), "2");
        do {
            QVERIFY(computePixelFraction(captureScreenshot(window.viewport()).scaled(64, 64), isGreen) > 0.3);
        } while (!window.viewport().isUpToDate());
    }

    void keepsPrecisionAtMillionVoxelOffset() {
        MainWindow window(makePlainSettings({"/terrain/hills=1"}));
        QVERIFY(showAndWait(window));
        const Vec3 ground = Vec3::fromVec3i(
            {1'000'000, findStandingElevation(*window.document().world(), {1'000'000, -1'000'000}),
             -1'000'000});
        const auto renderAtOffset = [&](double offsetX) {
            return test::captureFromCamera(window,
                                           {ground + Vec3{offsetX, 4, 4}, ground + Vec3{offsetX, 0, 0}});
        };
        // Floats are 1/16 apart at this distance, so in single precision a step of 0.01 voxels would round to
        // 0 or to 1/16.
        const QImage start = renderAtOffset(0.02);
        QVERIFY(computePixelFraction(start, isGreen) > 0.8);
        QCOMPARE_NE(start, renderAtOffset(0.03));
        QCOMPARE_LT(computeDifferingPixelFraction(start, renderAtOffset(0.03)),
                    computeDifferingPixelFraction(start, renderAtOffset(0.08)));
    }

    void mouseOrbitsAndKeysMoveCamera() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        const CameraRig& rig = window.viewport().rig();
        QWindow* scene = window.viewport().sceneWindow();
        const Camera start = rig.camera();
        const QImage before = captureScreenshot(window.viewport());
        dragMouseBy(scene, Qt::LeftButton, {150, 0});
        QCOMPARE_LT((rig.camera().target - start.target).length(), 1e-6);
        QCOMPARE_GT((rig.camera().position - start.position).length(), 50);
        QVERIFY(waitForViews(window));
        QCOMPARE_GT(computeDifferingPixelFraction(before, captureScreenshot(window.viewport())), 0.1);
        dragMouseBy(scene, Qt::RightButton, {100, 0});
        QVERIFY(dot(rig.camera().target - start.target, rig.camera().right()) < -10);

        QVERIFY(waitForViews(window));
        const Vec3 pivot = rig.camera().target;
        QTest::mouseDClick(scene, Qt::LeftButton, {}, QPoint(scene->width() / 4, scene->height() * 3 / 4));
        QCOMPARE_GT((rig.camera().target - pivot).length(), 20);
        QCOMPARE_GT(rig.camera().target.y, 20);
        QCOMPARE_LT(rig.camera().target.y, 70);

        makeShortcutSender(window, Qt::Key_2)();
        const Camera flyStartCamera = rig.camera();
        dragMouseBy(scene, Qt::LeftButton, {0, -60});
        QCOMPARE_EQ(rig.camera().position, flyStartCamera.position);
        QCOMPARE_GT(rig.camera().forward().y, flyStartCamera.forward().y);
        QVERIFY(waitForViews(window));
        QTest::keyPress(QGuiApplication::focusWindow(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(
            dot(rig.camera().position - flyStartCamera.position, rig.camera().forward()) > 3, testTimeoutMs);
        QTest::keyRelease(QGuiApplication::focusWindow(), Qt::Key_W);

        QVERIFY(runWithDialogHandlers(makeShortcutSender(window, Qt::Key_N), {acceptDialog}));
        QCOMPARE(rig.mode(), CameraRig::Mode::Orbit);
    }

    void planViewZoomsAtCursorAndMovesCameraOnDoubleClick() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        PlanView& plan = window.planView();
        const QPoint cursorPosition(60, 200);
        const QPointF scenePosition = plan.mapToScene(cursorPosition);
        const double zoom = plan.transform().m11();
        sendWheelEvent(plan.viewport(), cursorPosition, 3);
        QCOMPARE(plan.transform().m11(), 2 * zoom);
        QVERIFY((plan.mapToScene(cursorPosition) - scenePosition).manhattanLength() < 3);
        QTest::mouseDClick(plan.viewport(), Qt::LeftButton, {}, cursorPosition);
        VERIFY_NEAR(window.viewport().rig().focus().x, scenePosition.x(), 3);
        VERIFY_NEAR(window.viewport().rig().focus().z, scenePosition.y(), 3);
    }

    /// A software renderer draws the shadows first, so the size of the image can change twice before it is
    /// drawn.
    void drawsAfterResizeIsRevertedBetweenDraws() {
        SceneWindow window;
        window.resize(200, 150);
        RenderPasses passes(window.root(), window);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window, testTimeoutMs));
        const FrameParameters frame{.camera = {{0, 50, 0}, {0, 60, -10}}};
        const auto drawFrames = [&](double resolution, OffscreenTarget::DrawMode work) {
            passes.setFrame(frame, ShadowCamera::fromFrame(frame), resolution);
            passes.setDrawModes(OffscreenTarget::DrawMode::Begin, work,
                                work == OffscreenTarget::DrawMode::Begin);
            for (int count = 0; count < SceneWindow::warmupFrameCount; ++count) {
                passes.invalidate();
                window.requestRedraw();
                QVERIFY(waitUntil([&] { return !window.isDrawing(); }));
            }
        };
        const auto grabSky = [&] {
            return getCenterPixel(window.screen()->grabWindow(window.winId()).toImage());
        };
        drawFrames(1, OffscreenTarget::DrawMode::Begin);
        const QColor sky = grabSky();
        QCOMPARE_GT(sky.blue(), 100);
        drawFrames(0.7, OffscreenTarget::DrawMode::None);
        drawFrames(1, OffscreenTarget::DrawMode::None);
        drawFrames(1, OffscreenTarget::DrawMode::Begin);
        QCOMPARE(grabSky(), sky);
    }
};

VOXPLAN_TEST(ViewportTest)

} // namespace voxplan::test

#include "ViewportTest.moc"
