#include "core/generator/generate/VoxelStatistics.h"
#include "support/Test.h"
#include "support/Windows.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QTemporaryDir>

namespace voxplan::test {

class VoxelBrushTest : public QObject {
    Q_OBJECT

    static constexpr Box editBox{{-32, 0, -32}, {32, 64, 32}};
    static constexpr Vec3i targetCell{0, 30, 0};

    static bool showWindowWithCameraAboveEditBox(MainWindow& window) {
        return showAndWait(window) && !captureFromCamera(window, {{0.5, 51, 0.5}, {0.5, 31, 0.5}}).isNull();
    }

    static QPoint getViewportCenter(MainWindow& window) { return window.viewport().rect().center(); }

    static bool clickWithTool(MainWindow& window, Qt::Key toolKey) {
        makeShortcutSender(window, toolKey, {})();
        QTest::mouseClick(window.viewport().sceneWindow(), Qt::LeftButton, {}, getViewportCenter(window));
        return waitForViews(window);
    }

    static VoxelSnapshot readEditBoxVoxels(MainWindow& window) {
        return {window.document().world(), editBox};
    }
    static QString getHoverText(MainWindow& window) { return window.findChild<QLabel*>("hovered")->text(); }

private Q_SLOTS:
    void appliesAndUndoesEachTool() {
        MainWindow window(makeFlatSettings(30, {"/materials/0/tintGradient=null"}));
        QVERIFY(showWindowWithCameraAboveEditBox(window));
        const auto computeEditBoxFingerprint = [&] {
            return computeFingerprint(*window.document().world(), editBox);
        };
        const std::string initialFingerprint = computeEditBoxFingerprint();
        const Camera camera = window.viewport().rig().camera();

        QVERIFY(clickWithTool(window, Qt::Key_3));
        QVERIFY(readEditBoxVoxels(window).at(targetCell).isAir());
        QVERIFY(!readEditBoxVoxels(window).at(targetCell + Vec3i{1, 0, 0}).isAir());
        const QColor exposedColor = getCenterPixel(captureScreenshot(window.viewport()));
        QCOMPARE_GT(exposedColor.green(), exposedColor.red());
        QCOMPARE_LT(exposedColor.value(), 100);
        QCOMPARE(getHoverText(window), "dirt  ·  the biome's dirt  ·  biome, zone 1  ·  0, 29, 0");

        QVERIFY(clickWithTool(window, Qt::Key_2));
        QCOMPARE(window.findChild<QComboBox*>("brushMaterial")->currentText(), "dirt");
        QVERIFY(clickWithTool(window, Qt::Key_4));
        QVERIFY(clickWithTool(window, Qt::Key_4));
        QCOMPARE(readEditBoxVoxels(window).getMaterialName(targetCell + Vec3i{0, 1, 0}), "dirt");
        VERIFY_CONTAINS(getHoverText(window), "placed by hand");

        Brush brush = window.viewport().brush();
        brush.tint = Color::fromHex(0xff0000);
        window.viewport().setBrush(brush);
        QVERIFY(clickWithTool(window, Qt::Key_5));
        QCOMPARE(readEditBoxVoxels(window).at(targetCell + Vec3i{0, 1, 0}).tint, brush.tint);
        QVERIFY(getCenterPixel(captureScreenshot(window.viewport())).green() < 40);
        const std::string finalFingerprint = computeEditBoxFingerprint();

        QUndoStack& undoStack = window.document().undoStack();
        QCOMPARE(undoStack.count(), 4);
        undoStack.setIndex(0);
        QVERIFY(waitForViews(window));
        QCOMPARE_EQ(computeEditBoxFingerprint(), initialFingerprint);
        QVERIFY(isGreen(getCenterPixel(captureScreenshot(window.viewport()))));
        undoStack.setIndex(undoStack.count());
        QVERIFY(waitForViews(window));
        QCOMPARE_EQ(computeEditBoxFingerprint(), finalFingerprint);

        window.findChild<QSpinBox*>("brushSize")->setValue(5);
        QVERIFY(clickWithTool(window, Qt::Key_6));
        QCOMPARE_EQ(computeEditBoxFingerprint(), initialFingerprint);
        QVERIFY(window.document().settings().voxelEdits.empty());
        QVERIFY(window.viewport().rig().camera() == camera);
    }

