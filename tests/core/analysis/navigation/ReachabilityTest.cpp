#include "core/analysis/navigation/ReachabilityMap.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class ReachabilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void roofsWallsAndLandmarksAreReachable_data() {
        QTest::addColumn<int>("storeysUp");
        QTest::newRow("domed-hall") << 8;
        QTest::newRow("citadel") << 8;
        QTest::newRow("clock-tower") << 7;
    }

    void roofsWallsAndLandmarksAreReachable() {
        QFETCH(const int, storeysUp);
        const std::string kind = QTest::currentDataTag();
        const auto world = createPresetWorld("desert-city", {"/seed=" + kind, "/detailGenerators/0/damage=0",
                                                             "/detailGenerators/0/landmark=" + kind});
        const DistrictPlan& district = world->plan().districts.front();
        Progress progress;
        ReachabilityMap reachability(StructureVoxels(*world, progress), district.gates.front().roadStart,
                                     district.bounds);
        for (const Building& building : district.buildings) {
            const bool hasTerrace =
                building.type != BuildingType::Warehouse && building.mainRect().longSide() >= 8;
            QVERIFY(!hasTerrace || reachability.isAnyReachable(building.mainRect().expanded(-1),
                                                               building.floorElevation +
                                                                   building.floorCount() * storeyHeight));
        }
        for (const Curtain& curtain : district.curtains) {
            const int midElevation = (curtain.fromElevation + curtain.toElevation) / 2;
            const Rect walkwayArea = Rect::fromCenterAndRadius(curtain.line.pointAt(0.5).rounded(), 1);
            QVERIFY(reachability.isAnyReachable(walkwayArea, midElevation) ||
                    reachability.isAnyReachable(walkwayArea, midElevation + 1));
        }
        QVERIFY(reachability.isAnyReachable(district.landmark->rect,
                                            district.landmark->floorElevation + storeysUp * storeyHeight));
    }

    void flagpoleTopIsUnreachable() {
        const auto world = createPresetWorld("desert-city", {"/detailGenerators/0/size=160"});
        const DistrictPlan& district = world->plan().districts.front();
        Progress progress;
        ReachabilityMap reachability(StructureVoxels(*world, progress), district.gates.front().roadStart,
                                     district.bounds);
        const Prop& flag = *std::ranges::find(district.props, PropKind::Flag, &Prop::kind);
        QVERIFY(reachability.isAnyReachable(flag.footprint.expanded(1), flag.elevation));
        QVERIFY(!reachability.isAnyReachable(flag.footprint, flag.elevation + flag.height));
    }
};

VOXPLAN_TEST(ReachabilityTest)

} // namespace voxplan::test

#include "ReachabilityTest.moc"
