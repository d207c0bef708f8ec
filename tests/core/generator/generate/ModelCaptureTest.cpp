#include "core/generator/generate/ModelCapture.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class ModelCaptureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void capturedModelRoundTripsEveryVoxel() {
        const auto world = createPresetWorld("desert-city");
        const Building& building = world->plan().districts.front().buildings.front();
        const Box box = Box::fromCenterAndRadius(toVec3i(building.door, building.floorElevation + 12), 31);
        Settings settings = world->settings();
        settings.models = {captureModel(*world, box, true, "corner")};
        settings.biomes = {Biome{.top = "sand", .dirt = "sand"}};
        const auto model = std::get<VoxelModel>(parseDocument(formatDocument(settings)).settings.models[0]);
        const VoxelSnapshot voxels(world, box);
        int64_t unmatchedCount = 0;
        forEach(box, [&](Vec3i cell) { unmatchedCount += voxels.at(cell).isAir() ? 0 : 1; });
        model.forEachVoxel([&](Vec3i cell, const ModelVoxel& voxel) {
            const Voxel& expected = voxels.at(box.min + cell);
            unmatchedCount -= static_cast<int>(voxels.getMaterialName(box.min + cell) == voxel.material &&
                                               expected.tint == voxel.tint && expected.shape == voxel.shape);
        });
        QCOMPARE(unmatchedCount, 0);
        QCOMPARE_GT(model.symbols.size(), 93U);
    }

    void capturesSingleTreeAndIgnoresModelRename() {
        const auto world = World::create(
            makeFlatSettings(30, {R"(/models=[{"name": "oak"}])", R"(/biomes/0/trees=[{"model": "oak"}])",
                                  "/biomes/0/treeDensity=0.1"}));
        const PlacedTree tree = world->treeScatterer().findTreesNear(Rect::fromCenterAndRadius({}, 0)).at(0);
        const VoxelModel model = captureModel(*world, tree.bounds(), false, "x");
        size_t count = 0;
        model.forEachVoxel([&](Vec3i, const ModelVoxel&) { ++count; });
        QCOMPARE_EQ(count, tree.voxelizedModel->voxels.size());
        QCOMPARE_EQ(model.anchor, tree.root - tree.bounds().min);
        QCOMPARE(computeFingerprint(
                     *World::create(withValue(world->settings(), JsonPointer("/models/0/name"), "elm")),
                     tree.bounds()),
                 computeFingerprint(*world, tree.bounds()));
    }

    void excludesGroundWhenRequested() {
        Settings settings = makeFlatSettings(30);
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            captureModel(*World::create(settings), Box::fromCenterAndRadius({0, 30, 0}, 5),
                                         false, "x");
                        }),
                        "nothing in the box but the ground");
        settings.voxelEdits = withBoxFilled(withBoxFilled({}, {{2, 31, 2}, {3, 33, 3}}, "dirt"),
                                            {{1, 33, 2}, {4, 34, 3}}, "grass");
        const VoxelModel model =
            captureModel(*World::create(settings), Box::fromCenterAndRadius({0, 30, 0}, 5), false, "x");
        QCOMPARE_EQ(model.anchor, (Vec3i{1, 0, 0}));
        QCOMPARE_EQ(model.layers, (std::vector<std::string>{".#.", ".#.", "ooo"}));
    }
};

VOXPLAN_TEST(ModelCaptureTest)

} // namespace voxplan::test

#include "ModelCaptureTest.moc"
