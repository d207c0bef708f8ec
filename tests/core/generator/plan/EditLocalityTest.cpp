#include "core/generator/settings/DistrictResolution.h"
#include "core/generator/settings/Invalidation.h"
#include "support/PlanEdits.h"
#include "support/Test.h"

namespace voxplan::test {

class EditLocalityTest : public QObject {
    Q_OBJECT

    /// Returns the maximum `getDistance` over the elements that exist in only one of `before` and `after`.
    static double measureChangeRadius(const World& before, const World& after,
                                      const std::function<double(Vec2i)>& getDistance) {
        double changeRadius = 0;
        const auto compareItems = [&](const auto& itemsBefore, const auto& itemsAfter,
                                      const auto& getPosition) {
            for (const auto& [items, otherItems] :
                 {std::pair(&itemsBefore, &itemsAfter), {&itemsAfter, &itemsBefore}}) {
                for (const auto& item : *items) {
                    changeRadius = std::ranges::count(*otherItems, item) == 0
                                       ? std::max(changeRadius, getDistance(getPosition(item)))
                                       : changeRadius;
                }
            }
        };
        const DistrictPlan& districtBefore = before.plan().districts.front();
        const DistrictPlan& districtAfter = after.plan().districts.front();
        compareItems(districtBefore.buildings, districtAfter.buildings,
                     [](const Building& building) { return building.door; });
        compareItems(districtBefore.props, districtAfter.props,
                     [](const Prop& prop) { return prop.footprint.center(); });

        compareItems(districtBefore.poles, districtAfter.poles,
                     [](const Pole& pole) { return pole.basePosition.column(); });
        compareItems(districtBefore.towers, districtAfter.towers,
                     [](const Tower& tower) { return tower.center; });
        return changeRadius;
    }

    static bool haveEqualTerrain(const World& a, const World& b) {
        const Rect grid = Rect::fromCenterAndRadius({}, 60);
        return std::ranges::equal(a.terrain().sampleHeights(grid, 24).values(),
                                  b.terrain().sampleHeights(grid, 24).values());
    }

private Q_SLOTS:
    void streetWallAndStrokeEditsAreLocal() {
        for (int seed = 1; seed <= qEnvironmentVariable("VOXPLAN_TEST_SEEDS", "3").toInt(); ++seed) {
            const auto world = World::create(makeEditableTownSettings(seed, 700));
            const RandomKey key = RandomKey()(seed);
            const auto verifyLocality = [&](const Element& element,
                                            const std::function<void(PlanEditTransaction&)>& edit) {
                const double changeRadius =
                    measureChangeRadius(*world, *applyPlanTransaction(*world, edit), [&](Vec2i position) {
                        return element.distanceTo(Vec2::fromVec2i(position));
                    });
                // The affected blocks are regenerated, and so are the props on all their surrounding streets.
                QCOMPARE_LT(changeRadius, 150.0);
            };
            for (const EditKind kind : {EditKind::Junction, EditKind::Corner}) {
                const Element element = key.pickElement(listElementsOfKind(*world, kind));
                verifyLocality(element, [&](PlanEditTransaction& transaction) {
                    transaction.moveElements({element.id()}, {9, -7});
                });
            }
            const Element street = key.pickElement(listElementsOfKind(*world, EditKind::Street));
            verifyLocality(
                street, [&](PlanEditTransaction& transaction) { transaction.removeElements({street.id()}); });
            const Vec2i corner = key("river").pickElement(world->plan().districts.front().towers).center;
            const Vec2i tangentOffset =
                (Vec2::fromVec2i(corner).normalized().rotatedClockwise() * 60).rounded();
            const PlanEdit river{.kind = EditKind::River,
                                 .points = {corner - tangentOffset, corner + tangentOffset},
                                 .radius = 7,
                                 .height = 3};
            verifyLocality(Element::fromEdit(river),
                           [&](PlanEditTransaction& transaction) { transaction.addElement(river); });
        }
    }

