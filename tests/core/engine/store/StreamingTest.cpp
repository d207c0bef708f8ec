#include "core/engine/store/Streamer.h"
#include "support/Stores.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <set>

namespace voxplan::test {

class StreamingTest : public QObject {
    Q_OBJECT

    class RecordingListener : public StreamListener {
    public:
        void buildSector(const SectorBuildTask& task, const World& /*world*/,
                         const VoxelStore& store) override {
            const Box& chunks = task.chunks;
            const std::scoped_lock lock(mutex);
            const VoxelStore::Reader reader(store);
            forEach(
                Box::fromFootprint(chunks.footprint().expanded(1), chunks.min.y, chunks.max.y),
                [&](Vec3i chunk) { hasReadUnloadedChunk |= reader.at(chunk * chunkSize) == unknownState; });
            buildOrder.push_back(task.sector);
            bottomChunks[task.sector] = task.undergroundRange.min / chunkSize;
            forEach(chunks, [&](Vec3i chunk) { builtChunks.insert(chunk); });
        }

        size_t byteCount() const override { return 1000 * bottomChunks.size(); }
        void flush() override {}

        void removeSector(Vec2i sector) override {
            const std::scoped_lock lock(mutex);
            bottomChunks.erase(sector);
        }

        void reportStatus(const StreamStatus& status) override { isComplete = status.isComplete(); }
        void reportError(const std::string& message) override { qFatal("%s", message.c_str()); }

        std::mutex mutex;
        std::vector<Vec2i> buildOrder;
        std::map<Vec2i, int> bottomChunks;
        std::set<Vec3i> builtChunks;
        bool hasReadUnloadedChunk = false;
        std::atomic<bool> isComplete = false;
    };

private Q_SLOTS:
    void loadsNearestSectorsFirstWithNeighbors() {
        RecordingListener listener;
        Residency residency(createPresetWorld("earth"), listener);
        Progress progress;
        const StreamFocus focus{{48, 40, 48}, 900};
        const StreamStatus firstStatus = residency.processBatch(focus, progress);
        QCOMPARE_GT(firstStatus.builtCount, 0);
        QCOMPARE_EQ(firstStatus.builtCount, listener.buildOrder.size());
        QVERIFY(listener.bottomChunks.contains({0, 0}));
        const StreamStatus secondStatus = residency.processBatch(focus, progress);
        QCOMPARE_GE(secondStatus.completeRadius, firstStatus.completeRadius);
        QCOMPARE_EQ(secondStatus.builtCount, listener.buildOrder.size());
        QVERIFY(!listener.hasReadUnloadedChunk);
    }

    void evictsOutOfRangeSectors() {
        RecordingListener listener;
        Residency residency(createPlainWorld(), listener);
        const size_t initialBytes = streamUntilSettled(residency, {{0, 40, 0}, 150}).byteCount;
        size_t peakBytes = 0;
        for (int x = 0; x < 5000; x += 200) {
            peakBytes = std::max(
                peakBytes, streamUntilSettled(residency, {{static_cast<double>(x), 40, 0}, 150}).byteCount);
        }
        QCOMPARE_LT(peakBytes, 2 * initialBytes);
        QVERIFY(!listener.bottomChunks.contains({0, 0}));
        QVERIFY(!listener.hasReadUnloadedChunk);
        QCOMPARE(VoxelStore::Reader(residency.store()).at({0, 20, 0}), unknownState);
    }

    void memoryBudgetLimitsRadius() {
        constexpr size_t budgetBytes = 30 << 20;
        RecordingListener listener;
        Residency residency(createPresetWorld("earth"), listener);
        const StreamStatus limitedStatus = streamUntilSettled(residency, {{0, 40, 0}, 600, budgetBytes});
        QVERIFY(limitedStatus.isLimitedByMemory);
        QCOMPARE_LE(limitedStatus.byteCount, budgetBytes);
        QCOMPARE_GT(limitedStatus.byteCount, budgetBytes / 2);
        QCOMPARE_GT(limitedStatus.completeRadius, 90);
        QCOMPARE_LT(limitedStatus.completeRadius, 600);
        const size_t buildCount = listener.buildOrder.size();
        streamUntilSettled(residency, {{1, 40, 0}, 600, budgetBytes});
        QCOMPARE(listener.buildOrder.size(), buildCount);
        QVERIFY(!streamUntilSettled(residency, {{0, 40, 0}, 400}).isLimitedByMemory);
    }

