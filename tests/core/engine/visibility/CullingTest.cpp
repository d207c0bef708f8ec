#include "core/engine/visibility/BoxGrid.h"
#include "core/engine/visibility/Verification.h"
#include "core/generator/generate/AreaSampling.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class CullingTest : public QObject {
    Q_OBJECT

    struct Scene {
        Scene(std::shared_ptr<const World> sourceWorld, const Box& box)
            : world(std::move(sourceWorld)),
              voxels(*world, box, progress),
              grid(buildChunkGrid(voxels, progress)) {}

        /// Returns a scene of solid ground with `edits` applied.
        static Scene fromEdits(const VoxelEdits& edits) {
            return {createPlainWorld()->withEdits(edits), {{-64, -192, -64}, {192, 64, 128}}};
        }

        Visibility computeVisibility(const Camera& camera) const { return {grid, Frustum(camera, 1.5)}; }
        size_t getFalseCullCount(const Visibility& visibility, const Camera& camera) const {
            return countFalseCulls(voxels, grid, visibility, camera, {72, 48});
        }

        std::shared_ptr<const World> world;
        Progress progress;
        LoadedBox voxels;
        ChunkGrid grid;
    };

    static constexpr Box nearRoom{{4, -60, 4}, {63, -50, 28}};
    /// Separated from `nearRoom` by a solid wall one voxel thick.
    static constexpr Box farRoom{{64, -60, 4}, {120, -50, 28}};
    static constexpr Box wallOpening{{63, -55, 16}, {64, -54, 17}};
    static constexpr Vec3i farRoomEndChunk{3, -2, 0};
    static constexpr Camera nearRoomCamera{{50.5, -54.5, 16.5}, {60.5, -54.5, 16.5}};

    static Camera createRandomCamera(const Scene& scene, RandomKey key) {
        const Box& box = scene.voxels.box();
        const VoxelStore::Reader reader(scene.voxels.store());
        const auto createRandomPosition = [&](RandomKey positionKey, int margin) {
            Vec3 randomPosition;
            for (int axis = 0; axis < 3; ++axis) {
                randomPosition[axis] =
                    positionKey(axis).uniformReal(box.min[axis] - margin, box.max[axis] + margin);
                // About 10% of the coordinates lie exactly on a chunk or cell boundary.
                randomPosition[axis] = positionKey(axis)("border").bernoulli(0.1)
                                           ? std::round(randomPosition[axis] / 16) * 16
                                           : randomPosition[axis];
            }
            return randomPosition;
        };
        // Most cameras are in open voxels near solid ones, where culling errors are most likely.
        const auto isOpenNearSolid = [&](Vec3i cell) {
            const auto isOpaqueAt = [&](Vec3i voxelPosition) {
                return scene.world->palette().isOpaque(
                    scene.world->palette().voxel(reader.at(voxelPosition)));
            };
            return !isOpaqueAt(cell) &&
                   (isOpaqueAt(cell + Vec3i{0, 3, 0}) || isOpaqueAt(cell - Vec3i{0, 2, 0}));
        };
        Vec3 position = createRandomPosition(key, 80);
        for (int attempt = 0; key("sheltered").bernoulli(0.75) && !isOpenNearSolid(position.floored());
             ++attempt) {
            position = createRandomPosition(key("attempt")(attempt), 0);
        }
        const Vec3 direction = key("square").bernoulli(0.15)
                                   ? Vec3::fromVec3i(key("axis").pickElement(faceNormals))
                                   : (createRandomPosition(key("target"), 0) - position).normalized();
        return {position, position + direction * (key("far").bernoulli(0.2) ? 300 : 20),
                key("orthographic").bernoulli(0.1)};
    }

