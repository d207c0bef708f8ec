#include "widgets/inspector/Inspector.h"
#include "core/generator/settings/DocumentSchema.h"
#include "support/Test.h"
#include "support/Windows.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSlider>

namespace voxplan::test {

class InspectorTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Document> m_document;
    std::unique_ptr<Inspector> m_inspector;

    template <typename Control>
    Control* findControl(const char* pointer) const {
        m_inspector->expandTo(JsonPointer(pointer));
        QApplication::processEvents();
        return m_inspector->findChild<QWidget*>(pointer)->findChild<Control*>();
    }

    void clickInspectorButton(const QString& name) const {
        QApplication::processEvents();
        QTest::mouseClick(m_inspector->findChild<QAbstractButton*>(name), Qt::LeftButton);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private Q_SLOTS:
    void init() {
        m_document = std::make_unique<Document>(parseTestSettings(
            R"({"detailGenerators": [{}], "models": [{}, {"kind": "voxels"}], "strata": [{}]})"));
        m_inspector = std::make_unique<Inspector>(*m_document);
        QVERIFY(showAndActivateWindow(*m_inspector));
    }

    void cleanup() { m_inspector.reset(); }

    void createsEditorForEachLabeledSetting() {
        const Json document = m_document->json();
        traverseJsonValue(getDocumentType(), document, JsonPointer(),
                          [&](const ValueType& type, const Json&, const JsonPointer& pointer) {
                              for (const Field& field : type.fields) {
                                  m_inspector->expandTo(pointer / field.key);
                                  QCOMPARE(m_inspector->findChild<QWidget*>(QString::fromStdString(
                                               (pointer / field.key).to_string())) != nullptr,
                                           field.label != nullptr);
                              }
                          });
        QCOMPARE(m_document->undoStack().count(), 0);
    }

    void sliderDragCreatesOneUndoStep() {
        auto* slider = findControl<QSlider>("/terrain/hills");
        const QPoint center = slider->rect().center();
        QTest::mousePress(slider, Qt::LeftButton, {}, center);
        for (const int step : {10, 20, 30}) {
            QTest::mouseMove(slider, center + QPoint(step, 0));
        }
        QTest::mouseRelease(slider, Qt::LeftButton, {}, center + QPoint(30, 0));
        QVERIFY(m_document->settings().terrain.hills > 0.6);
        QCOMPARE(findControl<QDoubleSpinBox>("/terrain/hills")->value(),
                 m_document->settings().terrain.hills);
        QCOMPARE(m_document->undoStack().count(), 1);
        m_document->undoStack().undo();
        QCOMPARE(slider->value(), 50);
    }

    void densitySliderResolvesSmallValues() {
        auto* slider = findControl<QSlider>("/biomes/0/treeDensity");
        QTest::keyClick(slider, Qt::Key_PageUp);
        QCOMPARE(m_document->settings().biomes[0].treeDensity, 0.001);
        QCOMPARE(slider->value(), 10);
    }

    void writesTypedAndSelectedValuesToDocument() {
        typeIntoField(findControl<QDoubleSpinBox>("/detailGenerators/0/size"), "500");
        typeIntoField(findControl<QDoubleSpinBox>("/strata/0/altitude"), "600");
        typeIntoField(findControl<QLineEdit>("/biomes/0/name"), "<b>R&D</b>");
        auto* siteComboBox = findControl<QComboBox>("/detailGenerators/0/site");
        siteComboBox->setFocus();
        QTest::keyClick(siteComboBox, Qt::Key_Down);
        const Settings& settings = m_document->settings();
        QCOMPARE(settings.getGenerators<DistrictSettings>()[0]->size, 500);
        QCOMPARE(settings.getGenerators<DistrictSettings>()[0]->site, Site::Coast);
        QVERIFY((settings.strata[0].altitude == Interval<int>{600, 600}));
        QCOMPARE(m_inspector->findChild<QAbstractButton*>("open:/biomes/0")->text(), "<b>R&&D</b>");
    }

    void rejectedValueShowsErrorAndReverts() {
        auto* spinBox = findControl<QDoubleSpinBox>("/terrain/seaLevel");
        typeIntoField(spinBox, "400");
        const auto* errorLabel = m_inspector->findChild<QLabel*>("refusal");
        QVERIFY(errorLabel->isVisible());
        VERIFY_CONTAINS(errorLabel->text(),
                        "Terrain ▸ Highest ground: the highest ground, 160, must be above");
        QCOMPARE(spinBox->value(), 24);
    }

    void addsReordersAndRemovesListItems() {
        m_inspector->expandTo(JsonPointer("/biomes"));
        clickInspectorButton("add:/biomes");
        clickInspectorButton("up:/biomes/1");
        QCOMPARE(m_document->settings().biomes.at(0).name, "biome-2");
        clickInspectorButton("remove:/biomes/1");
        QCOMPARE(m_document->settings().biomes.size(), 1U);
        QVERIFY(m_inspector->findChild<QWidget*>("open:/biomes/1") == nullptr);
    }

    void offsetsNewDistrictAndAddsHighwayOnce() {
        m_inspector->expandTo(JsonPointer("/detailGenerators"));
        const auto addButtons = m_inspector->findChildren<QAbstractButton*>("add:/detailGenerators");
        for (QAbstractButton* button : addButtons) {
            QTest::mouseClick(button, Qt::LeftButton);
        }
        QCOMPARE(m_document->settings().detailGenerators.size(), 4U);
        QVERIFY(m_document->settings().getDistricts().back()->center.x > 384);
        QVERIFY(addButtons[0]->isEnabled());
        QVERIFY(!addButtons[1]->isEnabled());
        QVERIFY(!addButtons[2]->isEnabled());
    }

    void appliesBuiltInStyleOnClick() {
        m_inspector->expandTo(JsonPointer("/detailGenerators/0/style"));
        clickInspectorButton("use:winter");
        QCOMPARE(m_document->settings().getGenerators<DistrictSettings>()[0]->style.roofForm,
                 RoofForm::Pitched);
    }

    void wheelDoesNotChangeUnfocusedControl() {
        sendWheelEvent(findControl<QSlider>("/terrain/sea"), {}, 1);
        QVERIFY(!m_document->isModified());
    }
};

VOXPLAN_TEST(InspectorTest)

} // namespace voxplan::test

#include "InspectorTest.moc"