    void dragCreatesOneContinuousStrokeAtConstantDepth() {
        MainWindow window(makeFlatSettings(30));
        QVERIFY(showWindowWithCameraAboveEditBox(window));
        triggerNamedAction(window, "dig");
        dragMouseBy(window.viewport().sceneWindow(), Qt::LeftButton, {200, 0}, getViewportCenter(window));
        QCOMPARE(window.document().undoStack().count(), 1);
        const VoxelSnapshot voxels = readEditBoxVoxels(window);
        const auto holes = voxels.findConnectedComponents(
            [&](Vec3i cell) { return cell.y <= 30 && voxels.at(cell).isAir(); });
        QCOMPARE(holes.size(), size_t{1});
        QCOMPARE_GT(holes[0].size(), 5);
        QVERIFY(std::ranges::all_of(holes[0], [](Vec3i cell) { return cell.y == 30 && cell.z == 0; }));
    }

    void brushesAreBoxesOrSpheres() {
        for (const auto& [shapeName, expectedVolume] : {std::pair("box", 9.0 * 9 * 9), {"sphere", 365.0}}) {
            MainWindow window(makeFlatSettings(30, {"/biomes/0/lakeBed=gold"}));
            QVERIFY(showWindowWithCameraAboveEditBox(window));
            triggerNamedAction(window, shapeName);
            window.findChild<QSpinBox*>("brushSize")->setValue(9);
            QTest::keyClicks(window.findChild<QComboBox*>("brushMaterial"), "go");
            QVERIFY(clickWithTool(window, Qt::Key_4));
            VERIFY_NEAR(readEditBoxVoxels(window).computeMaterialFractions()["gold"] * editBox.volume(),
                        expectedVolume, expectedVolume * 0.12);
        }
    }

    void editsPersistAcrossSaveRegenerationAndStreaming() {
        const QTemporaryDir directory;
        MainWindow window(
            makeFlatSettings(30, {"/biomes/0/smartSurface=false", "/materials/0/tintGradient=null"}));
        QVERIFY(showWindowWithCameraAboveEditBox(window));
        QVERIFY(clickWithTool(window, Qt::Key_3));
        QVERIFY(window.isWindowModified());
        const Camera camera = window.viewport().rig().camera();
        window.document().save(directory.filePath("pit.voxplan"));
        window.document().open(directory.filePath("pit.voxplan"));
        QVERIFY(waitForViews(window));
        triggerNamedAction(window, "newSeed");
        QVERIFY(isGreen(getCenterPixel(captureFromCamera(window, {{5000, 51, 0}, {5000, 31, 0}}))));
        QVERIFY(!isGreen(getCenterPixel(captureFromCamera(window, camera))));
    }

    void clickSelectsBuildingAndCameraFocusesSelection() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        const Building building = *std::ranges::min_element(
            window.document().world()->plan().districts[0].buildings, {}, &Building::damage);
        const Vec3 roof =
            Vec3::fromVec3i(toVec3i(building.mainRect().min + Vec2i{1, 1}, building.floorElevation)) +
            Vec3{0.5, 0, 0.5};
        QVERIFY(!captureFromCamera(window, {roof + Vec3{0, 300, 0}, roof}).isNull());
        QVERIFY(clickWithTool(window, Qt::Key_1));
        VERIFY_CONTAINS(getHoverText(window), QString::number(building.key.bits(), 16));
        const Box selectionBounds = window.document().selectionBounds().value();
        QVERIFY(selectionBounds.contains(roof.floored()));
        makeShortcutSender(window, Qt::Key_F, {})();
        const Camera camera = window.viewport().rig().camera();
        QVERIFY(selectionBounds.contains(camera.target.floored()));
        QCOMPARE_LT(camera.distance(), 120);
    }
};

VOXPLAN_TEST(VoxelBrushTest)

} // namespace voxplan::test

#include "VoxelBrushTest.moc"
