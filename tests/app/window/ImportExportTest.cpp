#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Invalidation.h"
#include "core/io/export/VoxExport.h"
#include "support/Test.h"
#include "support/Windows.h"
#include "views/plan/PlanView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSpinBox>
#include <QTemporaryDir>

namespace voxplan::test {

class ImportExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_directory;

    static auto makeExportAction(MainWindow& window,
                                 Qt::KeyboardModifiers extraModifiers = Qt::ShiftModifier) {
        return makeShortcutSender(window, Qt::Key_E, Qt::ControlModifier | extraModifiers);
    }
    static auto makeDropAction(QWidget& target, const QString& path) {
        return [&target, path] {
            QMimeData mimeData;
            mimeData.setUrls({QUrl::fromLocalFile(path)});
            QDropEvent dropEvent({5, 5}, Qt::CopyAction, &mimeData, Qt::LeftButton, Qt::NoModifier);
            QDragEnterEvent enterEvent({5, 5}, Qt::CopyAction, &mimeData, Qt::LeftButton, Qt::NoModifier);
            QApplication::sendEvent(target.window()->windowHandle(), &enterEvent);
            QApplication::sendEvent(target.window()->windowHandle(), &dropEvent);
        };
    }

private Q_SLOTS:
    void exportsDrawnBoxAndRepeatsStoredExport() {
        const QString path = m_directory.filePath("town.voxplan");
        const QString exportPath = m_directory.filePath("town.schem");
        QByteArray firstExportBytes;
        {
            MainWindow window(makeSmallTownSettings());
            QVERIFY(showAndWait(window));
            window.document().save(path);
            QString estimateText;
            Rect drawnArea;
            QVERIFY(runWithDialogHandlers(
                makeExportAction(window), {[&](QDialog& dialog) {
                    auto* map = dialog.findChild<PlanView*>("exportMap");
                    QTest::mousePress(map->viewport(), Qt::LeftButton, {}, {150, 150});
                    QTest::mouseRelease(map->viewport(), Qt::LeftButton, {}, {260, 230});
                    drawnArea = computePointBounds({map->toWorldPosition({150, 150}).rounded(),
                                                    map->toWorldPosition({260, 230}).rounded()});
                    selectComboBoxItem(dialog, "target", "Minecraft");
                    auto* label = dialog.findChild<QLabel*>("estimate");
                    estimateText =
                        waitUntil([&] { return label->text().startsWith("About"); }) ? label->text() : "";
                    QTest::keyClick(dialog.findChild<QLineEdit*>("path"), Qt::Key_Return);
                }}));
            QVERIFY(waitForJob(window.exporter().job()));
            QVERIFY(estimateText.endsWith("kB"));
            const ExportSettings& lastExport = window.document().settings().lastExport.value();
            QCOMPARE_EQ(lastExport.file, "town.schem");
            QCOMPARE_EQ(lastExport.box->footprint(), drawnArea);
            QVERIFY(!(firstExportBytes = readFileBytes(exportPath)).isEmpty());
            window.document().save(path);
            QVERIFY(QFile::remove(exportPath));
            QVERIFY(showAndActivateWindow(window));
            makeExportAction(window, {})();
            QVERIFY(waitForJob(window.exporter().job()));
            QCOMPARE_EQ(readFileBytes(exportPath), firstExportBytes);
            QVERIFY(!window.document().isModified());
        }
        MainWindow window(makeSmallTownSettings());
        window.document().open(path);
        QVERIFY(showAndWait(window));
        QVERIFY(writeFileBytes(exportPath, "earlier"));
        QVERIFY(runWithDialogHandlers(makeExportAction(window, {}), {makeButtonHandler(QMessageBox::Yes)}));
        QVERIFY(waitForJob(window.exporter().job()));
        QCOMPARE_EQ(readFileBytes(exportPath), firstExportBytes);

        const QTemporaryDir otherDirectory;
        window.document().save(otherDirectory.filePath("copy.voxplan"));
        QVERIFY(writeFileBytes(exportPath, "the original's"));
        QVERIFY(showAndActivateWindow(window));
        makeExportAction(window, {})();
        QVERIFY(waitForJob(window.exporter().job()));
        QCOMPARE_EQ(readFileBytes(exportPath), "the original's");
        QCOMPARE_EQ(readFileBytes(otherDirectory.filePath("town.schem")), firstExportBytes);
    }

    void dialogShowsSupportedOptionsAndRejectsOversizedBox() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        QList<bool> optionVisibility;
        QString errorMessage;
        QVERIFY(runWithDialogHandlers(
            makeExportAction(window, {}), {[&](QDialog& dialog) {
                optionVisibility << dialog.findChild<QCheckBox*>("collision")->isVisible()
                                 << dialog.findChild<QCheckBox*>("halfVoxels")->isVisible();
                dialog.findChild<QSpinBox*>("sizeX")->setValue(900'000);
                typeIntoField(dialog.findChild<QLineEdit*>("path"), m_directory.filePath("huge.vox"));
                optionVisibility << dialog.findChild<QCheckBox*>("collision")->isVisible()
                                 << dialog.findChild<QCheckBox*>("halfVoxels")->isVisible();
                errorMessage = dialog.findChild<QLabel*>("problem")->text();
                dialog.reject();
            }}));
        QCOMPARE(optionVisibility, (QList{true, false, false, true}));
        VERIFY_CONTAINS(errorMessage, "too large");
    }

    void importsDroppedAndSelectedFilesWithUndo() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        const Settings initialSettings = window.document().settings();

        exportModel(initialSettings, getModelName(initialSettings.models.front()),
                    m_directory.filePath("bush.vox"), false);
        QVERIFY(
            runWithDialogHandlers(makeDropAction(window, m_directory.filePath("bush.vox")), {acceptDialog}));
        QTRY_COMPARE_WITH_TIMEOUT(getModelName(window.document().settings().models.back()), "bush",
                                  testTimeoutMs);

        QImage gradientImage(256, 256, QImage::Format_Grayscale16);
        std::iota(reinterpret_cast<uint16_t*>(gradientImage.bits()),
                  reinterpret_cast<uint16_t*>(gradientImage.bits()) + 65536, 0);
        QVERIFY(gradientImage.save(m_directory.filePath("ramp.png")));
        const Settings expectedSettings =
            importFile(window.document().settings(), m_directory.filePath("ramp.png"), {}).settings;
        QVERIFY(
            runWithDialogHandlers([&] { triggerNamedAction(window, "import"); },
                                  {makeFileDialogHandler(m_directory.filePath("ramp.png")), acceptDialog}));
        QTRY_VERIFY_WITH_TIMEOUT(areSettingsEqual(window.document().settings(), expectedSettings),
                                 testTimeoutMs);

        QString errorMessage;
        QVERIFY(writeFileBytes(m_directory.filePath("bad.vox"), "VOX "));
        QVERIFY(runWithDialogHandlers(makeDropAction(window, m_directory.filePath("bad.vox")),
                                      {acceptDialog, makeButtonHandler(QMessageBox::Ok, &errorMessage)}));
        VERIFY_CONTAINS(errorMessage, "bad.vox: the file is truncated");
        window.document().undoStack().setIndex(0);
        QVERIFY(areSettingsEqual(window.document().settings(), initialSettings));
    }
};

VOXPLAN_TEST(ImportExportTest)

} // namespace voxplan::test

#include "ImportExportTest.moc"
