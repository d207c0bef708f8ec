#include "core/engine/mesh/LodMesh.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <ranges>
#include <set>

namespace voxplan::test {

class LodTerrainTest : public QObject {
    Q_OBJECT

    static Vec3 decodePosition(const LodMesh& mesh, const LodVertex& vertex) {
        return Vec3::fromVec3i(mesh.geometry().origin) +
               Vec3::fromVec3i({vertex.position[0], vertex.position[1], vertex.position[2]}) *
                   (1.0 / LodVertex::unitsPerVoxel);
    }

private Q_SLOTS:
    void coarsestTilesComeFirstAndCoverDrawDistance() {
        const Vec3 focus{1'000'123, 0, -777};
        const std::vector<LodTile> tiles = collectLodTiles(focus);
        const auto firstFinerTile =
            std::ranges::find_if(tiles, [](LodTile tile) { return tile.lod < LodTile::lodCount - 1; });
        const SectorLods coarseLods = selectSectorLods(focus, {tiles.begin(), firstFinerTile}, 1);
        const SectorLods finalLods = selectSectorLods(focus, tiles, 1);
        forEach(finalLods.bounds(), [&](Vec2i sector) {
            const double distance = computeHorizontalDistance(computeSectorColumns(sector), focus);
            QCOMPARE(coarseLods[sector] != noSectorLod, distance <= 4096);
            QCOMPARE(finalLods[sector] == 0, distance <= 768);
        });
    }

    void verticesMatchColumnSurfaces() {
        const auto world =
            createPresetWorld("earth", {"/terrain/biomeMixing=0.05", "/terrain/caves=0", "/terrain/lakes=1",
                                        "/terrain/scale=0.25", "/terrain/rockSlope=100"});
        const LodMesh mesh(*world, {0, {0, 0}});
        const VoxelSnapshot voxels(world, {{0, -20, 0}, {385, 165, 385}});
        std::set<std::string> materials;
        int mismatchCount = 0;
        for (const LodVertex& vertex : std::span(mesh.geometry().vertices).first(size_t{97} * 97)) {
            const Vec3i surfaceCell = (decodePosition(mesh, vertex) - Vec3{0, 0.5, 0}).floored();
            // Position quantization may round into the adjacent voxel.
            const bool isMatch =
                voxels.at(surfaceCell).material == vertex.appearance.material ||
                voxels.at(surfaceCell - Vec3i{0, 1, 0}).material == vertex.appearance.material;
            mismatchCount += static_cast<int>(!isMatch);
            materials.insert(voxels.getMaterialName(surfaceCell));
        }
        // Some mismatches are expected: a bank one column wide is classified from more distant samples.
        QCOMPARE_LT(mismatchCount, 97 * 97 / 30);
        QCOMPARE_GE(materials.size(), 4);
        QVERIFY(materials.contains("water"));
    }

    void includesDistrictsAndRoadsAtEveryLod() {
        const auto world = createPresetWorld("three-cities");
        const DistrictPlan& district = world->plan().districts[0];
        const Vec2i roadColumn = world->plan().highway.links.at(0).stations.at(9).position;
        for (int lod = 0; lod < LodTile::lodCount; ++lod) {
            const auto findMaxElevation = [&](Vec2i column, const std::string& material) {
                const LodMesh mesh(*world, {lod, floorDiv(column, LodTile{lod}.columns().width())});
                double maxY = 0;
                for (const LodVertex& vertex : mesh.geometry().vertices) {
                    maxY = vertex.appearance.material == world->palette().getMaterialId(material)
                               ? std::max(maxY, decodePosition(mesh, vertex).y)
                               : maxY;
                }
                return maxY;
            };
            QCOMPARE_GT(
                findMaxElevation(district.marketCenter, world->settings().getDistricts()[0]->style.roof),
                world->plan().grading.at(district.marketCenter).groundElevation() + 6.0);
            QCOMPARE_GT(
                findMaxElevation(roadColumn,
                                 world->settings().getGenerators<HighwaySettings>()[0]->surfaceMaterial),
                0.0);
        }
    }

    void coversEachSectorExactlyOnce() {
        const LodMesh mesh(*createPlainWorld(), {1, {-1, 0}});
        SectorLods sectorLods(mesh.tile().sectors().expanded(1), 1);
        const auto computeProjectedArea = [&] {
            const auto indices =
                std::ranges::to<std::vector>(mesh.collectIndexRanges(sectorLods) | std::views::join);
            const auto getVertexPosition = [&](size_t index) {
                return decodePosition(mesh, mesh.geometry().vertices[indices[index]]);
            };
            double area = 0;
            for (size_t firstIndex = 0; firstIndex < indices.size(); firstIndex += 3) {
                area += cross(getVertexPosition(firstIndex + 1) - getVertexPosition(firstIndex),
                              getVertexPosition(firstIndex + 2) - getVertexPosition(firstIndex))
                            .y /
                        2;
            }
            return area;
        };
        QCOMPARE(computeProjectedArea(), 768.0 * 768);
        sectorLods[{-4, 4}] = noSectorLod;
        // Four skirts each extend half a cell into the missing sector.
        QCOMPARE(computeProjectedArea(), 768.0 * 768 - 96 * 96 + 4 * 96 * 4);
    }
};

VOXPLAN_TEST(LodTerrainTest)

} // namespace voxplan::test

#include "LodTerrainTest.moc"
