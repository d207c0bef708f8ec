#include "support/Test.h"
#include "support/Windows.h"
#include "support/Worlds.h"
#include "views/biomes/BiomePage.h"
#include "views/materials/MaterialPage.h"
#include "widgets/inspector/Inspector.h"

#include <QColorDialog>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>

namespace voxplan::test {

class CatalogPageTest : public QObject {
    Q_OBJECT

    static QStringList getBiomeNames(const Document& document) {
        QStringList names;
        for (const Biome& biome : document.settings().biomes) {
            names << QString::fromStdString(biome.name);
        }
        return names;
    }

private Q_SLOTS:
    void addsRenamesDuplicatesMovesAndDeletesBiomes() {
        Document document(makePlainSettings());
        const ClimateCoverageModel coverageModel(document);
        BiomePage page(document, coverageModel);
        QVERIFY(showAndActivateWindow(page));
        QTRY_VERIFY_WITH_TIMEOUT(coverageModel.isUpToDate(), testTimeoutMs);
        auto* list = page.findChild<QListWidget*>();

        clickNamedButton(page, "addBiome");
        QVERIFY(coverageModel.listProblems().empty());
        QCOMPARE_GT(coverageModel.coverage()->biomes[0].fraction, 0.02);
        list->setFocus();
        QTest::keyClick(list, Qt::Key_F2);
        typeIntoField(list->findChild<QLineEdit*>(), "<b>ash");
        QTRY_COMPARE(getBiomeNames(document), (QStringList{"<b>ash", "biome"}));
        clickNamedButton(page, "duplicate");
        clickNamedButton(page, "down");
        QCOMPARE(getBiomeNames(document), (QStringList{"<b>ash", "biome", "<b>ash-2"}));
        QCOMPARE(page.currentIndex(), 2U);
        list->model()->moveRow({}, 0, {}, 2);
        QTRY_COMPARE(getBiomeNames(document), (QStringList{"biome", "<b>ash", "<b>ash-2"}));
        clickNamedButton(page, "remove");
        QCOMPARE(getBiomeNames(document), (QStringList{"biome", "<b>ash-2"}));
        document.undoStack().setIndex(0);
        QCOMPARE_EQ(list->count(), 1);
        QCOMPARE_EQ(list->item(0)->text(), "biome");
    }

    void newBiomeCoversSmallFractionOfDesert() {
        Document document(loadPreset(defaultPreset));
        const ClimateCoverageModel coverageModel(document);
        BiomePage page(document, coverageModel);
        QVERIFY(showAndActivateWindow(page));
        QVERIFY(waitUntil([&] { return coverageModel.isUpToDate(); }));
        clickNamedButton(page, "addBiome");
        VERIFY_NEAR(coverageModel.coverage()->biomes[0].fraction, 0.12, 0.1);
    }

    void listsMaterialReferencesAndUpdatesThemOnRename() {
        Document document(makePlainSettings({R"(/materials=[{"name": "rock"}])", "/biomes/0/dirt=rock",
                                             R"(/strata=[{"material": "rock"}])"}));
        MaterialPage page(document);
        QVERIFY(showAndActivateWindow(page));
        clickNamedButton(page, "remove");
        QCOMPARE(page.findChild<QLabel*>("refusal")->text(),
                 "Not changed. \"rock\" is still used at Biomes ▸ biome ▸ Dirt, at Geological layers ▸ rock "
                 "▸ Material.");
        typeIntoField(page.findChild<QWidget*>("/materials/0/name")->findChild<QLineEdit*>(), "tuff");
        QCOMPARE_EQ(document.settings().biomes[0].dirt, "tuff");
        QCOMPARE_EQ(document.settings().strata[0].material, "tuff");
    }

