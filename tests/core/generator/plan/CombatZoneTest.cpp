#include "support/Test.h"
#include "support/Worlds.h"

#include <set>

namespace voxplan::test {

class CombatZoneTest : public QObject {
    Q_OBJECT

    static bool hasElevatedSegment(const Road& road) {
        return std::ranges::any_of(road.stations, &Road::Station::isElevated);
    }

    static bool isGateRoadStart(const WorldPlan& plan, Vec2i column) {
        return std::ranges::any_of(plan.districts, [&](const DistrictPlan& district) {
            return std::ranges::count(district.gates, column, &Gate::roadStart) == 1;
        });
    }

private Q_SLOTS:
    void generatesWallsAndBridgesAcrossSeeds() {
        std::set<BuildingType> types;
        std::set<LandmarkKind> landmarkKinds;
        std::set<std::string> tags;
        std::set<PropKind> propKinds;
        int bridgedSeedCount = 0;
        for (int seed = 0; seed < 30; ++seed) {
            const auto world = createPresetWorld("desert-city", {"/seed=" + std::to_string(seed)});
            const DistrictPlan& district = world->plan().districts.front();
            QCOMPARE_GE(district.gates.size(), 3);
            QCOMPARE_EQ(district.towers.size(), district.perimeter.size());
            QCOMPARE_EQ(district.curtains.size(), district.towers.size());
            QCOMPARE(std::ranges::count(district.curtains, true, &Curtain::isGatehouse),
                     std::ssize(district.gates));
            QVERIFY(district.landmark);
            QVERIFY(contains(district.oldTown, Vec2::fromVec2i(district.landmark->rect.center())));
            QVERIFY(!district.cables.empty());
            QCOMPARE(std::ranges::count(district.props, PropKind::Spawn, &Prop::kind),
                     std::ssize(district.gates) + 6);
            QCOMPARE(std::ranges::count(district.props, PropKind::Flag, &Prop::kind), 4);
            bridgedSeedCount += std::ranges::any_of(district.approaches, hasElevatedSegment) ? 1 : 0;
            landmarkKinds.insert(district.landmark->kind);
            std::ranges::transform(district.buildings, std::inserter(types, types.end()), &Building::type);
            for (const Prop* prop : world->plan().listProps()) {
                tags.insert(prop->tag());
                propKinds.insert(prop->kind);
            }
        }
        QVERIFY(bridgedSeedCount >= 29);
        QCOMPARE(types.size(), 7U);
        QCOMPARE(landmarkKinds.size(), 3U);
        QCOMPARE(propKinds.size(), static_cast<size_t>(PropKind::CustomModel));
        for (const char* tag : {"cover", "vehicle", "spawn", "objective", "fire", "smoke"}) {
            QVERIFY2(tags.contains(tag), tag);
        }
    }

    void damageDecreasesWithFrontlineDistance() {
        const auto world = createPresetWorld("desert-city");
        const DistrictPlan& district = world->plan().districts.front();
        for (const Building& building : district.buildings) {
            const double frontlineDistance = computeDistanceToPolyline(
                district.frontline.line, Vec2::fromVec2i(building.mainRect().center()));
            QVERIFY(frontlineDistance > 10 || building.damage > 0.55);
            QVERIFY(frontlineDistance < 40 || building.damage < Building::minBreachDamage);
            QVERIFY(frontlineDistance < 110 || building.damage == 0);
        }
    }

