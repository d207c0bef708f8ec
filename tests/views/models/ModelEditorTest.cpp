#include "core/generator/generate/VoxelStatistics.h"
#include "support/Test.h"
#include "support/Windows.h"
#include "support/Worlds.h"
#include "views/models/CaptureDialog.h"
#include "views/models/ModelWorkspace.h"

#include <QComboBox>
#include <QListWidget>
#include <QSpinBox>

namespace voxplan::test {

class ModelEditorTest : public QObject {
    Q_OBJECT

    static constexpr Box sampleBox{{-48, 16, -48}, {48, 64, 48}};

    /// Clicks the center of the face of `cell` that has `faceNormal`. The floor of the model editor is at Y =
    /// 24.
    static bool clickFace(MainWindow& window, Vec3i cell, Vec3i faceNormal = {0, 1, 0}) {
        const Vec3 target = Vec3::fromVec3i(cell) + Vec3{0.5, 0.5, 0.5} + Vec3::fromVec3i(faceNormal) * 0.5;
        window.viewport().setCamera({target + Vec3::fromVec3i(faceNormal) * 9 + Vec3{0, 0.5, 0.5}, target});
        const bool wasReady = waitForViews(window);
        QTest::mouseClick(window.viewport().sceneWindow(), Qt::LeftButton, {},
                          window.viewport().rect().center());
        QApplication::processEvents();
        return wasReady && waitForViews(window);
    }

    static const VoxelModel& getLastModel(MainWindow& window) {
        return std::get<VoxelModel>(window.document().settings().models.back());
    }

private Q_SLOTS:
    void buildsTreeModelWithMouseAndUndoesEdits() {
        MainWindow window(
            makeFlatSettings(30, {R"(/materials=[{"name": "bark"}, {"name": "crown", "color": "f00"}])",
                                  "/biomes/0/treeDensity=0.02"}));
        window.workspaces().activateWorkspace("modelSpace");
        QVERIFY(showAndWait(window));
        const std::string initialFingerprint = computeFingerprint(*window.document().world(), sampleBox);
        const Camera camera = window.viewport().rig().camera();

        clickNamedButton(window, "addModel");
        QVERIFY(clickFace(window, {0, 24, 0}));
        QVERIFY(clickFace(window, {0, 25, 0}));
        QTest::keyClick(window.findChild<QComboBox*>("brushMaterial"), Qt::Key_Down);
        triggerNamedAction(window, "mirrorX");
        QVERIFY(clickFace(window, {0, 26, 0}, {1, 0, 0}));
        QVERIFY(isRed(getCenterPixel(captureScreenshot(window.viewport()))));
        QCOMPARE_EQ(getLastModel(window).layers, (std::vector<std::string>{".o.", "#o#"}));
        QCOMPARE_EQ(getLastModel(window).anchor, (Vec3i{1, 0, 0}));

        triggerNamedAction(window, "anchor");
        QVERIFY(clickFace(window, {1, 26, 0}));
        QCOMPARE_EQ(getLastModel(window).anchor, (Vec3i{2, 1, 0}));
        QCOMPARE_EQ(window.viewport().brush().tool, Brush::Tool::Place);
        makeShortcutSender(window, Qt::Key_Z)();
        QVERIFY(getLastModel(window).anchor == (Vec3i{1, 0, 0}));

        triggerNamedAction(window, "closeConstructor");
        QCOMPARE_LT((window.viewport().rig().camera().position - camera.position).length(), 1e-6);
        QVERIFY(window.document().settings().voxelEdits.empty());
        window.workspaces().activateWorkspace("biomeSpace");
        clickNamedButton(window, "open:/biomes/0/trees");
        clickNamedButton(window, "add:/biomes/0/trees");
        QVERIFY(computePixelFraction(captureFromCamera(window, {{0, 60, 30}, {0, 30, 0}}), isRed) > 0.01);
        auto materialFractions =
            VoxelSnapshot(window.document().world(), sampleBox).computeMaterialFractions();
        VERIFY_NEAR(materialFractions["crown"] / materialFractions["bark"], 1, 0.1);

        QVERIFY(undoAll(window));
        QCOMPARE(computeFingerprint(*window.document().world(), sampleBox), initialFingerprint);
    }

    void editorWorldTracksUndoAndProtectsFloor() {
        MainWindow window(makeFlatSettings(30, {R"(/models=[{"name": "oak"}])"}));
        window.workspaces().activateWorkspace("modelSpace");
        QVERIFY(showAndWait(window));
        clickNamedButton(window, "build");
        const Document& editorDocument = window.findChild<ModelWorkspace*>()->modelEditor().stagingDocument();
        const auto computeEditorFingerprint = [&] {
            return computeFingerprint(*World::create(editorDocument.settings()), sampleBox);
        };
        const std::string initialFingerprint = computeEditorFingerprint();
        QCOMPARE_EQ(getLastModel(window).name, "oak-2");
        QCOMPARE_GE(getLastModel(window).layers.size(), 7);

        makeShortcutSender(window, Qt::Key_3, {})();
        QVERIFY(clickFace(window, {9, 24, 9}));
        QCOMPARE_EQ(computeEditorFingerprint(), initialFingerprint);
        QCOMPARE_EQ(window.document().undoStack().count(), 1);
        QVERIFY(clickFace(window, {0, 25, 0}, {0, 0, 1}));
        QCOMPARE_NE(computeEditorFingerprint(), initialFingerprint);
        makeShortcutSender(window, Qt::Key_Z)();
        QCOMPARE(computeEditorFingerprint(), initialFingerprint);
        makeShortcutSender(window, Qt::Key_Z)();
        QVERIFY(!window.findChild<ModelWorkspace*>()->modelEditor().model());
        QVERIFY(!window.viewport().brush().isEditingTool());
        QVERIFY(waitForViews(window));
    }

    void capturesWorldBoxAsModel() {
        Settings settings = makeFlatSettings(30);
        settings.voxelEdits = withBoxFilled({}, {{0, 31, 0}, {1, 34, 2}}, "dirt");
        MainWindow window(settings);
        window.workspaces().activateWorkspace("modelSpace");
        QVERIFY(showAndWait(window));
        window.document().selectBox(Box{{-2, 28, -2}, {3, 32, 3}});
        QVERIFY(runWithDialogHandlers([&] { clickNamedButton(window, "capture"); }, {[&](QDialog& dialog) {
                                          dialog.findChild<QSpinBox*>("sizeY")->setValue(5);
                                          QCOMPARE(window.document().selectionBounds()->max.y, 33);
                                          dialog.accept();
                                      }}));
        QVERIFY(getLastModel(window).layers == (std::vector<std::string>{"# #", "# #"}));
        QVERIFY(!window.findChild<QWidget*>("models")->findChild<QListWidget*>()->item(0)->icon().isNull());
    }
};

VOXPLAN_TEST(ModelEditorTest)

} // namespace voxplan::test

#include "ModelEditorTest.moc"
