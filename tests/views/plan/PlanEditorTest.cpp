#include "core/generator/generate/AreaSampling.h"
#include "core/generator/generate/Provenance.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/plan/edits/EditConversion.h"
#include "support/PlanEdits.h"
#include "support/Test.h"
#include "support/Windows.h"
#include "views/world/WorldWorkspace.h"
#include "widgets/ProblemList.h"
#include "widgets/inspector/Inspector.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QTabWidget>
#include <QToolBar>
#include <QTreeWidget>

namespace voxplan::test {

class PlanEditorTest : public QObject {
    Q_OBJECT

    /// Drives the Plan workspace with mouse and keyboard input.
    struct Fixture {
        explicit Fixture(Settings settings) : window(std::move(settings)), map(window.planView()) {
            window.workspaces().activateWorkspace("planSpace");
            window.viewport().setViewDistance(96);
            isOpen = showAndActivateWindow(window) && waitForPlanning();
            initialDocument = formatDocument(window.document().settings());
        }

        bool waitForPlanning() { return waitForJob(window.document().planningJob()); }
        const World& world() { return *window.document().world(); }
        const DistrictPlan& firstDistrict() { return world().plan().districts.front(); }
        Element findNearest(EditKind kind, Vec2i position = {}) {
            return findNearestElement(world(), kind, position);
        }
        const PlanEdit& selectedEdit() { return window.document().selectedElements().at(0).edit; }
        QPoint toMapPixel(Vec2i position) { return map.mapFromScene(position.x + 0.2, position.z + 0.2); }

        void centerMapOn(Vec2i position, double zoom = 5) {
            QApplication::processEvents();
            map.lookAt(Vec2::fromVec2i(position), zoom);
        }

        void clickMap(Vec2i position, Qt::KeyboardModifiers modifiers = {},
                      Qt::MouseButton button = Qt::LeftButton) {
            QTest::mouseClick(window.windowHandle(), button, modifiers,
                              map.viewport()->mapTo(&window, toMapPixel(position)));
            waitForPlanning();
        }

        void dragOnMap(Vec2i from, Vec2i to, Qt::KeyboardModifiers modifiers = {},
                       const std::function<void()>& beforeRelease = {}) {
            dragMouseBetween(map.viewport(), toMapPixel(from), toMapPixel(to), modifiers, beforeRelease);
            waitForPlanning();
        }

        void pressKey(Qt::Key keyCode, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(window.windowHandle(), keyCode, modifiers);
            waitForPlanning();
        }

        void selectTool(const char* tool, const QString& choice = {}) {
            auto* action = window.findChild<QAction*>(QString(tool) + "Tool");
            QTest::mouseClick(qobject_cast<QToolBar*>(action->parent())->widgetForAction(action),
                              Qt::LeftButton);
            for (auto* comboBox = window.findChild<QComboBox*>("toolChoice");
                 !choice.isEmpty() && comboBox->currentText() != choice &&
                 comboBox->currentIndex() + 1 < comboBox->count();) {
                QTest::keyClick(comboBox, Qt::Key_Down);
            }
        }

        template <typename Field>
        Field* findField(const char* pointer) {
            QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return window.findChild<QWidget*>("elementPage")
                ->findChild<QWidget*>(pointer)
                ->findChild<Field*>();
        }

        void typeNumber(const char* pointer, const QString& number) {
            typeIntoField(findField<QDoubleSpinBox>(pointer), number);
            map.setFocus();
            waitForPlanning();
        }

        int getGroundY(Vec2i position) { return findStandingElevation(world(), position) - 1; }

        /// Returns the source of each voxel in the column at `position`, from the top down: a structure kind,
        /// or otherwise a material name.
        std::vector<std::string> listColumnContents(Vec2i position) {
            std::vector<std::string> names;
            for (int y = getGroundY(position) + 20; y >= getGroundY(position); --y) {
                if (const std::optional<Provenance> voxel = traceProvenance(world(), toVec3i(position, y))) {
                    names.push_back(voxel->key ? voxel->name : voxel->material);
                }
            }
            return names;
        }

