#include "support/PlanEdits.h"
#include "support/Test.h"
#include "support/Windows.h"

namespace voxplan::test {

class ScalingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// This test also runs with other values of QT_SCALE_FACTOR.
    void clickPicksObjectUnderPointer() {
        Settings settings = makeFlatSettings(30);
        settings.voxelEdits = withBoxFilled({}, {{6, 31, 4}, {8, 32, 6}}, "dirt", Color::fromHex(0xff0000));
        MainWindow window(settings);
        QVERIFY(showAndWait(window));
        const QImage image = captureFromCamera(window, {{0, 55, 0}, {0, 31, 0}});
        QPointF positionSum;
        const double redPixelCount = image.width() * image.height() *
                                     computePixelFraction(image, [&](const QColor& color, QPoint position) {
                                         const bool isRedPixel = color.red() > 3 * color.green() + 10;
                                         positionSum += isRedPixel ? position : QPoint();
                                         return isRedPixel;
                                     });
        QVERIFY(redPixelCount > 20);
        makeShortcutSender(window, Qt::Key_3, {})();
        QTest::mouseClick(window.viewport().sceneWindow(), Qt::LeftButton, {},
                          (positionSum / redPixelCount / window.devicePixelRatio()).toPoint());
        QVERIFY(waitForViews(window));
        QCOMPARE(VoxelSnapshot(window.document().world(), {{6, 31, 4}, {8, 32, 6}})
                     .computeMaterialFractions()["air"],
                 0.25);

        window.document().reset(makeSmallTownSettings());
        window.workspaces().activateWorkspace("planSpace");
        QVERIFY(waitForJob(window.document().planningJob()));
        const Element building = findNearestElement(*window.document().world(), EditKind::Building, {30, 30});
        PlanView& map = window.planView();
        map.lookAt(Vec2::fromVec2i(building.edit.position + Vec2i{12, 9}), 6);
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          map.viewport()->mapTo(
                              &window, map.mapFromScene(building.edit.position.x, building.edit.position.z)));
        QVERIFY(window.document().selectedElementIds() == ElementIds{building.id()});
    }
};

VOXPLAN_TEST(ScalingTest)

} // namespace voxplan::test

#include "ScalingTest.moc"
