#include "app/window/io/ImportDialog.h"
#include "core/generator/generate/AreaSampling.h"
#include "support/PlanEdits.h"
#include "support/Windows.h"
#include "widgets/SpinBoxes.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTemporaryDir>

namespace voxplan::test {

class InputHandlingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spinBoxClampsTypedNumber() {
        IntSpinBox integerBox;
        DoubleSpinBox doubleBox;
        integerBox.setRange(2, 12);
        integerBox.setSuffix(" m");
        doubleBox.setRange(2, 12);
        doubleBox.setPrefix("X ");
        for (const auto& [text, expected] :
             {std::pair("40", 12), {"-5", 2}, {"1", 2}, {"7.0", 7}, {"9000", 12}, {"11", 11}}) {
            typeIntoField(&integerBox, text);
            typeIntoField(&doubleBox, text);
            QCOMPARE(integerBox.value(), expected);
            QCOMPARE(doubleBox.value(), expected);
        }
    }

    void enterInSizeFieldDoesNotStartExport() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        QVERIFY(runWithDialogHandlers(
            makeShortcutSender(window, Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier),
            {[](QDialog& dialog) {
                auto* field = dialog.findChild<QSpinBox*>("sizeX");
                typeIntoField(field, "64");
                const bool isStillOpen = dialog.isVisible();
                dialog.reject();
                QVERIFY(isStillOpen);
                QCOMPARE(field->value(), 64);
            }}));
    }

    void inspectorClampsFloorsAndShowsEffectiveTypeAndTag() {
        MainWindow window(
            withAssignments(makeEditableTownSettings(1),
                            {R"(/planEdits/-={"kind": "prop", "model": "boulder", "at": [300, 300]})"}));
        window.workspaces().activateWorkspace("planSpace");
        QVERIFY(showAndWait(window));
        Document& document = window.document();
        const auto selectAndFindEditor = [&](const PlanEdit::Id& id, const char* pointer) {
            document.selectElements({id});
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            QApplication::processEvents();
            return window.findChild<QWidget*>("elementPage")->findChild<QWidget*>(pointer);
        };
        const PlanEdit::Id buildingId =
            findNearestElement(*document.world(), EditKind::Building, {60, 60}).id();
        const auto& props = document.world()->plan().districts[0].props;
        const PlanEdit::Id spawnId{EditKind::Prop, 1,
                                   std::ranges::find(props, PropKind::Spawn, &Prop::kind)->id.bits()};
        QCOMPARE(selectAndFindEditor(spawnId, "/tag")->findChild<QLineEdit*>()->placeholderText(), "spawn");

        auto* typeComboBox =
            selectAndFindEditor(document.settings().planEdits[0].id(), "/type")->findChild<QComboBox*>();
        QCOMPARE(typeComboBox->currentIndex(), -1);
        QCOMPARE(typeComboBox->placeholderText(), "(model)");
        typeComboBox->setFocus();
        QTest::keyClick(typeComboBox, Qt::Key_Down);
        QVERIFY(!document.settings().planEdits[0].model);

        typeIntoField(selectAndFindEditor(buildingId, "/floors")->findChild<QDoubleSpinBox*>(), "40");
        QCOMPARE(document.selectedElements().at(0).edit.floorCount, 12);
    }

    void cameraStaysAboveGroundAfterWalking() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        Viewport& viewport = window.viewport();
        const World& world = *window.document().world();
        for (const Vec2i target : {Vec2i{80, 0}, {0, 80}, {-80, 0}, {0, -80}}) {
            for (const bool showsSelection : {false, true}) {
                viewport.setMode(CameraRig::Mode::Walk);
                viewport.setCamera({{0, 40, 0}, {0, 44, -10}});
                viewport.setMode(CameraRig::Mode::Orbit);
                window.document().selectElements(
                    {findNearestElement(world, EditKind::Building, target).id()});
                showsSelection ? viewport.showSelection() : viewport.goToColumn(target);
                const Camera camera = viewport.rig().camera();
                QCOMPARE_GT(camera.position.y,
                            findStandingElevation(world, camera.position.floored().column()));
                QCOMPARE_LT(camera.forward().y, 0);
            }
        }
    }

    void importDialogPreviewsHeightmapWithSelectedOptions() {
        const QTemporaryDir directory;
        QImage image(32, 32, QImage::Format_RGB32);
        forEach(Rect{{}, {32, 32}},
                [&](Vec2i pixel) { image.setPixel(pixel.x, pixel.z, 0xff000000 + 101'000 + 100 * pixel.x); });
        QVERIFY(image.save(directory.filePath("tile.png")));
        ImportDialog dialog(makePlainSettings(), directory.filePath("tile.png"), nullptr);
        dialog.show();
        const QPushButton* importButton = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
        QVERIFY(waitUntil([&] { return !importButton->isEnabled(); }));
        VERIFY_CONTAINS(dialog.findChild<QLabel*>("heightmapPreview")->text(), "in colour");

        selectComboBoxItem(dialog, "encoding", "Terrain-RGB");
        const auto* preview = dialog.findChild<QLabel*>("heightmapPreview");
        QVERIFY(waitUntil([&] { return !preview->pixmap().isNull(); }));
        const QImage previewImage = preview->pixmap().toImage();
        QCOMPARE_GT(qGray(previewImage.pixel(240, 128)), qGray(previewImage.pixel(16, 128)) + 80);
        VERIFY_CONTAINS(dialog.findChild<QLabel*>("altitudes")->text(), "altitudes 100 to 410 m");
        QVERIFY(importButton->isEnabled());
        QCOMPARE(dialog.options().heightmap.encoding, HeightEncoding::TerrainRgb);
    }
};

VOXPLAN_TEST(InputHandlingTest)

} // namespace voxplan::test

#include "InputHandlingTest.moc"
