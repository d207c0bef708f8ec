#include "core/engine/store/LoadedBox.h"
#include "core/engine/store/RayCaster.h"
#include "support/Stores.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class VoxelStoreTest : public QObject {
    Q_OBJECT

    const Palette m_palette{makeMaterialOfEachKind()};

private Q_SLOTS:
    void readsInsertedVoxels() {
        const RandomVoxelField randomVoxels{m_palette, RandomKey(1), {{-40, -10, -5}, {20, 10, 50}}, 0.3};
        VoxelStore store;
        fillStore(store, Box::fromCenterAndRadius({}, 2), randomVoxels);
        const VoxelStore::Reader reader(store);
        const Box copyBounds{{-35, -13, -3}, {9, 4, 33}};
        std::vector<StateId> copiedStates(static_cast<size_t>(copyBounds.volume()));
        reader.copyBox(copyBounds, copiedStates);
        forEach(copyBounds, [&](Vec3i cell) {
            QCOMPARE_EQ(reader.at(cell), randomVoxels(cell));
            QCOMPARE_EQ(copiedStates[copyBounds.indexOf(cell)], randomVoxels(cell));
        });
    }

    void readsUnloadedVoxelsAsUnknown() {
        VoxelStore store;
        fillStore(store, {{}, {2, 1, 1}}, [](Vec3i cell) { return cell.x == 40 ? StateId{Rock} : air; });
        QCOMPARE(VoxelStore::Reader(store).at({0, 0, 0}), air);
        QCOMPARE(VoxelStore::Reader(store).at({0, 32, 0}), unknownState);
        QCOMPARE(VoxelStore::Reader(store).at({-5000, 0, 0}), unknownState);
        const size_t bytesBeforeEviction = store.byteCount();
        store.evict({1, 0, 0});
        QCOMPARE(VoxelStore::Reader(store).at({40, 0, 0}), unknownState);
        QVERIFY(store.byteCount() < bytesBeforeEviction);
        store.evict({0, 0, 0});
        QCOMPARE(store.byteCount(), 0U);
    }

    void loadedBoxMatchesGeneratedVoxels() {
        const Box box{{-70, 5, -50}, {61, 66, 45}};
        const auto world = createPresetWorld("desert-city");
        Progress progress;
        VoxelStatistics statistics(world->palette(), box);
        LoadedBox(*world, box, progress).accumulateStatistics(statistics, progress);
        QCOMPARE(statistics.formatFingerprint(), computeFingerprint(*world, box));
        for (const auto& [name, fraction] : VoxelSnapshot(world, box).computeMaterialFractions()) {
            VERIFY_NEAR(static_cast<double>(statistics.getMaterialCounts()[name]),
                        fraction * static_cast<double>(box.volume()), 0.01);
        }
    }

    void rejectsOversizedAndEmptyBoxes() {
        VERIFY_CONTAINS(
            captureErrorMessage([] { validateBox({{}, {1'000'000, 1, 1'000'000}}, LoadedBox::maxVolume); }),
            "too large");
        VERIFY_CONTAINS(captureErrorMessage([] { validateBox({{}, {5, 0, 5}}, LoadedBox::maxVolume); }),
                        "at least 1 voxel");
    }

    void rayCastMatchesRayMarching() {
        const RandomVoxelField randomVoxels{m_palette, RandomKey(2), {{-20, -20, -20}, {20, 4, 20}}, 0.02};
        const Box bounds = Box::fromCenterAndRadius({}, 90);
        VoxelStore store;
        fillStore(store, Box::fromCenterAndRadius({}, 1), randomVoxels);
        const VoxelStore::Reader reader(store);
        int hitCount = 0;
        for (int iteration = 0; iteration < 300; ++iteration) {
            const RandomKey key = RandomKey(9)(iteration);
            const auto samplePoint = [&](int pointIndex, double radius) {
                return Vec3{key(pointIndex)(0).uniformSigned(radius),
                            key(pointIndex)(1).uniformSigned(radius),
                            key(pointIndex)(2).uniformSigned(radius)};
            };
            const Vec3 origin = samplePoint(0, 110);
            const Ray ray{origin,
                          iteration % 10 == 0 ? Vec3{0, -1, 0} : (samplePoint(1, 15) - origin).normalized()};
            const std::optional<RayHit> hit = RayCaster(reader, m_palette, bounds, ray, 250).findNextHit();
            const auto isInside = [&](double distance) {
                return randomVoxels.isSubvoxelFilled((ray.at(distance) * 2).floored());
            };
            for (int step = 0; step * 0.05 < (hit ? hit->distance - 1e-6 : 250); ++step) {
                QVERIFY(!isInside(step * 0.05));
            }
            if (hit && hit->distance > 0) {
                QVERIFY(isInside(hit->distance + 1e-7));
                QCOMPARE_EQ(ray.at(hit->distance + 1e-7).floored(), hit->cell);
                QVERIFY(!randomVoxels.isSubvoxelFilled(
                    ((ray.at(hit->distance) + Vec3::fromVec3i(faceNormals[hit->face]) * 1e-6) * 2)
                        .floored()));
                ++hitCount;
            }
        }
        QVERIFY(hitCount > 50);
    }
};

VOXPLAN_TEST(VoxelStoreTest)

} // namespace voxplan::test

#include "VoxelStoreTest.moc"