    void columnLookupsMatchPlan() {
        const auto world = createPresetWorld("three-cities");
        const WorldPlan& plan = world->plan();
        for (const Road* road : plan.listRoads()) {
            for (size_t segmentIndex = 1; segmentIndex < road->segmentCount(); ++segmentIndex) {
                QVERIFY(plan.isStreet(road->stations[segmentIndex].position));
                QVERIFY(!plan.isBuilding(road->stations[segmentIndex].position));
            }
        }
        for (const Building& building : plan.districts.back().buildings) {
            const Vec2i center = building.mainRect().center();
            QVERIFY(plan.isBuilding(center));
            QVERIFY(!plan.isStreet(center));
            QCOMPARE_EQ(plan.isInterior(center), building.courtyard.empty());
        }
        QVERIFY(!plan.isStreet({50'000, 0}));
        QVERIFY(!plan.isBuilding({50'000, 0}));
    }

    void bridgesRequireWaterAndSetting() {
        for (const char* assignment : {"/terrain/water=null", "/detailGenerators/0/riverBridges=false"}) {
            const auto world = createPresetWorld("desert-city", {assignment});
            QVERIFY(std::ranges::none_of(world->plan().districts.front().approaches, hasElevatedSegment));
        }
    }

    void highwayReplacesBridgesOfSingleDistrict() {
        const auto countCrossings = [](const std::string& highway) {
            const auto world = createPresetWorld("desert-city", {"/detailGenerators/-=" + highway});
            return std::pair(
                std::ranges::count_if(world->plan().districts.front().approaches, hasElevatedSegment),
                std::ranges::count_if(world->plan().highway.crossings, hasElevatedSegment));
        };
        const auto [bridgeCount, viaductCount] =
            countCrossings(R"({"kind": "highway", "disableDistrictBridges": false})");
        QCOMPARE_GT(bridgeCount, 0);
        QCOMPARE_EQ(viaductCount, 0);
        QVERIFY(countCrossings(R"({"kind": "highway"})") == std::pair(viaductCount, bridgeCount));
    }

    void highwaysConnectDistrictGates() {
        Settings settings = loadPreset("desert-city");
        settings.detailGenerators = {HighwaySettings{}};
        for (int id = 1; id <= 7; ++id) {
            settings.detailGenerators.emplace_back(DistrictSettings{
                .id = id, .center = Vec2i{id % 3, id / 3} * 640, .size = 160, .site = Site::Hill});
        }
        const auto world = World::create(settings);
        const WorldPlan& plan = world->plan();
        QCOMPARE(plan.highway.links.size(), 6U);
        for (const Road& link : plan.highway.links) {
            QVERIFY(isGateRoadStart(plan, link.stations.front().position));
            QVERIFY(isGateRoadStart(plan, link.stations.back().position));
            for (size_t segmentIndex = 1; segmentIndex < link.segmentCount(); ++segmentIndex) {
                QVERIFY(dot(link.segment(segmentIndex).delta().normalized(),
                            link.segment(segmentIndex - 1).delta().normalized()) > 0.5);
            }
        }
    }

    void roadSurfaceStaysAboveWaterLevel() {
        int deckColumnCount = 0;
        for (const char* seed : {"/seed=1", "/seed=2", "/seed=3"}) {
            const auto world = createPresetWorld("three-cities", {seed, "/terrain/lakes=1"});
            for (const Road& link : world->plan().highway.links) {
                const Raster<float> heights = world->terrain().sampleHeights(link.boundingRect(), 1);
                forEach(link.boundingRect(), [&](Vec2i column) {
                    const GradedColumn graded = world->plan().grading.at(column);
                    QVERIFY(graded.landUse != LandUse::Route || heights[column] >= 24);
                    deckColumnCount += graded.isUnderDeck && heights[column] < 24 ? 1 : 0;
                });
            }
        }
        QVERIFY(deckColumnCount > 0);
    }

    void dressingUsesOnlyUnusedColumns() {
        const auto withDressing = createPresetWorld("three-cities");
        Settings settings = withDressing->settings();
        settings.detailGenerators.pop_back();
        const auto withoutDressing = World::create(settings);
        QVERIFY(withDressing->plan().dressing.props.size() > 100);
        for (const Prop& prop : withDressing->plan().dressing.props) {
            forEach(prop.footprint,
                    [&](Vec2i column) { QVERIFY(withoutDressing->plan().grading.at(column).isUnused()); });
        }
    }
};

VOXPLAN_TEST(CombatZoneTest)

} // namespace voxplan::test

#include "CombatZoneTest.moc"
