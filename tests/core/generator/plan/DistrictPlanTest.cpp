#include "core/generator/plan/StreetNetwork.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <set>

namespace voxplan::test {

class DistrictPlanTest : public QObject {
    Q_OBJECT

    static void verifyStreets(const DistrictPlan& district) {
        std::set<Vec2i> junctions;
        for (const Street& street : district.streets) {
            junctions.insert({street.line.from, street.line.to});
            for (const Street& other : std::span(district.streets.data(), &street)) {
                const std::set endpoints{street.line.from, street.line.to, other.line.from, other.line.to};
                QVERIFY(endpoints.size() == 3 || !street.line.intersects(other.line));
            }
        }
        // Euler's formula holds only if the network is connected and every face became a block.
        QCOMPARE(district.blocks.size() + junctions.size(), district.streets.size() + 1);
    }

    static void verifyBuildings(const WorldPlan& plan, const DistrictPlan& district) {
        std::set<uint64_t> ids;
        std::set<Vec2i> occupiedColumns;
        for (const Building& building : district.buildings) {
            QVERIFY(ids.insert(building.key.bits()).second);
            QVERIFY(plan.isBuilding(building.door));
            QVERIFY(!plan.isInterior(building.door));
            QVERIFY(plan.isInterior(building.door - building.facing));
            Vec2i pathColumn = building.door + building.facing;
            while (plan.grading.at(pathColumn).landUse == LandUse::Yard) {
                pathColumn = pathColumn + building.facing;
            }
            QVERIFY(plan.isStreet(pathColumn));
            forEach(building.boundingRect(), [&](Vec2i column) {
                QVERIFY(!building.containsColumn(column) ||
                        (plan.isBuilding(column) && occupiedColumns.insert(column).second));
            });
            for (const Vec2i corner : building.computeOutline()) {
                QVERIFY(std::ranges::all_of(district.streets, [&](const Street& street) {
                    return street.line.distanceTo(Vec2::fromVec2i(corner)) > street.width / 2.0 - 0.01;
                }));
            }
        }
    }

private Q_SLOTS:
    void computesStreetNetworkFaces() {
        StreetNetwork network;
        std::vector<StreetNetwork::Vertex> corners;
        for (const Vec2i corner : getRectCorners({{0, 0}, {30, 10}})) {
            corners.push_back(network.addJunction(corner));
        }
        for (size_t i = 0; i < 4; ++i) {
            network.addEdge(corners[i], corners[(i + 1) % 4], StreetKind::Lane);
        }
        const auto north = network.splitEdge(corners[0], corners[1], {10, 0});
        network.addEdge(north, network.splitEdge(corners[2], corners[3], {10, 10}), StreetKind::Alley);
        const auto faces = network.computeFaces();
        QCOMPARE(faces.size(), 2U);
        QCOMPARE(network.getOutline(faces[0]), getRectCorners({{0, 0}, {10, 10}}));
        QCOMPARE(network.getOutline(faces[1]), getRectCorners({{10, 0}, {30, 10}}));
    }

    void defaultDistrictIsValidAcrossSeeds() {
        for (int seed = 250; seed < 290 && !QTest::currentTestFailed(); ++seed) {
            const auto world = createPresetWorld("desert-city", {"/seed=" + std::to_string(seed)});
            const DistrictPlan& district = world->plan().districts.front();
            verifyStreets(district);
            verifyBuildings(world->plan(), district);
            QVERIFY(district.buildings.size() >= 100);
            QVERIFY(Rect::fromCenterAndRadius({}, 192).intersected(computePointBounds(district.perimeter)) ==
                    computePointBounds(district.perimeter));
            QVERIFY(
                std::ranges::count_if(district.buildings,
                                      [](const Building& building) { return building.floorCount() < 4; }) *
                    5 >=
                std::ssize(district.buildings) * 4);
        }
    }

    void randomSizesAndSitesProduceValidPlans() {
        for (int iteration = 0; iteration < 60 && !QTest::currentTestFailed(); ++iteration) {
            const RandomKey key = RandomKey(3)(iteration);
            Settings settings =
                parseTestSettings(R"({"terrain": {"mountains": 0.8, "sea": 0.5}, "detailGenerators": [{}]})",
                                  {"/seed=" + std::to_string(iteration)});
            auto& district = std::get<DistrictSettings>(settings.detailGenerators[0]);
            district.size = key("size").pickElement(std::array{128, 128, 160, 250, 520});
            district.center = {key("x").uniformInt(-maxWorldCoordinate, maxWorldCoordinate),
                               key("z").uniformInt(-9000, 9000)};
            district.site = static_cast<Site>(key("site").uniformInt(0, 3));
            district.oldTownFraction = key("old").uniformReal(0.25, 0.65);
            district.blockSize = key("block").uniformInt(36, 120);
            district.avenueCount = {2, 8};
            const auto world = World::create(settings);
            verifyStreets(world->plan().districts.front());
            verifyBuildings(world->plan(), world->plan().districts.front());
            QVERIFY2(!world->plan().districts.front().buildings.empty(),
                     qPrintable(QString::number(iteration)));
        }
    }

    void plansMaxSizeDistrict() {
        const auto world = createPresetWorld("desert-city", {"/detailGenerators/0/size=2048"});
        verifyStreets(world->plan().districts.front());
        QVERIFY(world->plan().districts.front().buildings.size() > 4000);
    }

    void increasingDamagePreservesLayout() {
        const auto planWithDamage = [](const char* damage) {
            return createPresetWorld("desert-city", {std::string("/detailGenerators/0/damage=") + damage})
                ->plan()
                .districts.front();
        };
        const DistrictPlan noDamage = planWithDamage("0");
        const DistrictPlan partialDamage = planWithDamage("0.4");
        const DistrictPlan fullDamage = planWithDamage("1");
        QVERIFY(noDamage.craters.empty());
        QVERIFY(!partialDamage.craters.empty());
        QCOMPARE_GT(fullDamage.craters.size(), partialDamage.craters.size());
        for (const Crater& crater : partialDamage.craters) {
            QCOMPARE(std::ranges::count(fullDamage.craters, crater.center, &Crater::center), 1);
        }
        for (size_t i = 0; i < noDamage.props.size(); ++i) {
            QVERIFY(noDamage.props[i].footprint == fullDamage.props[i].footprint);
        }
        QCOMPARE(fullDamage.buildings.size(), noDamage.buildings.size());
        for (size_t i = 0; i < noDamage.buildings.size(); ++i) {
            QCOMPARE_EQ(noDamage.buildings[i].computeOutline(), fullDamage.buildings[i].computeOutline());
            QCOMPARE_EQ(noDamage.buildings[i].floorElevation, fullDamage.buildings[i].floorElevation);
            QCOMPARE_EQ(noDamage.buildings[i].damage, 0);
            QCOMPARE_LE(partialDamage.buildings[i].damage, fullDamage.buildings[i].damage);
        }
    }
};

VOXPLAN_TEST(DistrictPlanTest)

} // namespace voxplan::test

#include "DistrictPlanTest.moc"