private Q_SLOTS:
    void randomCamerasCauseNoFalseCulls() {
        size_t cameraCount = 0;
        for (const std::string& preset : listPresetNames()) {
            const auto world = createPresetWorld(preset, {"/seed=" + preset});
            const Rect area = Rect::fromCenterAndRadius(
                world->plan().districts.empty() ? Vec2i{} : world->plan().districts[0].marketCenter, 150);
            const Scene scene(world, Box::fromFootprint(area, -96, computeSurfaceRange(*world, area).max));
            size_t occludedChunkCount = 0;
            for (int index = 0; index < 250; ++index, ++cameraCount) {
                const Camera camera = createRandomCamera(scene, RandomKey(9)(preset)(index));
                const Visibility visibility = scene.computeVisibility(camera);
                occludedChunkCount += visibility.statistics().occluded.chunkCount;
                QVERIFY2(scene.getFalseCullCount(visibility, camera) == 0,
                         qPrintable(QString("%1, camera %2").arg(preset.c_str()).arg(index)));
            }
            QCOMPARE_GT(occludedChunkCount, size_t{2500});
        }
        QCOMPARE_GE(cameraCount, size_t{1000});
    }

    void singleVoxelTogglesRoomOcclusion() {
        const VoxelEdits sealedEdits = withBoxDug(withBoxDug({}, nearRoom), farRoom);
        const Visibility sealedVisibility = Scene::fromEdits(sealedEdits).computeVisibility(nearRoomCamera);
        QCOMPARE(sealedVisibility.getCullResult(farRoomEndChunk), CullResult::Occluded);
        const Scene openScene = Scene::fromEdits(withBoxDug(sealedEdits, wallOpening));
        QCOMPARE(openScene.computeVisibility(nearRoomCamera).getCullResult(farRoomEndChunk),
                 CullResult::Drawn);
        QCOMPARE(Scene::fromEdits(withBoxFilled(withBoxDug(sealedEdits, wallOpening), wallOpening, "dirt"))
                     .computeVisibility(nearRoomCamera)
                     .getCullResult(farRoomEndChunk),
                 CullResult::Occluded);
        // Verifies that the ray check detects an incorrect culling result.
        QCOMPARE_GT(openScene.getFalseCullCount(sealedVisibility, nearRoomCamera), size_t{0});
    }

    void onlyFullOpaqueVoxelsOcclude() {
        for (const std::string material : {"window", "water", "leaves", "fern", "fire"}) {
            Settings settings = makePlainSettings({"/biomes/0/water=" + material});
            settings.voxelEdits =
                withBoxFilled(withBoxDug(withBoxDug({}, nearRoom), farRoom), wallOpening, material);
            const Scene scene(World::create(settings), {{0, -96, -32}, {128, 0, 64}});
            QCOMPARE(scene.computeVisibility(nearRoomCamera).getCullResult(farRoomEndChunk),
                     material == "fire" ? CullResult::Occluded : CullResult::Drawn);
        }
    }

    void clipsViewToPortal() {
        // The side room connects to `farRoom` and is in the frustum, but is not visible through
        // `wallOpening`.
        const Scene scene = Scene::fromEdits(
            withBoxDug(withBoxDug(withBoxDug(withBoxDug({}, nearRoom), farRoom), wallOpening),
                       {{110, -60, 28}, {120, -50, 60}}));
        QCOMPARE(scene.computeVisibility(nearRoomCamera).getCullResult({3, -2, 1}), CullResult::Occluded);
        QCOMPARE(scene.computeVisibility({{70, -55, 16}, {110, -55, 30}}).getCullResult({3, -2, 1}),
                 CullResult::Drawn);
    }

    void propagatesBothPathsThroughSharedChunk() {
        // Two straight tunnels from the eye cross chunk (2, -2, 1): one enters through its west face, and one
        // through its north face.
        const Vec3 eye{40.5, -48.5, 20.5};
        const Visibility visibility =
            Scene::fromEdits(withForkedTunnelDug({}, eye)).computeVisibility({eye, eye + Vec3{20, 0, 10}});
        QCOMPARE(visibility.getCullResult({4, -2, 1}), CullResult::Drawn);
        QCOMPARE(visibility.getCullResult({4, -2, 2}), CullResult::Drawn);
    }

    void drawsFacesOnChunkBoundary() {
        // The room is exactly one chunk, so all its faces lie on chunk boundaries.
        const Scene scene = Scene::fromEdits(withBoxDug({}, getChunkBox({1, -2, 1})));
        const Visibility visibility = scene.computeVisibility({{48, -48, 48}, {60, -44, 50}});
        QCOMPARE(visibility.getCullResult({1, -2, 1}), CullResult::Drawn);
        QCOMPARE(visibility.statistics().drawn.chunkCount, size_t{1});
        QCOMPARE_GE(visibility.statistics().drawn.triangleCount, size_t{12});
    }

    void gridUpdateKeepsRetainedChunks() {
        ChunkGrid grid;
        const auto createEntry = [](Vec3i chunk, size_t triangleCount) {
            return ChunkGrid::PositionedEntry{chunk, {Connectivity::create(nullptr), triangleCount}};
        };
        grid.update({}, std::vector{createEntry({0, 0, 0}, 1), createEntry({5, 2, 0}, 2)});
        grid.update(std::vector{Rect::fromCenterAndRadius({}, 1)}, std::vector{createEntry({7, 2, 0}, 4)});
        QVERIFY(grid.bounds() == (Box{{5, 2, 0}, {8, 3, 1}}));
        QCOMPARE(Visibility(grid, Frustum({{0, 80, 16}, {20, 80, 16}}, 1)).statistics().drawn.triangleCount,
                 size_t{6});
    }
};

VOXPLAN_TEST(CullingTest)

} // namespace voxplan::test

#include "CullingTest.moc"