        bool columnContains(Vec2i position, const std::string& name) {
            return std::ranges::count(listColumnContents(position), name) > 0;
        }
        /// Roads have worn patches without paving, so columns to the north and south of `position` are also
        /// checked.
        bool isPaved(Vec2i position) {
            return isStreet(world().plan().grading.at(position).landUse) &&
                   std::ranges::any_of(std::array{0, -3, 3, -6, 6}, [&](int z) {
                       const Vec2i neighbor = position + Vec2i{0, z};
                       return columnContains(neighbor, style().road) ||
                              columnContains(neighbor, style().alley) ||
                              columnContains(neighbor, style().pavement);
                   });
        }

        const DistrictStyle& style() { return world().settings().getDistricts().front()->style; }

        bool undoAllAndCompare() {
            map.setFocus();
            return undoAll(window) && formatDocument(window.document().settings()) == initialDocument;
        }

        MainWindow window;
        PlanView& map;
        bool isOpen = false;
        std::string initialDocument;
    };

    /// Returns dry, flat terrain with one undamaged town and nothing outside its wall.
    static Settings createFlatTownSettings(const std::string& extraGenerators = "") {
        return makeFlatSettings(
            30,
            {R"(/detailGenerators=[{"kind": "district", "size": 300, "damage": 0, "props": 0, "trees": 0})" +
                 extraGenerators + "]",
             R"(/models=[{"kind": "voxels", "name": "idol", "symbols": [{"symbol": "o", "material": "gold"}], "layers": ["ooo", "o.."]}])"});
    }

private Q_SLOTS:
    void movesRotatesResizesEditsAddsAndDeletesBuildings() {
        Fixture fixture(createFlatTownSettings());
        QVERIFY(fixture.isOpen);
        const Vec2i from = fixture.findNearest(EditKind::Building, {300, 0}).edit.position;
        const Vec2i to = from + Vec2i{55, 0};
        fixture.centerMapOn(from + Vec2i{30, 0}, 4);
        fixture.dragOnMap(from, to);
        QVERIFY(fixture.columnContains(to, "building"));
        QVERIFY(!fixture.columnContains(from, "building"));
        QCOMPARE_EQ(fixture.window.document().undoStack().count(), 1);
        fixture.dragOnMap(to, to + Vec2i{0, 20}, {}, [&] { fixture.pressKey(Qt::Key_Escape); });
        QCOMPARE_EQ(fixture.selectedEdit().position, to);
        QCOMPARE_EQ(fixture.window.document().undoStack().count(), 1);

        const Vec2i facing = toDirection(fixture.selectedEdit().facing);
        fixture.pressKey(Qt::Key_R);
        QCOMPARE(fixture.firstDistrict().buildings.back().facing, rotateQuarterClockwise(facing));
        const Vec2i corner = toBuilding(fixture.selectedEdit()).mainRect().max;
        fixture.dragOnMap(corner, corner + Vec2i{12, 12});
        QVERIFY(fixture.columnContains(corner + Vec2i{10, 10}, "building"));
        fixture.pressKey(Qt::Key_Down, Qt::ShiftModifier);
        fixture.pressKey(Qt::Key_Right);
        QCOMPARE(toBuilding(fixture.selectedEdit()).mainRect().max, (corner + Vec2i{13, 20}));

        const auto countBuildingVoxels = [&](Vec2i position) {
            return std::ranges::count(fixture.listColumnContents(position), "building");
        };
        const Vec2i wallColumn = corner + Vec2i{12, 19};
        fixture.typeNumber("/floors", "1");
        const auto oneFloorHeight = countBuildingVoxels(wallColumn);
        fixture.typeNumber("/floors", "4");
        QCOMPARE_GE(countBuildingVoxels(wallColumn), oneFloorHeight + 10);
        const std::string before =
            computeFingerprint(fixture.world(), Box::fromCenterAndRadius(toVec3i(corner, 40), 20));
        fixture.findField<QComboBox>("/type")->setFocus();
        fixture.pressKey(Qt::Key_End);
        QVERIFY(fixture.waitForPlanning());
        QCOMPARE_EQ(fixture.firstDistrict().buildings.back().type, BuildingType::Frame);
        QCOMPARE_NE(computeFingerprint(fixture.world(), Box::fromCenterAndRadius(toVec3i(corner, 40), 20)),
                    before);
        const auto intactHeight = countBuildingVoxels(wallColumn) +
                                  countBuildingVoxels(toBuilding(fixture.selectedEdit()).mainRect().min);
        fixture.typeNumber("/damage", "1");
        QCOMPARE_LT(countBuildingVoxels(wallColumn) +
                        countBuildingVoxels(toBuilding(fixture.selectedEdit()).mainRect().min),
                    intactHeight);
        fixture.pressKey(Qt::Key_Delete);
        QVERIFY(!fixture.columnContains(to, "building"));
        QVERIFY(!fixture.columnContains(wallColumn, "building"));
        QVERIFY(!fixture.columnContains(from, "building"));

        fixture.pressKey(Qt::Key_B);
        fixture.dragOnMap(to, to + Vec2i{14, 9});
        QVERIFY(fixture.columnContains(to, "building"));
        QVERIFY(fixture.columnContains(to + Vec2i{13, 8}, "building"));
        QVERIFY(!fixture.columnContains(to + Vec2i{18, 8}, "building"));
        fixture.pressKey(Qt::Key_Escape);
        fixture.pressKey(Qt::Key_C, Qt::ControlModifier);
        fixture.clickMap(to + Vec2i{0, -30});
        fixture.pressKey(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(fixture.columnContains(to + Vec2i{0, -30}, "building"));
        QVERIFY(fixture.columnContains(to, "building"));
        fixture.clickMap(to + Vec2i{5, 5}, Qt::ShiftModifier);
        QCOMPARE(fixture.window.document().selectedElements().size(), size_t{2});
        fixture.pressKey(Qt::Key_Escape);
        fixture.dragOnMap(to + Vec2i{25, -45}, to + Vec2i{-12, 16});
        fixture.pressKey(Qt::Key_Delete);
        QVERIFY(!fixture.columnContains(to + Vec2i{0, -30}, "building"));
        QVERIFY(!fixture.columnContains(to, "building"));
        QVERIFY(fixture.undoAllAndCompare());
        QVERIFY(fixture.columnContains(from, "building"));
    }

    void drawsWidensDeletesAndReshapesStreets() {
        Fixture fixture(createFlatTownSettings());
        QVERIFY(fixture.isOpen);
        const Vec2i center =
            fixture.findNearest(EditKind::Building, fixture.firstDistrict().marketCenter + Vec2i{45, 10})
                .edit.position;
        fixture.centerMapOn(center, 4);
        fixture.pressKey(Qt::Key_S);
        fixture.dragOnMap(center - Vec2i{0, 25}, center + Vec2i{0, 25}, Qt::ShiftModifier);
        QVERIFY(fixture.isPaved(center));
        QVERIFY(!fixture.columnContains(center, "building"));
        const Vec2i offsetPosition = center + Vec2i{fixture.isPaved(center + Vec2i{7, 0}) ? -7 : 7, 0};
        QVERIFY(!fixture.isPaved(offsetPosition));
        fixture.typeNumber("/width", "18");
        QVERIFY(fixture.isPaved(offsetPosition));
        fixture.pressKey(Qt::Key_Delete);
        QVERIFY(fixture.columnContains(center, "building"));
        QVERIFY(fixture.window.document().settings().planEdits.empty());

        fixture.pressKey(Qt::Key_V);
        const Element lane = std::ranges::max(
            listElementsOfKind(fixture.world(), EditKind::Street), {}, [](const Element& street) {
                return street.edit.street == StreetKind::Lane ? street.boundingRect().longSide() : 0;
            });
        const Vec2i laneMidpoint = Segment{lane.outline[0], lane.outline[1]}.pointAt(0.5).rounded();
        fixture.centerMapOn(laneMidpoint);
        const size_t blockCount = fixture.firstDistrict().blocks.size();
        fixture.clickMap(laneMidpoint);
        QVERIFY(fixture.isPaved(laneMidpoint));
        fixture.pressKey(Qt::Key_Delete);
        QVERIFY(!fixture.isPaved(laneMidpoint));
        QCOMPARE_EQ(fixture.firstDistrict().blocks.size(), blockCount - 1);

        const Vec2i junction = fixture.findNearest(EditKind::Junction, {-70, 0}).edit.position;
        const Vec2i buildingPosition = fixture.findNearest(EditKind::Building, junction).edit.position;
        fixture.centerMapOn(junction, 8);
        fixture.dragOnMap(junction, buildingPosition);
        QCOMPARE_EQ(fixture.selectedEdit().kind, EditKind::Junction);
        QCOMPARE_LT(distance(fixture.selectedEdit().position, buildingPosition), 2);
        QVERIFY(fixture.isPaved(buildingPosition));
        QVERIFY(fixture.world().plan().editConflicts.empty());
        QVERIFY(fixture.undoAllAndCompare());
    }

    void dragsWallOldTownAndFrontline() {
        Fixture fixture(createFlatTownSettings());
        QVERIFY(fixture.isOpen);
        for (const auto& [kind, name] : {std::pair(EditKind::Corner, "tower"), {EditKind::Gate, "wall"}}) {
            const Vec2i from = fixture.findNearest(kind, {300, 0}).edit.position;
            const Vec2 outward = Vec2::fromVec2i(from - fixture.firstDistrict().marketCenter).normalized();
            const Vec2i to = from + (kind == EditKind::Gate ? outward.rotatedClockwise() * 16 + outward * 10
                                                            : outward * 25)
                                        .rounded();
            fixture.centerMapOn(from);
            QVERIFY(!fixture.columnContains(to, name));
            fixture.dragOnMap(from, to);
            QVERIFY(fixture.columnContains(to, name));
            QVERIFY(kind != EditKind::Gate || fixture.isPaved(to));
            QVERIFY(fixture.world().plan().editConflicts.empty());
        }
        const Vec2i hub = fixture.firstDistrict().marketCenter;
        fixture.centerMapOn(hub, 2.5);
        fixture.clickMap(hub + Vec2i{0, -fixture.firstDistrict().oldTownRadius});
        for (const Vec2i direction : {compassDirections[0], compassDirections[1], compassDirections[2]}) {
            if (fixture.window.document().selectedElements().empty() ||
                fixture.selectedEdit().kind != EditKind::OldTown) {
                fixture.clickMap(hub + direction * fixture.firstDistrict().oldTownRadius);
            }
        }
        fixture.dragOnMap(hub, hub + Vec2i{24, 12});
        QCOMPARE_EQ(fixture.firstDistrict().marketCenter, (hub + Vec2i{24, 12}));
        QVERIFY(fixture.columnContains(fixture.firstDistrict().marketCenter, "landmark"));
        QVERIFY(!fixture.columnContains(hub - Vec2i{6, 6}, "landmark"));

        const Polyline front = fixture.firstDistrict().frontline.line;
        fixture.centerMapOn(front.front(), 1.5);
        fixture.clickMap(front.front());
        fixture.typeNumber("/detailGenerators/0/damage", "0.8");
        const std::string before = computeFingerprint(fixture.world(), {{-150, 24, -150}, {150, 48, 150}});
        const Vec2i handlePosition = getPolygonEdge(front, 0).pointAt(0.5).rounded();
        fixture.dragOnMap(handlePosition, handlePosition + Vec2i{40, 30});
        QCOMPARE_LT(distance(fixture.firstDistrict().frontline.line.back(), front.back() + Vec2i{40, 30}), 2);
        QCOMPARE_NE(computeFingerprint(fixture.world(), {{-150, 24, -150}, {150, 48, 150}}), before);
        QVERIFY(fixture.undoAllAndCompare());
    }

    void placesAndMovesCratersPolesPropsModelsAndLandmark() {
        Fixture fixture(createFlatTownSettings());
        QVERIFY(fixture.isOpen);
        fixture.centerMapOn({300, 0}, 8);
        int z = -24;
        for (const auto& [tool, choice, name] : {std::tuple("pole", "", "pole"),
                                                 {"prop", "tank", "tank"},
                                                 {"prop", "Model: idol", "idol"},
                                                 {"crater", "", ""}}) {
            const auto isPlacedAt = [&, expectedName = std::string(name)](Vec2i position) {
                return expectedName.empty() ? fixture.getGroundY(position) < 29
                                            : fixture.columnContains(position, expectedName);
            };
            const Vec2i position{290, z += 11};
            fixture.selectTool(tool, choice);
            fixture.clickMap(position);
            QVERIFY2(isPlacedAt(position), tool);
            fixture.selectTool("select");
            fixture.dragOnMap(position, position + Vec2i{15, 0});
            QVERIFY2(isPlacedAt(position + Vec2i{15, 0}), tool);
            QVERIFY2(!isPlacedAt(position), tool);
        }
        fixture.clickMap({305, 9});
        typeIntoField(fixture.findField<QLineEdit>("/tag"), "loot");
        QVERIFY(fixture.waitForPlanning());
        QCOMPARE_EQ(std::ranges::count(fixture.world().plan().listProps(), std::string("loot"), &Prop::tag),
                    1);

        const Vec2i hub = fixture.firstDistrict().marketCenter;
        const Vec2i targetPosition = fixture.findNearest(EditKind::Block, hub + Vec2i{80, 0}).edit.position;
        fixture.centerMapOn(hub + Vec2i{40, 0}, 3);
        fixture.dragOnMap(hub + Vec2i{3, 3}, targetPosition + Vec2i{3, 3});
        QVERIFY(fixture.columnContains(targetPosition, "landmark"));
        QVERIFY(!fixture.columnContains(hub, "landmark"));
        fixture.selectTool("landmark", "citadel");
        fixture.clickMap(hub);
        QVERIFY(fixture.columnContains(hub, "landmark"));
        QVERIFY(!fixture.columnContains(targetPosition, "landmark"));
        QCOMPARE_EQ(fixture.firstDistrict().landmark->kind, LandmarkKind::Citadel);
        QVERIFY(fixture.undoAllAndCompare());
    }

    void districtEditsUpdateHighways() {
        Fixture fixture(createFlatTownSettings());
        QVERIFY(fixture.isOpen);
        const auto getSecondDistrict = [&]() -> const DistrictPlan& {
            return fixture.world().plan().districts.at(1);
        };
        const auto getHighwayOutline = [&] { return fixture.findNearest(EditKind::Highway).outline; };
        fixture.centerMapOn({330, 0}, 0.5);
        fixture.pressKey(Qt::Key_D);
        fixture.dragOnMap({600, 0}, {700, 0});
        QVERIFY(fixture.columnContains(getSecondDistrict().towers.front().center, "tower"));
        QVERIFY(fixture.columnContains(getHighwayOutline()[getHighwayOutline().size() / 2], "highway"));
        fixture.pressKey(Qt::Key_V);
        fixture.dragOnMap({650, -100}, {650, 60});
        QCOMPARE_LT(distance(fixture.selectedEdit().position, {600, 160}), 3);
        QCOMPARE_LT(distance(getHighwayOutline().back(), fixture.selectedEdit().position), 130);
        const Vec2i corner = fixture.window.document().selectedElements().front().outline[2];
        fixture.dragOnMap(corner, corner + Vec2i{40, 40});
        QCOMPARE_LT(std::abs(*fixture.selectedEdit().districtSize - 280), 6);
        QCOMPARE_GT(getSecondDistrict().bounds.longSide(), 250);

        const Vec2i center = getHighwayOutline()[getHighwayOutline().size() / 2];
        const Vec2i waypoint = center + Vec2i{0, -170};
        fixture.dragOnMap(center, waypoint);
        QVERIFY(fixture.columnContains(waypoint, "highway"));
        QVERIFY(!fixture.columnContains(center, "highway"));
        fixture.dragOnMap(waypoint, waypoint + Vec2i{30, -60});
        QVERIFY(fixture.columnContains(waypoint + Vec2i{30, -60}, "highway"));
        QCOMPARE_EQ(fixture.selectedEdit().points.size(), 1);
        const Vec2i tower = getSecondDistrict().towers.front().center;
        fixture.clickMap(corner + Vec2i{40, -60});
        fixture.pressKey(Qt::Key_Delete);
        QVERIFY(!fixture.columnContains(tower, "tower"));
        QCOMPARE_EQ(fixture.world().plan().editConflicts.size(), 1);
        QVERIFY(fixture.undoAllAndCompare());
    }

    void strokesModifyTerrainAndStayEditable() {
        Fixture fixture(withAssignments(
            makeFlatSettings(30),
            {"/terrain/water=water", R"(/biomes/-={"name": "mire", "top": "moss", "zones": []})"}));
        QVERIFY(fixture.isOpen);
        fixture.centerMapOn({}, 0.6);
        const auto drawStroke = [&](const char* tool, int z, const QString& choice = {}) {
            fixture.selectTool(tool, choice);
            fixture.dragOnMap({-120, z}, {120, z});
        };
        drawStroke("ridge", -300);
        drawStroke("raise", -160);
        drawStroke("lower", -40);
        drawStroke("river", 100);
        drawStroke("paint", 260, "mire");
        QVERIFY(fixture.columnContains({0, 260}, "moss"));
        QVERIFY(!fixture.columnContains({0, 340}, "moss"));
        QVERIFY(fixture.columnContains({0, 100}, "water"));
        QVERIFY(!fixture.columnContains({0, 130}, "water"));
        QCOMPARE_GT(fixture.getGroundY({0, -300}), 50);
        QCOMPARE_GE(fixture.getGroundY({0, -160}), 41);
        QVERIFY(fixture.columnContains({0, -40}, "water"));
        QVERIFY(fixture.columnContains({0, -160}, "grass"));
        fixture.selectTool("flatten");
        fixture.dragOnMap({0, -225}, {0, -320});
        QCOMPARE(fixture.getGroundY({0, -300}), 30);

        fixture.pressKey(Qt::Key_V);
        fixture.clickMap({-60, 100});
        fixture.typeNumber("/radius", "30");
        QVERIFY(fixture.columnContains({0, 115}, "water"));
        fixture.dragOnMap(fixture.selectedEdit().points.back(), {200, 190});
        QVERIFY(fixture.columnContains({200, 190}, "water"));
        const size_t pointCount = fixture.selectedEdit().points.size();
        fixture.clickMap({-80, 100}, {}, Qt::RightButton);
        auto* menu = fixture.window.findChild<QMenu*>("planMenu");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        QCOMPARE(fixture.selectedEdit().points.size(), pointCount + 1);
        QVERIFY(showAndActivateWindow(fixture.window));
        QVERIFY(fixture.undoAllAndCompare());
    }

    void listsAndRevertsIndividualRerollsAndLocks() {
        Fixture fixture(createFlatTownSettings());
        QVERIFY(fixture.isOpen);
        const Element building = fixture.findNearest(EditKind::Building, {90, 0});
        const Element block = fixture.findNearest(EditKind::Block, {-100, 0});
        const auto computeElementFingerprint = [&](const Element& element) {
            return computeFingerprint(fixture.world(), Box::fromFootprint(element.boundingRect(), 28, 60));
        };
        const std::array initialFingerprints{computeElementFingerprint(building),
                                             computeElementFingerprint(block)};
        fixture.centerMapOn(building.edit.position);
        fixture.clickMap(building.edit.position);
        fixture.pressKey(Qt::Key_N);
        fixture.window.findChild<QTreeWidget*>("layers")
            ->topLevelItem(static_cast<int>(PlanLayer::Buildings))
            ->setCheckState(2, Qt::Checked);
        fixture.centerMapOn(block.edit.position);
        fixture.clickMap(fixture.findNearest(EditKind::Building, block.edit.position).edit.position);
        QCOMPARE(fixture.selectedEdit().kind, EditKind::Block);
        fixture.pressKey(Qt::Key_N);
        QCOMPARE_NE(computeElementFingerprint(building), initialFingerprints[0]);
        QCOMPARE_NE(computeElementFingerprint(block), initialFingerprints[1]);

        fixture.window.findChild<QTabWidget*>("planLists")->setCurrentIndex(1);
        auto* list = fixture.window.findChild<QListWidget*>("edits");
        QTRY_COMPARE(list->count(), 2);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
        clickNamedButton(fixture.window, "revertEdits");
        QVERIFY(fixture.waitForPlanning());
        QCOMPARE_NE(computeElementFingerprint(building), initialFingerprints[0]);
        QCOMPARE_EQ(computeElementFingerprint(block), initialFingerprints[1]);

        const Vec2i tower = fixture.findNearest(EditKind::Corner).edit.position;
        fixture.centerMapOn(tower);
        fixture.clickMap(tower);
        fixture.pressKey(Qt::Key_L);
        fixture.pressKey(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE_NE(fixture.world().settings().seed, "1");
        QVERIFY(fixture.columnContains(tower, "tower"));
        QVERIFY(fixture.columnContains(toBuilding(building.edit).mainRect().min, "building"));
    }

    void mapAndViewportShareSelectionAndEdits() {
        Fixture fixture(createFlatTownSettings());
        const Element building = fixture.findNearest(EditKind::Building, {90, 0});
        const Vec3 roof =
            Vec3::fromVec3i(toVec3i(toBuilding(building.edit).mainRect().min + Vec2i{1, 1}, 32));
        const QImage before =
            captureFromCamera(fixture.window, {roof + Vec3{0.5, 70, 0.6}, roof + Vec3{0.5, 0, 0.5}});
        QTest::mouseClick(fixture.window.viewport().sceneWindow(), Qt::LeftButton, {},
                          fixture.window.viewport().rect().center());
        QTRY_VERIFY(fixture.window.document().selectedElementIds() == ElementIds{building.id()});
        const auto isCyan = [](const QColor& color, QPoint /*at*/) {
            return color.red() < 90 && color.green() > 170 && color.blue() > 220;
        };
        fixture.centerMapOn(building.edit.position + Vec2i{20, 0});
        QVERIFY(waitForViews(fixture.window));
        QCOMPARE_GT(computePixelFraction(captureScreenshot(fixture.map), isCyan), 0);
        fixture.map.setFocus();
        fixture.pressKey(Qt::Key_Escape);
        QCOMPARE(computePixelFraction(captureSettledViewport(fixture.window), isCyan), 0);
        fixture.clickMap(building.edit.position + Vec2i{2, 2});
        QCOMPARE_GT(computePixelFraction(captureSettledViewport(fixture.window), isCyan), 0);
        const QColor cameraMarkerColor =
            captureScreenshot(fixture.map).pixelColor(fixture.toMapPixel(roof.floored().column()));
        QCOMPARE_GT(cameraMarkerColor.blue(), cameraMarkerColor.red() + 100);

        bool hasRestartedStreaming = false;
        connect(&fixture.window.viewport(), &Viewport::statusChanged, [&] {
            hasRestartedStreaming =
                hasRestartedStreaming || !fixture.window.viewport().streamStatus().isComplete();
        });
        fixture.pressKey(Qt::Key_Delete);
        QCOMPARE_GT(computeDifferingPixelFraction(before, captureSettledViewport(fixture.window)), 0.01);
        QVERIFY(!hasRestartedStreaming);
        const QImage incrementalImage = captureScreenshot(fixture.map);
        fixture.pressKey(Qt::Key_F5);
        QVERIFY(waitForViews(fixture.window));
        QVERIFY(hasRestartedStreaming);
        QCOMPARE(computeDifferingPixelFraction(incrementalImage, captureScreenshot(fixture.map)), 0);
    }

    void showsLayersOverlaysProblemsAndMeasurements() {
        Fixture fixture(makeSmallTownSettings());
        const auto grabMapImage = [&] {
            return waitForViews(fixture.window) ? captureScreenshot(fixture.map) : QImage();
        };
        QImage previousImage = grabMapImage();
        auto* overlays = fixture.window.findChild<QComboBox*>("overlay");
        for (int index = 1; index < overlays->count(); ++index) {
            QTest::keyClick(overlays, Qt::Key_Down);
            QCOMPARE_GT(
                computeDifferingPixelFraction(std::exchange(previousImage, grabMapImage()), grabMapImage()),
                0.1);
        }
        auto* layers = fixture.window.findChild<QTreeWidget*>("layers");
        const QRect checkBoxRect =
            layers->visualRect(layers->model()->index(static_cast<int>(PlanLayer::Buildings), 1));
        QTest::mouseClick(layers->viewport(), Qt::LeftButton, {},
                          QPoint(checkBoxRect.left() + 9, checkBoxRect.center().y()));
        QCOMPARE_GT(computeDifferingPixelFraction(previousImage, grabMapImage()), 0.03);

        fixture.selectTool("measure");
        const Vec2i tower = fixture.findNearest(EditKind::Corner, {300, 0}).edit.position;
        fixture.dragOnMap(fixture.firstDistrict().marketCenter + Vec2i{16, 0},
                          fixture.firstDistrict().approaches.back().stations[2].position);
        auto* notice = fixture.window.findChild<QLabel*>("planNotice");
        QTRY_VERIFY_WITH_TIMEOUT(!notice->text().isEmpty(), testTimeoutMs);
        QVERIFY2(notice->text().contains(
                     QRegularExpression("Straight: [0-9]+ m.*\nOn foot: [0-9]+ m\nSight: blocked")),
                 qPrintable(notice->text()));

        fixture.selectTool("street");
        fixture.dragOnMap(tower + Vec2i{20, 0}, tower + Vec2i{20, 50});
        const auto& problems = fixture.window.findChild<ProblemList*>()->problems();
        QTRY_VERIFY_WITH_TIMEOUT(!problems.empty(), testTimeoutMs);
        VERIFY_CONTAINS(QString::fromStdString(problems.front().message), "lies outside the wall");
        fixture.centerMapOn({5000, 0});
        QTest::mouseClick(fixture.window.findChild<QWidget*>("problem:0"), Qt::LeftButton, {}, {4, 4});
        QVERIFY(fixture.map.viewport()->rect().contains(fixture.toMapPixel(tower + Vec2i{20, 50})));
        clickNamedButton(fixture.window, "fix:0");
        QVERIFY(fixture.window.document().settings().planEdits.empty());
    }

    void previewUpdatesWhenSettingChanges() {
        MainWindow window(makeSmallTownSettings());
        QVERIFY(showAndWait(window));
        window.workspaces().activateWorkspace("worldSpace");
        window.findChild<WorldWorkspace*>()->inspector().expandTo(JsonPointer("/detailGenerators/0"));
        auto* preview = window.findChild<WorldWorkspace*>()->inspector().findChild<QWidget*>("planPreview");
        const auto hasVisibleRoofs = [&] {
            return computePixelFraction(preview->grab().toImage(), isRed) > 0.005;
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasVisibleRoofs(), testTimeoutMs);
        const QImage before = preview->grab().toImage();
        typeIntoField(window.findChild<WorldWorkspace*>()
                          ->inspector()
                          .findChild<QWidget*>("/detailGenerators/0/oldTown")
                          ->findChild<QDoubleSpinBox*>(),
                      "0.6");
        QTRY_VERIFY_WITH_TIMEOUT(computeDifferingPixelFraction(before, preview->grab().toImage()) > 0.05,
                                 testTimeoutMs);
    }
};

VOXPLAN_TEST(PlanEditorTest)

} // namespace voxplan::test

#include "PlanEditorTest.moc"
