#include "support/PlanEdits.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/plan/edits/EditConversion.h"
#include "core/generator/settings/Invalidation.h"
#include "support/Test.h"

#include <set>

namespace voxplan::test {

class PlanEditsTest : public QObject {
    Q_OBJECT

    static constexpr Box districtBox{{-128, 16, -128}, {128, 96, 128}};

    static const DistrictPlan& getFirstDistrict(const World& world) { return world.plan().districts.front(); }

    static const Building* findBuilding(const World& world, RandomKey id) {
        const auto match = std::ranges::find(getFirstDistrict(world).buildings, id, &Building::id);
        return match == getFirstDistrict(world).buildings.end() ? nullptr : &*match;
    }

private Q_SLOTS:
    void buildingsAndPropsRoundTripThroughEdits() {
        const auto world = createPresetWorld("desert-city");
        for (const Building& building : getFirstDistrict(*world).buildings) {
            Building copy = toBuilding(decodePlanEdit(toJson(toPlanEdit(building))));
            copy.floorElevation = building.floorElevation;
            copy.foundationElevation = building.foundationElevation;
            QVERIFY(copy == building);
        }
        for (const Prop* prop : world->plan().listProps()) {
            Prop copy = toProp(decodePlanEdit(toJson(toPlanEdit(*prop))));
            copy.elevation = prop->elevation;
            QVERIFY(copy == *prop);
        }
    }

    void lockPreservesVoxelsAndUnlockRemovesEdits() {
        for (int seed = 1; seed <= 3; ++seed) {
            const auto world = World::create(makeEditableTownSettings(seed));
            ElementIds allIds;
            std::ranges::transform(
                PlanElementQuery(world->settings(), world->plan()).findInArea(districtBox.footprint()),
                std::back_inserter(allIds), &Element::id);
            const auto locked = applyPlanTransaction(
                *world, [&](PlanEditTransaction& transaction) { transaction.setLocked(allIds, true); });
            QCOMPARE_GT(locked->settings().planEdits.size(), size_t{200});
            QVERIFY(locked->plan().editConflicts.empty());
            QCOMPARE(computeFingerprint(*locked, districtBox), computeFingerprint(*world, districtBox));
            QVERIFY(
                applyPlanTransaction(
                    *locked, [&](PlanEditTransaction& transaction) { transaction.setLocked(allIds, false); })
                    ->settings()
                    .planEdits.empty());
        }
    }

