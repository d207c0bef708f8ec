#include "support/Test.h"
#include "support/Windows.h"

#include <QLabel>

namespace voxplan::test {

class NoOpenGlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void planViewWorksWithoutOpenGl() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        QVERIFY(window.viewport().sceneWindow() == nullptr);
        VERIFY_CONTAINS(window.viewport().findChild<QLabel*>()->text(), "no OpenGL");
        const QImage initialImage = captureScreenshot(window.planView());
        makeShortcutSender(window, Qt::Key_R)();
        makeShortcutSender(window, Qt::Key_0)();
        QTest::mouseDClick(window.planView().viewport(), Qt::LeftButton);
        QVERIFY(waitForViews(window));
        QVERIFY(computeDifferingPixelFraction(initialImage, captureScreenshot(window.planView())) > 0.05);
    }
};

VOXPLAN_TEST(NoOpenGlTest)

} // namespace voxplan::test

#include "NoOpenGlTest.moc"