    void undergroundFocusLoadsDeeperChunks() {
        RecordingListener listener;
        Residency residency(createPlainWorld(), listener);
        streamUntilSettled(residency, {{48, 100, 48}, 300});
        QVERIFY((listener.bottomChunks[{0, 0}] >= 0));
        streamUntilSettled(residency, {{48, -200, 48}, 300});
        QCOMPARE_LT((listener.bottomChunks[{0, 0}] * chunkSize), -200);
        QCOMPARE_GE((listener.bottomChunks[{3, 1}]), 0);
        QVERIFY(!listener.hasReadUnloadedChunk);
    }

    void restoresRadiusAfterUndergroundFocus() {
        constexpr size_t budgetBytes = 60 << 20;
        RecordingListener listener;
        Residency residency(createPlainWorld(), listener);
        QVERIFY(streamUntilSettled(residency, {{48, -600, 48}, 300, budgetBytes}).isLimitedByMemory);
        QVERIFY(!streamUntilSettled(residency, {{48, 60, 48}, 300, budgetBytes}).isLimitedByMemory);
        QVERIFY(!listener.hasReadUnloadedChunk);
    }

    void appliesCutawayToAllResidentSectors() {
        RecordingListener listener;
        Residency residency(createPlainWorld(), listener);
        streamUntilSettled(residency, {{48, 40, 48}, 150});
        streamUntilSettled(residency, {.position = {70, 40, 48}, .radius = 150, .cutElevation = -100});
        QVERIFY(std::ranges::all_of(listener.bottomChunks,
                                    [](const auto& entry) { return entry.second * chunkSize < -100; }));
    }

    void editRebuildsOnlyAffectedChunks() {
        RecordingListener listener;
        const auto world = createPlainWorld();
        Residency residency(world, listener);
        streamUntilSettled(residency, {{48, 30, 48}, 100});
        Progress progress;
        const auto collectRebuiltChunks = [&](const VoxelEdits& edits) {
            listener.builtChunks.clear();
            residency.updateWorld(world->withEdits(edits), progress);
            return listener.builtChunks;
        };
        QVERIFY(collectRebuiltChunks(withBoxDug({}, Box::fromCenterAndRadius({40, 10, 40}, 0))) ==
                (std::set<Vec3i>{{1, 0, 1}}));
        QCOMPARE(VoxelStore::Reader(residency.store()).at({40, 10, 40}), air);
        QVERIFY(collectRebuiltChunks(withBoxDug({}, Box::fromCenterAndRadius({63, 10, 40}, 0))) ==
                (std::set<Vec3i>{{1, 0, 1}, {2, 0, 1}}));
        QVERIFY(VoxelStore::Reader(residency.store()).at({40, 10, 40}) != air);
    }

    void reloadsEditedChunksAtAnyElevation() {
        RecordingListener listener;
        const auto world = createPlainWorld();
        Residency residency(world, listener);
        streamUntilSettled(residency, {{0, 30, 0}, 100});
        Progress progress;
        const Vec3i highCell{5, 900, 5};
        residency.updateWorld(
            world->withEdits(withBoxFilled({}, Box::fromCenterAndRadius(highCell, 0), "dirt")), progress);
        for (const double focusX : {0, 3000, 0}) {
            streamUntilSettled(residency, {{focusX, 30, 0}, 100});
            QCOMPARE(VoxelStore::Reader(residency.store()).at(highCell),
                     focusX == 0 ? world->palette().getMaterialId("dirt") : unknownState);
        }
        QVERIFY(!listener.hasReadUnloadedChunk);
    }

    void startCancelsPreviousWorld() {
        const auto oldListener = std::make_shared<RecordingListener>();
        const auto newListener = std::make_shared<RecordingListener>();
        const auto world = createPlainWorld();
        Streamer streamer;
        streamer.setFocus({{}, 4000});
        streamer.start(createPresetWorld("earth"), oldListener);
        streamer.start(world, newListener);
        streamer.setFocus({{}, 100});
        QTRY_VERIFY_WITH_TIMEOUT(newListener->isComplete, testTimeoutMs);
        QVERIFY(!oldListener->isComplete);
        QCOMPARE_EQ(oldListener.use_count(), 1);
        const std::optional<RayHit> hit = streamer.pickVoxel({{5.5, 200, 5.5}, {0, -1, 0}});
        QVERIFY(hit);
        QCOMPARE_EQ(hit->cell.y, sampleWorldColumns(*world, Rect::fromCenterAndRadius({5, 5}, 0)).ground[0]);
    }
};

VOXPLAN_TEST(StreamingTest)

} // namespace voxplan::test

#include "StreamingTest.moc"