    void lockedElementsSurviveSeedChange() {
        const auto world = World::create(makeEditableTownSettings(1, 300));
        const Element block = findNearestElement(*world, EditKind::Block, {70, 0});
        const auto locked = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
            transaction.setLocked({block.id(),
                                   {EditKind::Wall, 1},
                                   {EditKind::Front, 1},
                                   {EditKind::OldTown, 1},
                                   {EditKind::Landmark, 1}},
                                  true);
        });
        for (const char* seed : {"2", "3", "4"}) {
            const auto regenerated = createReseededWorld(*locked, seed);
            QCOMPARE_EQ(getFirstDistrict(*regenerated).perimeter, getFirstDistrict(*world).perimeter);
            QCOMPARE_EQ(getFirstDistrict(*regenerated).frontline.line,
                        getFirstDistrict(*world).frontline.line);
            QCOMPARE_EQ(getFirstDistrict(*regenerated).marketCenter, getFirstDistrict(*world).marketCenter);
            QCOMPARE_EQ(getFirstDistrict(*regenerated).landmark->rect,
                        getFirstDistrict(*world).landmark->rect);
            int preservedCount = 0;
            for (const Building& before : getFirstDistrict(*world).buildings) {
                const Building* after = findBuilding(*regenerated, before.id);
                QCOMPARE(after != nullptr,
                         block.distanceTo(Vec2::fromVec2i(before.mainRect().center())) == 0);
                if (after != nullptr) {
                    QCOMPARE_EQ(after->wings, before.wings);
                    QCOMPARE_EQ(after->damage, before.damage);
                    QVERIFY(regenerated->plan().isBuilding(after->door));
                    QVERIFY(std::ranges::none_of(
                        getFirstDistrict(*regenerated).streets, [&](const Street& street) {
                            return street.line.distanceTo(Vec2::fromVec2i(after->mainRect().center())) < 3;
                        }));
                    ++preservedCount;
                }
            }
            QCOMPARE_GT(preservedCount, 0);
        }
    }

    void editsMoveWithDistrict() {
        const auto world = World::create(makeEditableTownSettings(1));
        const Element building = findNearestElement(*world, EditKind::Building);
        const auto rotated = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
            transaction.rotateElements({building.id()}, 1);
        });
        const auto moved = applyPlanTransaction(*rotated, [&](PlanEditTransaction& transaction) {
            transaction.moveElements({{EditKind::District, 1}, building.id()}, {500, -40});
        });
        QCOMPARE(findBuilding(*moved, building.edit.key)->mainRect().center(),
                 (building.edit.position + Vec2i{500, -40}));
    }

    void keepsAndReportsConflictingEdits() {
        const auto world = World::create(makeEditableTownSettings(1, 400));
        const Element street = findNearestElement(*world, EditKind::Street, {150, 0});
        const auto edited = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
            transaction.removeElements(
                {findNearestElement(*world, EditKind::Building, {150, 0}).id(), street.id()});
            transaction.addElement(
                {.kind = EditKind::Street,
                 .points = {getFirstDistrict(*world).marketCenter + Vec2i{0, 50}, street.edit.points[0]}});
        });
        QVERIFY(edited->plan().editConflicts.empty());
        const auto shrunk =
            World::create(withAssignments(edited->settings(), {"/detailGenerators/0/size=128"}));
        QCOMPARE(shrunk->plan().editConflicts.size(), size_t{3});
        const auto withoutDistrict = applyPlanTransaction(*edited, [](PlanEditTransaction& transaction) {
            transaction.removeElements({{EditKind::District, 1}});
        });
        QCOMPARE_EQ(withoutDistrict->plan().editConflicts.size(), 3);
        QVERIFY(withoutDistrict->plan().districts.empty());
        QVERIFY(areSettingsEqual(withEditsReverted(withoutDistrict->settings(), {{EditKind::District, 1}}),
                                 edited->settings()));
    }

    void movedGateSurvivesSeedAndSizeChange() {
        const auto world = World::create(makeEditableTownSettings(1, 384));
        const Element gate = findNearestElement(*world, EditKind::Gate, {300, 0});
        const Vec2i tangentOffset =
            (Vec2::fromVec2i(gate.edit.position).normalized().rotatedClockwise() * 40).rounded();
        const auto edited = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
            transaction.moveElements({gate.id()}, tangentOffset);
        });
        for (int seed = 2; seed <= qEnvironmentVariable("VOXPLAN_TEST_SEEDS", "12").toInt(); ++seed) {
            Settings settings = makeEditableTownSettings(seed, seed % 2 == 0 ? 384 : 520);
            const size_t gateCount = getFirstDistrict(*World::create(settings)).gates.size();
            settings.planEdits = edited->settings().planEdits;
            const auto regenerated = World::create(settings);
            const Vec2i displayedPosition =
                PlanElementQuery(settings, regenerated->plan()).findByIds({gate.id()}).at(0).edit.position;
            const Vec2i marketCenter = getFirstDistrict(*regenerated).marketCenter;
            QVERIFY(regenerated->plan().editConflicts.empty());
            QCOMPARE_EQ(getFirstDistrict(*regenerated).gates.size(), gateCount);
            QCOMPARE_EQ(listElementsOfKind(*regenerated, EditKind::Gate).size(), gateCount);
            QCOMPARE_LT(distance(std::ranges::min(getFirstDistrict(*regenerated).gates, {},
                                                  [&](const Gate& candidate) {
                                                      return distance(candidate.center, displayedPosition);
                                                  })
                                     .center,
                                 displayedPosition),
                        2);
            QCOMPARE_GT(dot(Vec2::fromVec2i(displayedPosition - marketCenter).normalized(),
                            Vec2::fromVec2i(gate.edit.position + tangentOffset - marketCenter).normalized()),
                        0.98);

            const auto movedAgain = applyPlanTransaction(*regenerated, [&](PlanEditTransaction& transaction) {
                transaction.moveElements({gate.id()}, {2, 0});
            });
            QCOMPARE_EQ(movedAgain->settings().planEdits.size(), 1);
            QCOMPARE_EQ(listElementsOfKind(*movedAgain, EditKind::Gate).size(), gateCount);
            QVERIFY(std::ranges::any_of(getFirstDistrict(*movedAgain).gates, [&](const Gate& candidate) {
                return distance(candidate.center, displayedPosition + Vec2i{2, 0}) < 3;
            }));
        }
    }

    void highwayPassesThroughWaypoints() {
        const auto world = createPresetWorld("three-cities");
        const Element highway = listElementsOfKind(*world, EditKind::Highway).front();
        const Segment endpoints{highway.outline.front(), highway.outline.back()};
        const Polyline waypoints{
            (endpoints.pointAt(0.35) + endpoints.delta().normalized().rotatedClockwise() * 150).rounded(),
            (endpoints.pointAt(0.7) - endpoints.delta().normalized().rotatedClockwise() * 90).rounded()};
        const auto edited = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
            transaction.addPoint(highway.id(), waypoints[1]);
            transaction.addPoint(highway.id(), waypoints[0]);
        });
        QCOMPARE_EQ(edited->settings().planEdits.front().points, waypoints);
        QVERIFY(edited->plan().editConflicts.empty());
        const Element rerouted =
            PlanElementQuery(edited->settings(), edited->plan()).findByIds({highway.id()}).front();
        QVERIFY(std::ranges::all_of(
            waypoints, [&](Vec2i point) { return rerouted.distanceTo(Vec2::fromVec2i(point)) < 2; }));
    }

    void clipsStreetAtWall() {
        const auto world = World::create(makeEditableTownSettings(2, 500));
        const Segment radialLine{
            getFirstDistrict(*world).marketCenter,
            getPolygonEdge(getFirstDistrict(*world).perimeter, 3).pointAt(0.5).rounded()};
        for (const double endFraction : {1.05, 2.0}) {
            const auto edited = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
                transaction.addElement({.kind = EditKind::Street,
                                        .points = {radialLine.pointAt(0.6).rounded(),
                                                   radialLine.pointAt(endFraction).rounded()}});
            });
            QVERIFY(std::ranges::all_of(std::array{0.65, 0.75, 0.85}, [&](double fraction) {
                return edited->plan().isStreet(radialLine.pointAt(fraction).rounded());
            }));
            QVERIFY(!edited->plan().isStreet(radialLine.pointAt(1.04).rounded()));
            QCOMPARE(edited->plan().editConflicts.size(), endFraction > 1.5 ? 1U : 0U);
        }
    }

    void riverDescendsWithoutLeaks() {
        for (int seed = 1; seed <= 4; ++seed) {
            const auto world = createPresetWorld(
                "earth",
                {"/seed=" + std::to_string(seed), "/terrain/sea=0", "/terrain/mountains=0.5",
                 R"(/strokes=[{"kind": "raise", "radius": 200, "height": 40, "points": [[-100, 0]]}, {"kind": "river", "radius": 5, "depth": 3, "points": [[-100, 0], [0, 50], [110, -20]]}])"});
            const Rect area{{-130, -60}, {140, 90}};
            const GradedColumnSamples samples = sampleWorldColumns(*world, area);
            std::set<int> waterLevels;
            forEach(area.expanded(-1), [&](Vec2i column) {
                const size_t index = area.indexOf(column);
                for (const Vec2i step : GradedTerrain::isFlooded(samples, index)
                                            ? std::span<const Vec2i>(compassDirections)
                                            : std::span<const Vec2i>()) {
                    const size_t neighborIndex = area.indexOf(column + step);
                    waterLevels.insert(samples.natural.waterLevel[index]);
                    QCOMPARE_GE(std::max(samples.ground[neighborIndex],
                                         GradedTerrain::isFlooded(samples, neighborIndex)
                                             ? samples.natural.waterLevel[neighborIndex]
                                             : 0),
                                samples.natural.waterLevel[index] - 2);
                }
            });
            QCOMPARE_GT(waterLevels.size(), size_t{5});
        }
    }

    void reportsInvalidEditsWithJsonPointer() {
        const auto getParseError = [](const std::string& edits) {
            return captureErrorMessage([&] { parseTestSettings("{" + edits + "}"); });
        };
        QVERIFY(getParseError(R"("planEdits": ["--- 0", {"kind": "building", "flors": 2}])")
                    .startsWith(R"(/planEdits/0: unknown key "flors". Did you mean "floors")"));
        QVERIFY(getParseError(R"("planEdits": [{"kind": "prop", "model": "tent"}])")
                    .startsWith("/planEdits/0/model:"));
        QVERIFY(getParseError(R"("planEdits": [{"kind": "frontline"}, {"kind": "frontline"}])")
                    .startsWith("/planEdits/1: this \"frontline\" edit changes the same element as the entry "
                                "at index 0."));
        QVERIFY(getParseError(R"("strokes": [{"kind": "river", "points": [[0, 0], [600000, 0]]}])")
                    .startsWith("/strokes: the edits total"));
        QVERIFY(getParseError("\n\n<<<<<<< mine\n").startsWith("line 3: a merge has left a conflict"));
        QVERIFY(getParseError(R"("planEdits": ["building"])").startsWith("/planEdits/0:"));
        QVERIFY(getParseError(R"("planEdits": [{"at": [1, 2]}])")
                    .startsWith(R"(/planEdits/0: this needs a "kind")"));
        QCOMPARE(parseTestSettings(R"({"planEdits": [{"kind": "pole"}, {"kind": "pole"}]})").planEdits.size(),
                 size_t{2});
    }
};

VOXPLAN_TEST(PlanEditsTest)

} // namespace voxplan::test

#include "PlanEditsTest.moc"
