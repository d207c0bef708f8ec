#include "core/analysis/checks/Checks.h"
#include "core/generator/plan/LiquidContainment.h"
#include "core/generator/terrain/ClassicGraph.h"
#include "core/generator/terrain/DocumentGraph.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class ChecksTest : public QObject {
    Q_OBJECT

    static QString formatProblems(const World& world, CheckDepth depth) {
        Progress progress;
        QStringList lines;
        for (const Problem& problem : findProblems(world, depth, progress)) {
            lines << QString("%1: %2").arg(problem.code, problem.message.c_str());
        }
        return lines.join('\n');
    }

    /// Returns the problems of a valid district after `mutatePlan` has modified its plan.
    static QString
    formatProblemsAfterMutation(const std::function<void(WorldPlan&, DistrictPlan&)>& mutatePlan) {
        const auto validWorld =
            createPresetWorld("desert-city", {"/detailGenerators/0/size=200", "/detailGenerators/0/damage=0",
                                              "/detailGenerators/1/reach=64"});
        auto plan = std::make_shared<WorldPlan>(validWorld->plan());
        mutatePlan(*plan, plan->districts.front());
        return formatProblems(World(validWorld->settings(),
                                    std::make_shared<Terrain>(compileTerrain(validWorld->settings())), plan),
                              CheckDepth::Voxels);
    }

    static void raiseGround(WorldPlan& plan, Vec2i center, int radius) {
        forEach(Rect::fromCenterAndRadius(center, radius),
                [&](Vec2i column) { plan.grading[column].surfaceHalfVoxels += 12; });
    }

    static Road& findBridgeRoad(DistrictPlan& district) {
        return *std::ranges::find_if(district.approaches, [](const Road& road) {
            return std::ranges::any_of(road.stations, &Road::Station::isElevated);
        });
    }