    void previewTracksColorDialogAndCancelReverts() {
        Document document(makePlainSettings({"/materials/0/tintGradient=null", "/materials/0/accent=null"}));
        MaterialPage page(document);
        QVERIFY(showAndActivateWindow(page));
        const auto grabPreviewColor = [&] {
            return getCenterPixel(page.findChild<QLabel*>("materialPreview")->grab().toImage());
        };
        QVERIFY(isGreen(grabPreviewColor()));
        QVERIFY(runWithDialogHandlers(
            [&] { page.findChild<QWidget*>("/materials/0/color")->findChild<QAbstractButton*>()->click(); },
            {[&](QDialog& dialog) {
                dynamic_cast<QColorDialog&>(dialog).setCurrentColor(Qt::red);
                const bool wasPreviewUpdated = isRed(grabPreviewColor());
                dialog.reject();
                QVERIFY(wasPreviewUpdated);
            }}));
        QVERIFY(isGreen(grabPreviewColor()));
        QCOMPARE_EQ(document.undoStack().count(), 0);
    }

    void oreBarEdgeDragUpdatesProbabilities() {
        Document document(makePlainSettings(
            {R"(/materials=[{"name": "ruby", "color": "f00"}, {"name": "jade", "color": "0c0"}])",
             R"(/biomes/0/ores=[{"material": "ruby", "probability": [0, 0.2]}, {"material": "jade", "probability": [0.2, 0.8]}])"}));
        Inspector inspector(document);
        QVERIFY(showAndActivateWindow(inspector));
        inspector.expandTo(JsonPointer("/biomes/0/ores"));
        QApplication::processEvents();
        QWidget* bar = inspector.findChild<QWidget*>("diagram:/biomes/0/ores");
        const auto toBarPixel = [&](double probability) {
            return QPoint(roundToInt((bar->width() - 1) * probability), 3);
        };
        inspector.findChild<QScrollArea*>()->ensureWidgetVisible(bar);
        QVERIFY(isRed(bar->grab().toImage().pixelColor(toBarPixel(0.1))));
        QVERIFY(isGreen(bar->grab().toImage().pixelColor(toBarPixel(0.3))));
        dragMouseBetween(bar, toBarPixel(0.2), toBarPixel(0.5));
        const std::vector<Ore>& ores = document.settings().biomes[0].ores;
        VERIFY_NEAR(ores[0].probability.max, 0.5, 0.006);
        QCOMPARE_EQ(ores[1].probability.min, ores[0].probability.max);
        QCOMPARE_EQ(document.undoStack().count(), 1);
        QVERIFY(isRed(bar->grab().toImage().pixelColor(toBarPixel(0.3))));
    }

    void strataDiagramOrdersLayersByAltitude() {
        Document document(makePlainSettings(
            {R"(/materials=[{"name": "ruby", "color": "f00"}, {"name": "jade", "color": "0c0"}])",
             R"(/strata=[{"material": "ruby", "altitude": [60, 500]}, {"material": "jade", "altitude": [-500, 59]}])"}));
        Inspector inspector(document);
        inspector.setRootPointer(JsonPointer("/strata"), "");
        QVERIFY(showAndActivateWindow(inspector));
        const QImage diagramImage = inspector.findChild<QWidget*>("diagram:/strata")->grab().toImage();
        QVERIFY(isRed(diagramImage.pixelColor(diagramImage.width() - 9, diagramImage.height() * 45 / 100)));
        QVERIFY(isGreen(diagramImage.pixelColor(diagramImage.width() - 9, diagramImage.height() * 55 / 100)));
    }

    void addsMovesAndRemovesCurvePoints() {
        Document document(makeGraphSettings(R"("density": 1)", R"({"kind": "curve"})"));
        Inspector inspector(document);
        inspector.setRootPointer(JsonPointer("/terrain/nodes/0"), "");
        QVERIFY(showAndActivateWindow(inspector));
        inspector.expandTo(JsonPointer("/terrain/nodes/0/points"));
        QApplication::processEvents();
        QWidget* curve = inspector.findChild<QWidget*>("diagram:/terrain/nodes/0/points");
        const QPoint targetPosition(curve->width() / 2, curve->height() * 2 / 7);
        dragMouseBetween(curve, curve->rect().center(), targetPosition);
        VERIFY_NEAR(document.settings().terrain[0].points.at(1).output, 0.8, 0.02);
        QCOMPARE(document.undoStack().count(), 1);
        QTest::mouseClick(curve, Qt::RightButton, {}, targetPosition);
        QCOMPARE(document.settings().terrain[0].points.size(), 2U);
    }
};

VOXPLAN_TEST(CatalogPageTest)

} // namespace voxplan::test

#include "CatalogPageTest.moc"
