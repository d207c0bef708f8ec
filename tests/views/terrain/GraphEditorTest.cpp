#include "core/editing/GraphEditing.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "support/Test.h"
#include "support/Windows.h"
#include "support/Worlds.h"
#include "views/terrain/GraphPanel.h"
#include "views/terrain/NodeSearch.h"
#include "widgets/ProblemList.h"

#include <QClipboard>
#include <QLabel>

namespace voxplan::test {

class GraphEditorTest : public QObject {
    Q_OBJECT

    static constexpr Box sampleBox{{-48, 0, -48}, {48, 96, 48}};

    struct Fixture {
        bool openWorkspace() {
            window.workspaces().activateWorkspace("terrainSpace");
            return showAndWait(window);
        }
        const TerrainSettings& graph() { return window.document().settings().terrain; }
        NodeItem& getNodeItem(const char* name) { return *view.graphScene().nodes()[graph().indexOf(name)]; }
        QPoint getPortPosition(const char* name, bool isInput, size_t index = 0) {
            return view.mapFromScene(getNodeItem(name).scenePortPosition(isInput, index));
        }
        QPoint getHeaderPosition(const char* name) {
            return view.mapFromScene(getNodeItem(name).pos() + QPointF(60, 12));
        }
        void connectNodes(const char* from, const char* to, size_t input = 0) {
            dragMouseBetween(view.viewport(), getPortPosition(from, false), getPortPosition(to, true, input));
        }
        void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(window.windowHandle(), key, modifiers);
        }
        void searchNodeKind(const QString& query) {
            typeIntoField(QApplication::activePopupWidget()->findChild<QLineEdit*>(), query);
        }
        std::string waitForFingerprint() {
            return waitForViews(window) ? computeFingerprint(*window.document().world(), sampleBox) : "";
        }

        MainWindow window{makeGraphSettings(
            R"("density": "gradient", "place": [420, 0])",
            R"({"kind": "add", "a": 30, "place": [0, 0]}, {"kind": "gradient", "height": "add", "place": [210, 0]}, {"kind": "warp", "place": [0, 150]})",
            {R"(/biomes=[{}, {"name": "second", "zones": []}])"})};
        GraphView& view = *window.findChild<GraphView*>();
    };

private Q_SLOTS:
    void connectingNodesChangesWorldAndIsUndoable() {
        Fixture fixture;
        QVERIFY(fixture.openWorkspace());
        const std::string initialFingerprint = fixture.waitForFingerprint();
        const QImage flatImage = captureScreenshot(fixture.window.viewport());

        dragMouseBetween(fixture.view.viewport(), fixture.getPortPosition("add", true, 1),
                         fixture.getPortPosition("add", true, 1) - QPoint(30, 0));
        fixture.searchNodeKind("ridges 2");
        QVERIFY(fixture.graph()[0].values.at("b") == NodeInput("ridges", ""));
        QApplication::processEvents();
        typeIntoField(
            fixture.window.findChild<QWidget*>("/terrain/nodes/3/strength")->findChild<QLineEdit*>(), "60");
        const std::string hillsFingerprint = fixture.waitForFingerprint();
        QCOMPARE_NE(hillsFingerprint, initialFingerprint);
        QCOMPARE_GT(computeDifferingPixelFraction(captureScreenshot(fixture.window.viewport()), flatImage),
                    0.1);
        QTRY_VERIFY_WITH_TIMEOUT(fixture.view.graphScene().arePreviewsUpToDate(), testTimeoutMs);
        QCOMPARE_GE(fixture.getNodeItem("add").preview().range->min, 30);
        QCOMPARE_GT(fixture.getNodeItem("add").preview().range->max, 70);

        fixture.connectNodes("warp", "ridges");
        QVERIFY(fixture.graph()[3].values.at("warp").isConnected());
        QCOMPARE_NE(fixture.waitForFingerprint(), hillsFingerprint);
        QVERIFY(undoAll(fixture.window));
        QCOMPARE(fixture.waitForFingerprint(), initialFingerprint);
    }

    void marksNodeErrorAndKeepsLastValidWorld() {
        Fixture fixture;
        QVERIFY(fixture.openWorkspace());
        const std::string validFingerprint = fixture.waitForFingerprint();
        fixture.connectNodes("warp", "add");
        QVERIFY(!fixture.window.document().isModified());

        fixture.connectNodes("gradient", "add", 1);
        VERIFY_CONTAINS(fixture.getNodeItem("add").errorMessage(), "depends on its own output");
        QVERIFY(isRed(
            fixture.view.grab().toImage().pixelColor(fixture.getHeaderPosition("add") + QPoint(0, 110))));
        QCOMPARE(fixture.window.findChild<ProblemList*>()->problems().at(0).code, "graph-fault");
        QCOMPARE(fixture.waitForFingerprint(), validFingerprint);

        QTest::mouseClick(fixture.view.viewport(), Qt::LeftButton, {}, fixture.getHeaderPosition("add"));
        fixture.view.setFocus();
        fixture.pressKey(Qt::Key_Delete);
        VERIFY_CONTAINS(fixture.getNodeItem("gradient").errorMessage(), "Height requires a connection");
        QCOMPARE(fixture.waitForFingerprint(), validFingerprint);

        const QTemporaryDir directory;
        fixture.window.document().save(directory.filePath("unfinished.voxplan"));
        fixture.window.document().open(directory.filePath("unfinished.voxplan"));
        QVERIFY(waitForViews(fixture.window));
        QVERIFY(!fixture.getNodeItem("gradient").errorMessage().isEmpty());
        QCOMPARE(fixture.window.findChild<ProblemList*>()->problems().size(), 1U);
    }