    void riverStrokeMovesWallInward() {
        const auto world = World::create(makeEditableTownSettings(1, 500));
        for (const Tower& tower : std::span(world->plan().districts.front().towers).first(8)) {
            const Vec2i tangentOffset =
                (Vec2::fromVec2i(tower.center - world->plan().districts.front().marketCenter)
                     .normalized()
                     .rotatedClockwise() *
                 70)
                    .rounded();
            const auto edited = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
                transaction.addElement(
                    {.kind = EditKind::River,
                     .points = {tower.center - tangentOffset, tower.center + tangentOffset},
                     .radius = 7,
                     .height = 3});
            });
            const Polygon& wall = edited->plan().districts.front().perimeter;
            QVERIFY(edited->plan().editConflicts.empty());
            QVERIFY(!contains(wall, Vec2::fromVec2i(tower.center)));
            QCOMPARE_GT(computeDistanceToOutline(wall, Vec2::fromVec2i(tower.center)), 12.0);
        }
        const auto crossedWorld = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
            transaction.addElement({.kind = EditKind::River, .points = {{-300, 0}, {300, 0}}});
        });
        QCOMPARE(crossedWorld->plan().editConflicts.at(0).reason,
                 "runs into district 1, which is built over it");
    }

    void districtEditsPreserveTerrain() {
        const auto world = World::create(makeEditableTownSettings(1));
        const ElementIds districtIds{{EditKind::District, 1}};
        const auto added = applyPlanTransaction(*world, [](PlanEditTransaction& transaction) {
            transaction.addElement({.kind = EditKind::District, .position = {-420, 60}, .districtSize = 200});
        });
        QCOMPARE_EQ(added->plan().districts.size(), 2);
        QVERIFY(haveEqualTerrain(*added, *world));
        QVERIFY(added->plan().districts.front().buildings == world->plan().districts.front().buildings);
        QCOMPARE(withEditsReverted(added->settings(), {{EditKind::District, 2}}).getDistricts().size(), 1U);

        const auto moved = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
            transaction.moveElements(districtIds, {-300, 0});
            transaction.dragHandle(districtIds[0], 0, {-450, -150});
        });
        QCOMPARE_EQ(resolveDistricts(moved->settings()).front().size, 300);
        QVERIFY(moved->plan().districts.front().bounds.contains({-300, 0}));
        QCOMPARE_EQ(&moved->terrain(), &world->terrain());
        QVERIFY(moved->supportsIncrementalUpdateFrom(*world));
        QVERIFY(areSettingsEqual(withEditsReverted(moved->settings(), districtIds), world->settings()));

        const Settings expectedSettings = withAssignments(
            world->settings(), {"/detailGenerators/0/center=[-300, 0]", "/detailGenerators/0/size=300"});
        QVERIFY(areSettingsEqual(applyPlanTransaction(*moved,
                                                      [&](PlanEditTransaction& transaction) {
                                                          transaction.applyDistrictSites(districtIds);
                                                      })
                                     ->settings(),
                                 expectedSettings));
        const JsonPointer sitePointer("/detailGenerators/0/site");
        QVERIFY(areSettingsEqual(withValue(moved->settings(), sitePointer, "coast"),
                                 withValue(expectedSettings, sitePointer, "coast")));
    }

    void newSitePreservesNeighboringDistrict() {
        for (int seed = 1; seed <= 3; ++seed) {
            const auto singleDistrictWorld = World::create(makeEditableTownSettings(seed));
            const auto twoDistrictWorld = World::create(withAssignments(
                singleDistrictWorld->settings(),
                {R"(/detailGenerators/-={"kind": "district", "center": [520, 0], "size": 200, "site": "coast"})"}));
            QVERIFY(twoDistrictWorld->plan().districts.front().buildings ==
                    singleDistrictWorld->plan().districts.front().buildings);
        }
    }

    void lockedHighwaySurvivesNewDistrict() {
        const auto world = createPresetWorld("three-cities");
        const Element highway = listElementsOfKind(*world, EditKind::Highway).front();
        const auto hasHighway = [&](const World& candidate) {
            return std::ranges::count(candidate.plan().highway.links, highway.edit.endpointDistrictIds,
                                      &Road::districtIds) == 1;
        };
        const auto addDistrictBetween = [&](PlanEditTransaction& transaction) {
            const Segment endpoints{highway.outline.front(), highway.outline.back()};
            transaction.addElement({.kind = EditKind::District,
                                    .position = (endpoints.pointAt(0.5) +
                                                 endpoints.delta().normalized().rotatedClockwise() * 260)
                                                    .rounded(),
                                    .districtSize = 128});
        };
        QVERIFY(!hasHighway(*applyPlanTransaction(*world, addDistrictBetween)));
        const auto locked =
            applyPlanTransaction(*applyPlanTransaction(*world,
                                                       [&](PlanEditTransaction& transaction) {
                                                           transaction.setLocked({highway.id()}, true);
                                                       }),
                                 addDistrictBetween);
        QVERIFY(hasHighway(*locked));
        QVERIFY(locked->plan().editConflicts.empty());
        const Element lockedHighway =
            PlanElementQuery(locked->settings(), locked->plan()).findByIds({highway.id()}).front();
        for (const Vec2i point : highway.outline) {
            QCOMPARE_LT(lockedHighway.distanceTo(Vec2::fromVec2i(point)), 16.0);
        }
        const auto deleted = applyPlanTransaction(
            *world, [&](PlanEditTransaction& transaction) { transaction.removeElements({highway.id()}); });
        QVERIFY(!hasHighway(*deleted));
        QCOMPARE_EQ(deleted->plan().highway.links.size(), 1);
        QVERIFY(deleted->plan().editConflicts.empty());
    }

    void newStreetChangesOnlyAdjacentBlocks() {
        const auto world = World::create(makeEditableTownSettings(2, 500));
        const Element block = findNearestElement(*world, EditKind::Block, {160, 20});
        const auto edited = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
            transaction.addElement(
                {.kind = EditKind::Street,
                 .points = {getPolygonEdge(block.outline, 0).pointAt(0.5).rounded(),
                            getPolygonEdge(block.outline, block.outline.size() / 2).pointAt(0.5).rounded()}});
        });
        QCOMPARE(edited->plan().districts.front().blocks.size(),
                 world->plan().districts.front().blocks.size() + 1);
        const double changeRadius = measureChangeRadius(
            *world, *edited, [&](Vec2i position) { return block.distanceTo(Vec2::fromVec2i(position)); });
        QCOMPARE_GT(changeRadius, 0);
        QCOMPARE_LT(changeRadius, 70);
    }
};

VOXPLAN_TEST(EditLocalityTest)

} // namespace voxplan::test

#include "EditLocalityTest.moc"
