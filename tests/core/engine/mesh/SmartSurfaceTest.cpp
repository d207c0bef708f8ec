#include "core/engine/render/RenderImage.h"
#include "core/io/export/mesh/QuadMesh.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class SmartSurfaceTest : public QObject {
    Q_OBJECT

    static constexpr Box testBox{{0, 0, 0}, {16, 64, 16}};

    /// Returns a flat world with a pit three voxels deep. `floorY` determines whether the pit's floor is on a
    /// chunk border.
    static std::shared_ptr<const World> createWorldWithPit(int floorY, bool useSmartSurface) {
        const auto world = World::create(makeFlatSettings(
            floorY + 3, {useSmartSurface ? "/biomes/0/smartSurface=true" : "/biomes/0/smartSurface=false"}));
        return world->withEdits(withBoxDug({}, {{4, floorY + 1, 4}, {12, 60, 12}}));
    }

private Q_SLOTS:
    void drawsExposedDirtAsTopWithoutChangingVoxel() {
        for (const auto& [floorY, useSmartSurface] : {std::pair(20, true), {31, true}, {20, false}}) {
            const auto world = createWorldWithPit(floorY, useSmartSurface);
            Progress progress;
            const LoadedBox loadedBox(*world, testBox, progress);
            QCOMPARE(VoxelSnapshot(world, testBox).getMaterialName({8, floorY, 8}), "dirt");
            QuadMesh mesh;
            QuadMesher mesher(world->palette(), {}, testBox, world.get());
            forEach(testBox.toGridCoordinates(chunkSize), [&](Vec3i chunk) {
                mesher.addChunk(loadedBox.store(), chunk,
                                [&](Vec3i /*cell*/) { return QuadMesher::Destination{&mesh, {}}; });
            });
            const auto grassPositions =
                mesh.quadsByStyle.at({world->palette().getMaterialId("grass")}).positions;
            QCOMPARE(std::ranges::any_of(grassPositions,
                                         [topY = floorY + 1](const auto& position) {
                                             return position[1] == static_cast<float>(topY);
                                         }),
                     useSmartSurface);
            const Color renderedColor =
                renderImage(loadedBox, {{8, floorY + 3.0, 8}, {8, 0, 8}}, {1, 1, 1}, progress).front();
            QCOMPARE(renderedColor.green > renderedColor.red, useSmartSurface);
        }
    }
};

VOXPLAN_TEST(SmartSurfaceTest)

} // namespace voxplan::test

#include "SmartSurfaceTest.moc"
