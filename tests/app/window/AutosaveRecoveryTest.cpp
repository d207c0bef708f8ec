#include "core/io/files/OutputFile.h"
#include "support/Test.h"
#include "support/Windows.h"
#include "widgets/NoticeBar.h"

#include <QTemporaryDir>

namespace voxplan::test {

class AutosaveRecoveryTest : public QObject {
    Q_OBJECT

    static void writeWorld(const QString& path, const std::string& seed) {
        writeText(path, formatDocument(makePlainSettings({"/seed=" + seed})));
    }

    static void enterSeed(MainWindow& window, const char* seed) {
        typeIntoField(window.findChild<QLineEdit*>("seed"), seed);
    }
    static std::string getSeed(MainWindow& window) { return window.document().settings().seed; }

private Q_SLOTS:
    void offersRecoveryAfterUncleanExit() {
        {
            MainWindow window(makePlainSettings());
            QVERIFY(showAndActivateWindow(window));
            enterSeed(window, "unsaved");
        }
        MainWindow window(makePlainSettings());
        QVERIFY(showAndActivateWindow(window));
        QString question;
        QVERIFY(runWithDialogHandlers([&] { window.runStartupActions(); },
                                      {makeButtonHandler(QMessageBox::Cancel, &question)}));
        VERIFY_CONTAINS(question, "untitled");
        QVERIFY(runWithDialogHandlers([&] { window.runStartupActions(); },
                                      {makeButtonHandler(QMessageBox::Open)}));
        QCOMPARE_EQ(getSeed(window), "unsaved");
        QVERIFY(window.isWindowModified());
        QVERIFY(runWithDialogHandlers([&] { window.close(); }, {makeButtonHandler(QMessageBox::Discard)}));
    }

    void doesNotOfferDiscardedAutosave() {
        MainWindow window(makePlainSettings());
        QVERIFY(!window.recovery().hasRecoverableFiles());
    }

    void reloadsOrPromptsOnExternalFileChange() {
        const QTemporaryDir directory;
        const QString path = directory.filePath("shared.voxplan");
        writeWorld(path, "first");
        MainWindow window(makePlainSettings());
        QVERIFY(showAndActivateWindow(window));
        window.files().open(path);
        const auto* noticeBar = static_cast<NoticeBar*>(window.findChild<QFrame*>("diskNotice"));

        writeWorld(path, "second");
        QTRY_COMPARE_WITH_TIMEOUT(getSeed(window), "second", testTimeoutMs);
        QVERIFY(!window.isWindowModified());
        QVERIFY(!noticeBar->isVisible());

        enterSeed(window, "mine");
        writeWorld(path, "third");
        QTRY_VERIFY_WITH_TIMEOUT(noticeBar->isVisible(), testTimeoutMs);
        QVERIFY(runWithDialogHandlers(makeShortcutSender(window, Qt::Key_S),
                                      {makeButtonHandler(QMessageBox::Cancel)}));
        QVERIFY(readFileBytes(path).contains("third"));
        clickNamedButton(window, "reload");
        QCOMPARE(getSeed(window), "third");
        makeShortcutSender(window, Qt::Key_Z)();
        QCOMPARE(getSeed(window), "mine");
        makeShortcutSender(window, Qt::Key_S)();
        QVERIFY(readFileBytes(path).contains("mine"));
        QVERIFY(!window.isWindowModified());

        QVERIFY(writeFileBytes(path, "{\n<<<<<<< ours\n"));
        QTRY_VERIFY_WITH_TIMEOUT(noticeBar->isVisible(), testTimeoutMs);
        VERIFY_CONTAINS(noticeBar->text(), "conflict");
        QCOMPARE_EQ(getSeed(window), "mine");
        QVERIFY(window.isWindowModified());
        clickNamedButton(window, "keepMine");
        makeShortcutSender(window, Qt::Key_S)();
        QVERIFY(readFileBytes(path).contains("mine"));

        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(noticeBar->isVisible() && window.isWindowModified(), testTimeoutMs);
        makeShortcutSender(window, Qt::Key_S)();
        QVERIFY(readFileBytes(path).contains("mine"));
        QVERIFY(!noticeBar->isVisible());
    }
};

VOXPLAN_TEST(AutosaveRecoveryTest)

} // namespace voxplan::test

#include "AutosaveRecoveryTest.moc"
