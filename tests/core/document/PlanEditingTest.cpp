#include "core/analysis/checks/Checks.h"
#include "core/analysis/navigation/Measurement.h"
#include "core/document/Document.h"
#include "core/engine/store/Residency.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Invalidation.h"
#include "support/Documents.h"
#include "support/PlanEdits.h"
#include "support/Stores.h"
#include "support/Test.h"

#include <QProcess>
#include <QTemporaryDir>

#include <set>

namespace voxplan::test {

class PlanEditingTest : public QObject {
    Q_OBJECT

    static constexpr Box districtBox{{-160, 0, -160}, {160, 128, 160}};

    class NullSectorSink : public SectorSink {
    public:
        void buildSector(const SectorBuildTask& /*work*/, const World& /*world*/,
                         const VoxelStore& /*store*/) override {}
        void removeSector(Vec2i /*sector*/) override {}
        size_t byteCount() const override { return 0; }
    };

    static std::shared_ptr<const World> waitForWorld(const Document& document) {
        return waitForJob(document.planningJob()) ? document.world() : nullptr;
    }

    static void loadSectors(Residency& residency) {
        streamUntilSettled(residency, {.position = {0, 40, 0}, .radius = 150});
    }

    /// Returns the chunks of `store` that differ from those that `world` generates.
    static std::vector<Vec3i> findMismatchedChunks(const VoxelStore& store, const World& world) {
        const VoxelStore::Reader reader(store);
        std::vector<Vec3i> mismatchedChunks;
        const Box chunks = districtBox.toGridCoordinates(chunkSize);
        forEach(chunks.footprint(), [&](Vec2i tile) {
            world.generate(tile, {chunks.min.y, chunks.max.y}, [&](Vec3i position, const Chunk& chunk) {
                bool isEqual = true;
                for (size_t brick = 0;
                     brick < bricksPerChunk && reader.at(position * chunkSize) != unknownState; ++brick) {
                    const VoxelStore::Region storedRegion =
                        reader.findRegion(position * chunkSize + Chunk::getBrickOrigin(brick));
                    forEach(brickExtent.translated(Chunk::getBrickOrigin(brick)), [&](Vec3i localPosition) {
                        isEqual = isEqual && storedRegion.at(localPosition) == chunk.at(localPosition);
                    });
                }
                if (!isEqual) {
                    mismatchedChunks.push_back(position);
                }
            });
        });
        return mismatchedChunks;
    }

private Q_SLOTS:
    void randomEditsSurviveSavingAndUndo() {
        const QTemporaryDir directory;
        for (int seed = 1; seed <= qEnvironmentVariable("VOXPLAN_TEST_SEEDS", "3").toInt(); ++seed) {
            Document document(makeEditableTownSettings(seed));
            const std::string initialText = formatDocument(document.settings());
            const std::string initialFingerprint = computeFingerprint(*waitForWorld(document), districtBox);
            NullSectorSink sink;
            Residency residency(document.world(), sink);
            loadSectors(residency);
            for (int step = 1; step <= 40; ++step) {
                document.changePlan("edit", [&](PlanEditTransaction& transaction) {
                    applyRandomEdit(transaction, RandomKey()(seed)(step), 110);
                });
                Progress progress;
                residency.updateWorld(waitForWorld(document), progress);
                QVERIFY2(step % 8 != 0 || findMismatchedChunks(residency.store(), *document.world()).empty(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            const std::string finalFingerprint = computeFingerprint(*document.world(), districtBox);
            QCOMPARE_NE(finalFingerprint, initialFingerprint);
            QCOMPARE_GT(document.settings().planEdits.size(), 10);
            document.save(directory.filePath("edited.voxplan"));
            Document reopened(Settings{});
            reopened.open(directory.filePath("edited.voxplan"));
            QCOMPARE(computeFingerprint(*waitForWorld(reopened), districtBox), finalFingerprint);
            QCOMPARE(formatDocument(reopened.settings()), formatDocument(document.settings()));
            Progress progress;
            QVERIFY(
                !findProblems(*createReseededWorld(*document.world(), "another"), CheckDepth::Plan, progress)
                     .empty());

            document.undoStack().setIndex(0);
            QCOMPARE(computeFingerprint(*waitForWorld(document), districtBox), initialFingerprint);
            QCOMPARE(formatDocument(document.settings()), initialText);
        }
    }

    void movingBuildingRegeneratesOnlyNearbyChunks() {
        const auto world = World::create(makeEditableTownSettings(1, 300));
        const std::vector<Element> buildings = listElementsOfKind(*world, EditKind::Building);
        NullSectorSink sink;
        Residency residency(world, sink);
        loadSectors(residency);
        for (int iteration = 0; iteration < 6; ++iteration) {
            const Element building = RandomKey()(iteration).pickElement(buildings);
            const Vec2i offset = (Vec2::fromVec2i(building.edit.position).normalized() * -45).rounded();
            const auto edited = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
                transaction.moveElements({building.id()}, offset);
            });
            // Adjacent buildings are regenerated too, because their plinths and rubble depend on the ground.
            const auto isNear = [&](Vec3i chunk) {
                return building.boundingRect().expanded(32).intersects(getTileRect(chunk.column())) ||
                       building.boundingRect().translated(offset).expanded(32).intersects(
                           getTileRect(chunk.column()));
            };
            const std::vector<Vec3i> changedChunks = findMismatchedChunks(residency.store(), *edited);
            Progress progress;
            const std::vector<Vec3i> regeneratedChunks = residency.updateWorld(edited, progress);
            QVERIFY(!changedChunks.empty());
            QVERIFY(std::ranges::includes(regeneratedChunks,
                                          std::set(changedChunks.begin(), changedChunks.end())));
            QVERIFY(std::ranges::all_of(regeneratedChunks, isNear));
            QCOMPARE_LT(regeneratedChunks.size(), size_t{64});
            QVERIFY(findMismatchedChunks(residency.store(), *edited).empty());
            residency.updateWorld(world, progress);
        }
    }

    void editsToDifferentBuildingsMergeInGit() {
        const QTemporaryDir directory;
        const auto world = World::create(makeEditableTownSettings(1));
        const std::vector<Element> buildings = listElementsOfKind(*world, EditKind::Building);
        const auto mergesCleanly = [&](const Element& ourElement, const Element& theirElement,
                                       const QStringList& options) {
            const auto moveOurElement = [&](PlanEditTransaction& transaction) {
                transaction.moveElements({ourElement.id()}, {1, 0});
            };
            const auto removeTheirElement = [&](PlanEditTransaction& transaction) {
                transaction.removeElements({theirElement.id()});
            };
            Document(world->settings()).save(directory.filePath("base"));
            Document(applyPlanTransaction(*world, moveOurElement)->settings())
                .save(directory.filePath("mine"));
            Document(applyPlanTransaction(*world, removeTheirElement)->settings())
                .save(directory.filePath("theirs"));
            return QProcess::execute("git",
                                     QStringList{"merge-file", "-q"} + options +
                                         QStringList{directory.filePath("mine"), directory.filePath("base"),
                                                     directory.filePath("theirs")}) == 0 &&
                   areSettingsEqual(
                       readDocument(directory.filePath("mine").toStdString()).settings,
                       applyPlanTransaction(*applyPlanTransaction(*world, moveOurElement), removeTheirElement)
                           ->settings());
        };
        int adjacentBucketCount = 0;
        int sameBucketCount = 0;
        for (size_t index = 1; index < buildings.size(); ++index) {
            for (const Element& other : std::span(buildings).first(index)) {
                if (getMergeBucketIndex(other.edit) == getMergeBucketIndex(buildings[index].edit) &&
                    ++sameBucketCount <= 2) {
                    QVERIFY(mergesCleanly(other, buildings[index], {"--union"}));
                } else if (getMergeBucketIndex(other.edit) + 1 ==
                               getMergeBucketIndex(buildings[index].edit) &&
                           ++adjacentBucketCount <= 6) {
                    QVERIFY(mergesCleanly(other, buildings[index], {}));
                }
            }
        }
        QCOMPARE_GE(adjacentBucketCount, 6);
        QCOMPARE_GE(sameBucketCount, 1);
        QVERIFY(mergesCleanly(buildings.front(), buildings.back(), {}));
    }

    void buildingOnStreetReportsOneRevertibleError() {
        const auto world = World::create(makeEditableTownSettings(1));
        const Element street = findNearestElement(*world, EditKind::Street, {80, 0});
        const auto edited = applyPlanTransaction(*world, [&](PlanEditTransaction& transaction) {
            transaction.addBuilding(
                Rect::fromCenterAndSize(getPolygonEdge(street.outline, 0).pointAt(0.5).rounded(), {6, 6}));
        });
        Progress progress;
        std::vector<Problem> problems = findProblems(*edited, CheckDepth::Plan, progress);
        std::erase_if(problems, [](const Problem& problem) {
            return problem.code != std::string("building-on-street");
        });
        QCOMPARE_EQ(problems.size(), 1);
        QCOMPARE_EQ(problems[0].severity, Severity::Error);
        QVERIFY(problems[0].fix->apply(edited->settings()).planEdits.empty());
    }

    void measurementAccountsForVoxelEdits() {
        Settings settings = makeFlatSettings(30);
        Progress progress;
        const Measurement unobstructed = measureRoute(*World::create(settings), {-20, 0}, {20, 30}, progress);
        QCOMPARE_EQ(unobstructed.straightDistance(), 50);
        QCOMPARE_EQ(unobstructed.pathLength(), 50);
        QVERIFY(!unobstructed.obstacle);

        settings.voxelEdits = withBoxFilled({}, {{0, 31, -15}, {1, 35, 15}}, "dirt");
        const Measurement obstructed = measureRoute(*World::create(settings), {-20, 0}, {20, 0}, progress);
        VERIFY_NEAR(obstructed.pathLength(), 51, 1.5);
        QCOMPARE(obstructed.obstacle, (Vec3i{0, 32, 0}));

        settings.voxelEdits = withBoxDug(withBoxFilled({}, {{-23, 31, -3}, {-16, 35, 4}}, "dirt"),
                                         {{-22, 31, -2}, {-17, 35, 3}});
        QVERIFY(measureRoute(*World::create(settings), {-20, 0}, {20, 0}, progress).path.empty());
    }
};

VOXPLAN_TEST(PlanEditingTest)

} // namespace voxplan::test

#include "PlanEditingTest.moc"
