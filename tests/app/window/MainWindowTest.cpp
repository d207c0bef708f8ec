#include "support/Test.h"
#include "support/Windows.h"

#include <QLabel>
#include <QMenuBar>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QToolButton>

namespace voxplan::test {

class MainWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    static QLineEdit* findSeedField(MainWindow& window) { return window.findChild<QLineEdit*>("seed"); }

private Q_SLOTS:
    void changesUndoesSavesAndReopensSeed() {
        const QString path = m_directory.filePath("my town.voxplan");
        QImage savedImage;
        {
            MainWindow window(makeSmallTownSettings());
            QVERIFY(showAndWait(window));
            const QImage initialImage = captureScreenshot(window.viewport());
            const QImage initialPlanImage = captureScreenshot(window.planView());
            typeIntoField(findSeedField(window), "second");
            QVERIFY(waitForViews(window));
            QVERIFY(window.isWindowModified());
            savedImage = captureScreenshot(window.viewport());
            QCOMPARE_GT(computeDifferingPixelFraction(initialImage, savedImage), 0.1);
            QCOMPARE_GT(computeDifferingPixelFraction(initialPlanImage, captureScreenshot(window.planView())),
                        0.1);

            makeShortcutSender(window, Qt::Key_Z)();
            QVERIFY(waitForViews(window));
            QVERIFY(!window.isWindowModified());
            QCOMPARE(findSeedField(window)->text(), "1");
            QVERIFY(computeDifferingPixelFraction(initialImage, captureScreenshot(window.viewport())) <
                    0.002);

            makeShortcutSender(window, Qt::Key_Y)();
            QVERIFY(runWithDialogHandlers(makeShortcutSender(window, Qt::Key_S),
                                          {makeFileDialogHandler(m_directory.filePath("my town"))}));
            QVERIFY(!window.isWindowModified());
            QVERIFY(QFile::exists(path));
            VERIFY_CONTAINS(window.windowTitle(), "my town.voxplan");
        }
        MainWindow window(makePlainSettings());
        QVERIFY(showAndWait(window));
        QMenu* fileMenu = window.menuBar()->actions().front()->menu();
        fileMenu->popup({});
        fileMenu->close();
        window.findChild<QMenu*>("recent")->actions().front()->trigger();
        QVERIFY(waitForViews(window));
        QCOMPARE(findSeedField(window)->text(), "second");
        QVERIFY(computeDifferingPixelFraction(savedImage, captureScreenshot(window.viewport())) < 0.002);
    }

    void randomizeSeedKeepsLockedSeeds() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        auto* lockButton = window.findChild<QToolButton*>("lock-terrain");
        QTest::mouseClick(lockButton, Qt::LeftButton);
        QTest::mouseClick(window.findChild<QToolButton*>("dice"), Qt::LeftButton);
        const Settings& settings = window.document().settings();
        QCOMPARE_NE(settings.seed, "1");
        QCOMPARE_EQ(settings.seedLocks.terrain, "1");
        QVERIFY(!settings.seedLocks.layout);
        QCOMPARE(findSeedField(window)->text().toStdString(), settings.seed);
        QCOMPARE(lockButton->text(), "Terrain: 1");

        QVERIFY(waitForViews(window));
        const auto previousWorld = window.document().world();
        makeShortcutSender(window, Qt::Key_F5, {})();
        QVERIFY(waitForViews(window));
        QCOMPARE_NE(window.document().world(), previousWorld);
    }

    void promptsBeforeDiscardingUnsavedChanges() {
        MainWindow window(makePlainSettings());
        QVERIFY(showAndWait(window));
        findSeedField(window)->setFocus();
        QTest::keyClicks(findSeedField(window), "7");
        QVERIFY(runWithDialogHandlers([&] { window.close(); }, {makeButtonHandler(QMessageBox::Cancel)}));
        QVERIFY(window.isVisible());
        QVERIFY(runWithDialogHandlers(makeShortcutSender(window, Qt::Key_N),
                                      {acceptDialog, makeButtonHandler(QMessageBox::Save), rejectDialog}));
        QCOMPARE(window.document().settings().seed, "17");
        QVERIFY(runWithDialogHandlers(makeShortcutSender(window, Qt::Key_N),
                                      {acceptDialog, makeButtonHandler(QMessageBox::Discard)}));
        QVERIFY(!window.isWindowModified());
        QVERIFY(!window.document().settings().detailGenerators.empty());
        QVERIFY(window.close());
    }

    void reportsErrorForMalformedFile() {
        const QString path = m_directory.filePath("<b>bad.voxplan");
        QVERIFY(writeFileBytes(path, "{\n\"seed\": }"));
        MainWindow window(makePlainSettings({"/seed=kept"}));
        QVERIFY(showAndWait(window));
        QString message;
        QVERIFY(runWithDialogHandlers(
            makeShortcutSender(window, Qt::Key_O),
            {makeFileDialogHandler(path), makeButtonHandler(QMessageBox::Ok, &message)}));
        VERIFY_CONTAINS(message, path + ": line 2");
        QCOMPARE(findSeedField(window)->text(), "kept");
    }
};

VOXPLAN_TEST(MainWindowTest)

} // namespace voxplan::test

#include "MainWindowTest.moc"