private Q_SLOTS:
    void presetPlansHaveNoProblems() {
        for (const char* preset : {"desert-city", "three-cities"}) {
            for (int seed = 100; seed < 130; ++seed) {
                QCOMPARE(formatProblems(*createPresetWorld(preset, {"/seed=" + std::to_string(seed)}),
                                        CheckDepth::Plan),
                         "");
            }
        }
    }

    void districtsAndHighwaysAreValidOnGraphTerrain() {
        const Settings districtSettings = loadPreset("three-cities");
        const Settings plateauSettings = makeGraphSettings(
            R"("density": "rock", "waterLevel": 70)",
            R"({"kind": "noise", "wavelength": 500, "strength": 30}, {"kind": "add", "name": "land", "a": "noise", "b": 80}, {"kind": "gradient", "height": "land"},
     {"kind": "noise3d", "wavelength": 40, "strength": 6}, {"kind": "add", "name": "rock", "a": "gradient", "b": "noise3d"})");
        for (int seed = 1; seed <= 6; ++seed) {
            Settings settings = districtSettings;
            settings.seed = std::to_string(seed);
            settings.terrain =
                seed <= 4 ? plateauSettings.terrain : withStarterGraph(districtSettings.terrain);
            settings.terrain.water = districtSettings.terrain.water;
            const auto world = World::create(settings);
            QCOMPARE_GE(world->plan().highway.links.size(), 2U);
            const QString problems =
                formatProblems(*world, seed == 1 ? CheckDepth::Voxels : CheckDepth::Plan);
            QVERIFY2(!problems.contains(
                         QRegularExpression("^(?!biome-unreachable).", QRegularExpression::MultilineOption)),
                     qPrintable(problems));
        }
    }

    void presetVoxelsHaveNoProblems_data() {
        QTest::addColumn<QStringList>("assignments");
        QTest::newRow("desert-city") << QStringList{"/seed=1"};
        QTest::newRow("three-cities") << QStringList{"/seed=2"};
        QTest::newRow("desert-city undamaged") << QStringList{"/seed=3", "/detailGenerators/0/damage=0"};
        QTest::newRow("desert-city ruined") << QStringList{"/seed=4", "/detailGenerators/0/damage=1"};
        QTest::newRow("desert-city in winter")
            << QStringList{"/seed=5", "/detailGenerators/0/damage=0", "/detailGenerators/0/style=winter"};
        QTest::newRow("desert-city on a hill")
            << QStringList{"/seed=6", "/detailGenerators/0/site=hill", "/detailGenerators/0/maxFloors=12"};
        QTest::newRow("desert-city with a crater at a tower's door")
            << QStringList{"/seed=287", "/detailGenerators/0/avenues=[2,2]",
                           "/detailGenerators/0/blockSize=36", "/detailGenerators/0/craters=1"};
        QTest::newRow("desert-city crowded with gates on rough land") << QStringList{
            "/seed=24", "/detailGenerators/0/site=as-found", "/detailGenerators/0/avenues=[8,8]",
            "/detailGenerators/0/towerSpacing=32", "/terrain/scale=0.25"};
        QTest::newRow("desert-city smallest")
            << QStringList{"/seed=7", "/detailGenerators/0/size=128", "/detailGenerators/0/site=coast"};
    }

    void presetVoxelsHaveNoProblems() {
        QFETCH(const QStringList, assignments);
        std::vector<std::string> assignmentStrings;
        std::ranges::transform(assignments, std::back_inserter(assignmentStrings),
                               [](const QString& text) { return text.toStdString(); });
        QCOMPARE(formatProblems(
                     *createPresetWorld(QString(QTest::currentDataTag()).section(' ', 0, 0).toStdString(),
                                        assignmentStrings),
                     CheckDepth::Voxels),
                 "");
    }

    void unmodifiedPlanHasNoProblems() {
        QCOMPARE(formatProblemsAfterMutation([](WorldPlan&, DistrictPlan&) {}), "");
    }

    void reportsBlockedGate() {
        VERIFY_CONTAINS(formatProblemsAfterMutation([](WorldPlan& plan, DistrictPlan& district) {
                            raiseGround(plan, district.gates.back().roadStart, 3);
                        }),
                        "gate-unreachable");
    }

    void reportsBlockedDoor() {
        VERIFY_CONTAINS(formatProblemsAfterMutation([](WorldPlan& plan, DistrictPlan& district) {
                            raiseGround(plan, district.buildings[3].door + district.buildings[3].facing, 0);
                        }),
                        "lot-unreachable");
    }

    void reportsBuildingOnStreet() {
        VERIFY_CONTAINS(formatProblemsAfterMutation([](WorldPlan&, DistrictPlan& district) {
                            district.streets[0].line.to = district.buildings[0].mainRect().center();
                        }),
                        "building-on-street");
    }

    void reportsSubmergedBuilding() {
        const auto world = createPresetWorld("desert-city");
        const Columns columns(Rect::fromCenterAndRadius({}, 400));
        ColumnSamples samples;
        world->terrain().sampleColumns(columns, ColumnSamples::Detail::Heights, samples);
        size_t riverIndex = 0;
        while (riverIndex < columns.size() &&
               (!samples.isFlooded(riverIndex) || world->plan().grading.at(columns[riverIndex]).isDrained)) {
            ++riverIndex;
        }
        QCOMPARE_LT(riverIndex, columns.size());

        auto plan = std::make_shared<WorldPlan>(world->plan());
        Building& building = plan->districts.front().buildings.front();
        building.door = columns[riverIndex];
        building.wings.resize(1);
        building.wings.front().rect = Rect::fromCenterAndRadius(building.door, 5);
        building.foundationElevation = samples.waterLevel[riverIndex] - 2;
        const World mutatedWorld(world->settings(),
                                 std::make_shared<Terrain>(compileTerrain(world->settings())), plan);
        VERIFY_CONTAINS(formatProblems(mutatedWorld, CheckDepth::Plan), "building-in-water");
    }

    void reportsRoadAboveMaxSlope() {
        const auto world = createPresetWorld(
            "three-cities", {"/terrain/mountains=1", "/terrain/maxHeight=600",
                             "/detailGenerators/1/site=as-found", "/detailGenerators/3/maxSlope=0.01"});
        VERIFY_CONTAINS(formatProblems(*world, CheckDepth::Plan), "road-too-steep");
    }

    void reportsSubmergedOrMissingBridge() {
        const auto submergeBridge = [](WorldPlan&, DistrictPlan& district) {
            std::ranges::find(findBridgeRoad(district).stations, true, &Road::Station::isElevated)
                ->fixedPointElevation = 23 * Road::elevationUnitsPerVoxel;
        };
        VERIFY_CONTAINS(formatProblemsAfterMutation(submergeBridge), "road-under-water: A road runs under");
        const auto removeBridgeSpan = [](WorldPlan&, DistrictPlan& district) {
            std::ranges::find(findBridgeRoad(district).stations, true, &Road::Station::isElevated)
                ->isElevated = false;
        };
        VERIFY_CONTAINS(formatProblemsAfterMutation(removeBridgeSpan),
                        "road-under-water: A road lies across");
    }

    void reportsFloorWithoutStairs() {
        // A building under 8 voxels long is too short for a flight of stairs.
        const QString problems = formatProblemsAfterMutation([](WorldPlan&, DistrictPlan& district) {
            Building& smallBuilding = *std::ranges::find_if(district.buildings, [](const Building& building) {
                return building.mainRect().longSide() < 8;
            });
            smallBuilding.wings.front().floorCount = 2;
        });
        VERIFY_CONTAINS(problems, "floor-unreachable: Floor 2 of a building");
    }

    void reportsFloatingPole() {
        VERIFY_CONTAINS(formatProblemsAfterMutation([](WorldPlan&, DistrictPlan& district) {
                            district.poles.push_back({{}, toVec3i(district.marketCenter, 150)});
                        }),
                        "floating-piece");
    }

    void roadsEndOnGroundAndLiquidsHaveBanks() {
        for (const char* preset : {"archipelago", "caverns", "earth"}) {
            for (int seed = 1; seed <= 4; ++seed) {
                const auto world =
                    createPresetWorld(preset, {"/seed=" + std::to_string(seed),
                                               R"(/detailGenerators=[{"kind": "district", "site": "as-found"},
                                 {"kind": "district", "site": "as-found", "center": [600, -200], "size": 200},
                                 {"kind": "highway", "disableDistrictBridges": false}])"});
                const QString problems = formatProblems(*world, CheckDepth::Plan);
                QVERIFY2(!problems.contains(QRegularExpression("road-ends-in-air|liquid-without-bank")),
                         qPrintable(problems));
            }
        }
    }

    void districtDrainsIntersectedLavaLake() {
        const auto world = createPresetWorld("archipelago", {R"(/detailGenerators=[{"kind": "district"}])"});
        QCOMPARE(VoxelSnapshot(world, {{-48, 80, -48}, {48, 120, 48}}).computeMaterialFractions()["lava"], 0);
        QCOMPARE(formatProblems(*world, CheckDepth::Plan), "");
    }

    void reportsAndRepairsCutBank() {
        const Settings settings = makeFlatSettings(
            60, {"/terrain/water=water",
                 R"(/strokes/-={"kind": "river", "radius": 20, "depth": 8, "points": [[0, 0]]})"});
        const auto terrain = std::make_shared<Terrain>(compileTerrain(settings));
        for (const LandUse landUse : {LandUse::Verge, LandUse::Route}) {
            const auto plan = std::make_shared<WorldPlan>();
            forEach(Rect{{0, -6}, {60, 6}}, [&](Vec2i column) {
                if (!intersectsLiquid(*terrain, {}, Rect::fromCenterAndRadius(column, 0))) {
                    plan->grading[column].setGround(50, landUse);
                }
            });
            VERIFY_CONTAINS(formatProblems(World(settings, terrain, plan), CheckDepth::Plan),
                            "liquid-without-bank");
            containLiquids(*terrain, plan->grading);
            const VoxelSnapshot voxels(std::make_shared<World>(settings, terrain, plan),
                                       {{-40, 45, -40}, {70, 64, 40}});
            QCOMPARE_GT(voxels.computeMaterialFractions()["water"], 0.005);
            forEach(voxels.box().expanded(-1), [&](Vec3i cell) {
                for (const Vec2i step : compassDirections) {
                    QVERIFY(voxels.getMaterialKind(cell) != MaterialKind::Liquid ||
                            !voxels.at(cell + toVec3i(step, 0)).isAir());
                }
            });
            QCOMPARE(plan->grading.at({55, 0}).groundElevation(), 50);
        }
    }

    void reportsRoadEndingInAir() {
        VERIFY_CONTAINS(formatProblemsAfterMutation([](WorldPlan& /*plan*/, DistrictPlan& district) {
                            std::vector<Road::Station>& stations = findBridgeRoad(district).stations;
                            stations.erase(std::ranges::find_if(stations, &Road::Station::isElevated) + 2,
                                           stations.end());
                        }),
                        "road-ends-in-air");
    }

    void reportsModelInBuildingOrAcrossStreet() {
        const auto baseWorld = createPresetWorld("desert-city");
        const DistrictPlan& district = baseWorld->plan().districts.front();
        const auto listProblemsWithCube = [&](int cubeSize, Vec2i position) {
            ModelVoxels voxels;
            forEach(Box{{}, {cubeSize, cubeSize, cubeSize}},
                    [&](Vec3i cell) { voxels.emplace_back(cell, ModelVoxel{"sand"}); });
            Settings settings = baseWorld->settings();
            settings.models.emplace_back(buildVoxelModel("cube", voxels, {cubeSize / 2, 0, cubeSize / 2}));
            settings.planEdits.push_back({.kind = PlanEdit::Kind::Prop,
                                          .district = 1,
                                          .position = position,
                                          .size = {cubeSize, cubeSize},
                                          .model = "cube"});
            return formatProblems(*World::create(settings), CheckDepth::Plan);
        };
        const Vec2i interior = std::ranges::find(district.buildings, BuildingType::Warehouse, &Building::type)
                                   ->mainRect()
                                   .center();
        VERIFY_CONTAINS(listProblemsWithCube(7, interior), "model-in-building");
        QCOMPARE(listProblemsWithCube(2, interior), "");
        const Vec2i avenue = std::ranges::find(district.streets, StreetKind::Avenue, &Street::kind)
                                 ->line.pointAt(0.5)
                                 .rounded();
        VERIFY_CONTAINS(listProblemsWithCube(7, avenue), "model-blocks-street");
        QCOMPARE(listProblemsWithCube(3, avenue), "");
    }

    void floorsOutsideWallAreReachable() {
        const auto world = World::create(
            parseTestSettings(R"({"detailGenerators": [{"kind": "district", "id": 1, "size": 200}],
            "planEdits": [{"kind": "building", "district": 1, "at": [230, 40], "size": [12, 18], "floors": 3}]})"));
        QCOMPARE(formatProblems(*world, CheckDepth::Voxels), "");
    }
};

VOXPLAN_TEST(ChecksTest)

} // namespace voxplan::test

#include "ChecksTest.moc"