    void commitsPendingTextToItsNodeBeforeCommand() {
        Fixture fixture;
        QVERIFY(fixture.openWorkspace());
        const auto typeName = [&](const QString& pointer, const char* name) {
            QApplication::processEvents();
            auto* field = fixture.window.findChild<QWidget*>(pointer + "/name")->findChild<QLineEdit*>();
            field->setFocus();
            field->selectAll();
            QTest::keyClicks(field, name);
        };
        QTest::mouseClick(fixture.view.viewport(), Qt::LeftButton, {}, fixture.getHeaderPosition("gradient"));
        typeName("/terrain/nodes/1", "rock");
        triggerNamedAction(fixture.window, "duplicateNodes");
        QCOMPARE_EQ(fixture.graph()[3].name, "rock-2");
        QCOMPARE_EQ(fixture.graph()[3].values.at("height"), NodeInput("add", ""));

        fixture.view.graphScene().selectNodes({0});
        typeName("/terrain/nodes/0", "stray");
        fixture.window.document().changeSettings("", withoutNodes(fixture.window.document().settings(), {0}));
        QCOMPARE(fixture.graph()[0].name, "rock");
    }

    void movesCopiesDisconnectsAndLaysOutNodes() {
        Fixture fixture;
        QVERIFY(fixture.openWorkspace());
        const Terrain* terrain = &fixture.window.document().world()->terrain();
        dragMouseBetween(fixture.view.viewport(), fixture.getHeaderPosition("add"),
                         fixture.getHeaderPosition("add") - QPoint(60, 0));
        QCOMPARE_LT(fixture.graph()[0].position->x, -50);
        QTest::mouseClick(fixture.view.viewport(), Qt::LeftButton, Qt::ControlModifier,
                          fixture.getHeaderPosition("gradient"));
        fixture.pressKey(Qt::Key_C, Qt::ControlModifier);
        fixture.pressKey(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE_EQ(fixture.graph()[4].values.at("height"), NodeInput("add-2", ""));
        QCOMPARE_EQ(fixture.view.graphScene().selectedNodes(), (std::set<size_t>{3, 4}));
        fixture.pressKey(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(waitForViews(fixture.window));
        QCOMPARE_EQ(&fixture.window.document().world()->terrain(), terrain);

        fixture.pressKey(Qt::Key_Home);
        dragMouseBetween(fixture.view.viewport(), fixture.getPortPosition("gradient-2", true), {5, 5});
        QVERIFY(fixture.graph()[4].values.at("height").isEmpty());
        QApplication::clipboard()->setText("not nodes");
        fixture.pressKey(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(std::ranges::any_of(fixture.window.findChildren<QLabel*>("refusal"), &QLabel::isVisible));
    }

    void importsHeightmapAtFullBitDepth() {
        Fixture fixture;
        QVERIFY(fixture.openWorkspace());
        const QTemporaryDir directory;
        QImage image(2, 1, QImage::Format_Grayscale16);
        std::ranges::copy(std::array<uint16_t, 2>{257 * 51 + 1, 0xffff},
                          reinterpret_cast<uint16_t*>(image.bits()));
        QVERIFY(image.save(directory.filePath("höhe.png")));
        dragMouseBetween(fixture.view.viewport(), fixture.getPortPosition("add", true, 1),
                         fixture.getPortPosition("add", true, 1) - QPoint(30, 0));
        fixture.searchNodeKind("heightmap");
        QVERIFY(runWithDialogHandlers([&] { clickNamedButton(fixture.window, "choosePicture"); },
                                      {makeFileDialogHandler(directory.filePath("höhe.png"))}));
        QVERIFY(waitForViews(fixture.window));
        QCOMPARE(fixture.window.document().settings().heightmaps.at(0)->samples[0], 257 * 51 + 1);
        QCOMPARE(sampleWorldColumns(*fixture.window.document().world(), Rect::fromCenterAndRadius({-9, 0}, 0))
                     .ground[0],
                 50);
    }

    void conversionKeepsVoxelsAndAvoidsNodeOverlap() {
        MainWindow window(makeSmallTownSettings());
        window.workspaces().activateWorkspace("terrainSpace");
        QVERIFY(showAndWait(window));
        QCOMPARE_NE(window.findChild<QWidget*>("/terrain/biomeMixing"), nullptr);
        const std::string classicFingerprint = computeFingerprint(*window.document().world(), sampleBox);
        clickNamedButton(window, "convertToGraph");
        QVERIFY(waitForViews(window));
        QCOMPARE_EQ(window.document().world()->settings().terrain.kind, TerrainSettings::Kind::Graph);
        QCOMPARE(computeFingerprint(*window.document().world(), sampleBox), classicFingerprint);
        QVERIFY(
            std::ranges::none_of(window.findChildren<QWidget*>("/terrain/biomeMixing"), &QWidget::isVisible));
        const GraphScene& scene = window.findChild<GraphView*>()->graphScene();
        QTRY_VERIFY_WITH_TIMEOUT(scene.arePreviewsUpToDate(), testTimeoutMs);
        for (size_t index = 0; index < scene.nodes().size(); ++index) {
            const NodeItem& node = *scene.nodes()[index];
            QVERIFY(node.collidingItems().isEmpty());
            QVERIFY(!node.preview().image.isNull());
            for (size_t port = 0; port < node.portCount(true); ++port) {
                const std::optional<PortId> source = scene.findSourcePort({index, true, port});
                QVERIFY(!source || scene.getPortPosition(*source).x() < node.x());
            }
        }
    }
};

VOXPLAN_TEST(GraphEditorTest)

} // namespace voxplan::test

#include "GraphEditorTest.moc"
