#include "core/analysis/checks/Checks.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/plan/edits/DistrictMove.h"
#include "core/generator/settings/VoxelEditGroups.h"
#include "core/io/export/DefaultBox.h"
#include "support/Documents.h"
#include "support/PlanEdits.h"

namespace voxplan::test {

class ManualEditPersistenceTest : public QObject {
    Q_OBJECT

    static constexpr PlanEdit::Id districtId{EditKind::District, 1};

    static std::vector<Problem> listProblems(const World& world, std::string_view codePrefix) {
        Progress progress;
        std::vector<Problem> problems = findProblems(world, CheckDepth::Plan, progress);
        std::erase_if(problems, [&](const Problem& problem) {
            return !std::string_view(problem.code).starts_with(codePrefix);
        });
        return problems;
    }

    static std::vector<Box> listGroupBounds(const Settings& settings) {
        const VoxelEditGroups groups(settings.voxelEdits);
        std::vector<Box> bounds;
        for (size_t group = 0; group < groups.size(); ++group) {
            bounds.push_back(groups.bounds(group));
        }
        return bounds;
    }

private Q_SLOTS:
    void defaultBoxContainsAllManualEdits() {
        const auto world =
            World::create(parseTestSettings(R"({"detailGenerators": [{"kind": "district", "id": 1}],
            "strokes": [{"kind": "ridge", "radius": 30, "height": 120, "points": [[330, -900], [330, -820]]}],
            "planEdits": [{"kind": "prop", "district": 1, "at": [-700, 60], "type": "truck"}],
            "voxelEdits": [{"chunk": [38, 9, 0], "edits": [{"kind": "place"}], "runs": "32768=0"}]})"));
        const Box box = computeDefaultBox(*world);
        for (const Vec2i column : {Vec2i{330, -925}, {330, -860}, {-703, 60}}) {
            QVERIFY(box.contains(toVec3i(column, findStandingElevation(*world, column) + 3)));
        }
        QCOMPARE(box.intersected(getChunkBox({38, 9, 0})), getChunkBox({38, 9, 0}));
    }

    void districtDragMovesOnlyContainedVoxelEditsInOneUndoStep() {
        const Box tunnel{{-40, 20, 10}, {45, 23, 13}};
        const Box outsideBox{{0, 60, 150}, {2, 62, 152}};
        Settings settings = makeEditableTownSettings(294);
        settings.voxelEdits = withBoxFilled(withBoxDug({}, tunnel), outsideBox, "gold");
        Document document(settings);
        QVERIFY(waitForJob(document.planningJob()));
        const auto initialWorld = document.world();
        const Document::UndoMergeId mergeId = document.createUndoMergeId();
        for (const int step : {100, 100, -170}) {
            document.changePlan(
                "move",
                [&](PlanEditTransaction& transaction) { transaction.moveElements({districtId}, {0, step}); },
                mergeId);
        }
        QVERIFY(waitForJob(document.planningJob()));
        const int elevationChange =
            floorToInt(document.world()->plan().districts[0].interpolateElevation({2, 41})) -
            floorToInt(initialWorld->plan().districts[0].interpolateElevation({2, 11}));
        QCOMPARE(listGroupBounds(document.settings()),
                 (std::vector{tunnel.translated({0, elevationChange, 30}), outsideBox}));
        QCOMPARE(formatDocument(applyUserAssignments(
                     settings, {R"(/planEdits/-={"kind": "district", "district": 1, "at": [0, 30]})"})),
                 formatDocument(document.settings()));
        QCOMPARE(document.undoStack().count(), 1);
        document.undoStack().undo();
        QCOMPARE(formatDocument(document.settings()), formatDocument(settings));
    }

    void deletedPropsStayDeletedWhenDistrictMoves() {
        const auto listSpawns = [](const World& world) {
            ElementIds ids;
            for (const Prop* prop : world.plan().listProps()) {
                if (prop->kind == PropKind::Spawn) {
                    ids.push_back({EditKind::Prop, 1, prop->id.bits()});
                }
            }
            return ids;
        };
        for (const int seed : {294, 1, 2, 3}) {
            auto world = World::create(makeEditableTownSettings(seed, 256));
            world = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
                transaction.removeElements(listSpawns(*world));
            });
            world = applyPlanTransaction(*world, [](PlanEditTransaction& transaction) {
                transaction.moveElements({districtId}, {0, 30});
            });
            QCOMPARE(listSpawns(*world).size(), 0U);
        }
    }

    void listsDetachedVoxelEditsAndMovesThemToGround() {
        const auto flatWorld = World::create(makeFlatSettings(30));
        const std::tuple<VoxelEdits, const char*, Box> cases[] = {
            {withBoxFilled({}, {{0, 50, 0}, {3, 54, 3}}, "stone"),
             "voxel-edit-floating",
             {{0, 31, 0}, {3, 35, 3}}},
            {withBoxFilled({}, {{0, 22, 0}, {3, 32, 3}}, "stone"),
             "voxel-edit-buried",
             {{0, 31, 0}, {3, 41, 3}}},
            {withBoxDug({}, {{0, 50, 0}, {3, 54, 3}}), "voxel-edit-floating", {{0, 27, 0}, {3, 31, 3}}},
            {withBoxDug({}, {{0, 2, 0}, {3, 6, 3}}), "voxel-edit-buried", {{0, 27, 0}, {3, 31, 3}}}};
        for (const auto& [edits, code, expectedBounds] : cases) {
            const auto world = flatWorld->withEdits(edits);
            const std::vector<Problem> problems = listProblems(*world, "voxel-edit");
            QCOMPARE(problems.size(), 1U);
            QCOMPARE(problems[0].code, code);
            const Settings fixedSettings = problems[0].fix->apply(world->settings());
            QCOMPARE(listGroupBounds(fixedSettings), std::vector{expectedBounds});
            QCOMPARE(listProblems(*flatWorld->withEdits(fixedSettings.voxelEdits), "voxel-edit").size(), 0U);
        }
    }

    void movedWallCornerSurvivesNewSeedsAndSizes() {
        const auto initialWorld = World::create(makeEditableTownSettings(1, 384));
        const Element corner = findNearestElement(*initialWorld, EditKind::Corner, {144, -70});
        const Vec2i displacement{12, -7};
        const auto edited = applyPlanTransaction(*initialWorld, [&](PlanEditTransaction& transaction) {
            transaction.moveElements({corner.id()}, displacement);
        });
        for (const char* assignment : {"/seed=2", "/seed=3", "/seed=9", "/detailGenerators/0/size=260",
                                       "/detailGenerators/0/size=600"}) {
            const auto world = World::create(withAssignments(edited->settings(), {assignment}));
            QCOMPARE(world->plan().editConflicts.size(), 0U);
            const std::vector<WallPoint>& points = world->plan().districts[0].wallPoints;
            const auto movedPoint = std::ranges::find(points, corner.edit.key, &WallPoint::key);
            QVERIFY2(movedPoint != points.end(), assignment);
            const Vec2i expected = movedPoint->substitution
                                       ? movedPoint->substitution->originalPosition + displacement
                                       : corner.edit.position + displacement;
            QCOMPARE_LE(distance(movedPoint->position, expected), 3);
            QCOMPARE(PlanElementQuery(world->settings(), world->plan()).findByIds({corner.id()}).size(), 1U);
        }
    }
};

VOXPLAN_TEST(ManualEditPersistenceTest)

} // namespace voxplan::test

#include "ManualEditPersistenceTest.moc"
