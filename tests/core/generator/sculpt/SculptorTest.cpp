#include "core/generator/sculpt/StampCache.h"
#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class SculptorTest : public QObject {
    Q_OBJECT

    const Palette m_palette{{{.name = "a"}, {.name = "b"}}};
    const Grading m_emptyGrading;
    static constexpr Voxel firstVoxel{1};
    static constexpr Voxel secondVoxel{2};

private Q_SLOTS:
    void internReturnsMaterialIdForPlainVoxel() {
        QCOMPARE(m_palette.intern(secondVoxel), 2);
        const Voxel slab = secondVoxel.withShape(lowerSlab).withTint(Color::fromHex(0x102030));
        QCOMPARE_GT(m_palette.intern(slab), 2);
        QCOMPARE_EQ(m_palette.intern(slab), m_palette.intern(slab));
        QVERIFY(m_palette.voxel(m_palette.intern(slab)) == slab);
    }

    void internThrowsWhenStatesAreExhausted() {
        const Palette palette({{.name = "a"}});
        VERIFY_CONTAINS(captureErrorMessage([&] {
                            for (uint32_t tint = 0; tint < stateCapacity; ++tint) {
                                palette.intern(firstVoxel.withTint(Color::fromHex(tint)));
                            }
                        }),
                        "distinct combinations");
    }

    void mergesSubvoxelsIntoFullCube() {
        Sculptor sculptor(m_palette, Box::fromCenterAndRadius({}, 2));
        sculptor.fillSubvoxels({{-2, -2, -2}, {0, 1, 0}}, firstVoxel);
        QCOMPARE_EQ(sculptor.at({-1, -1, -1}), firstVoxel);
        QCOMPARE_EQ(sculptor.at({-1, 0, -1}), firstVoxel.withShape(lowerSlab));
        sculptor.fillSubvoxels({{-2, 1, -2}, {0, 2, 0}}, secondVoxel);
        QVERIFY(sculptor.at({-1, 0, -1}) == firstVoxel);
    }

    void removesUnsupportedVoxels() {
        Sculptor sculptor(m_palette, {{}, {4, 8, 1}},
                          Raster<GradedColumn>({{}, {4, 1}}, {.landUse = LandUse::Yard}));
        sculptor.fill({{}, {1, 8, 1}}, firstVoxel);
        sculptor.fill({{0, 2, 0}, {4, 3, 1}}, firstVoxel);
        sculptor.carve({{0, 5, 0}, {1, 6, 1}});
        sculptor.put({3, 3, 0}, firstVoxel.withShape(upperSlab));
        QCOMPARE(sculptor.removeUnsupported().size(), 3U);
        QVERIFY(sculptor.isFilled({3, 2, 0}));
        QVERIFY(!sculptor.isFilled({0, 6, 0}));
    }

    void sculptsStructureOnceForAllChunks() {
        int sculptCount = 0;
        const Box towerBounds{{-3, 20, 30}, {3, 70, 34}};
        const StampCache stampCache(m_palette, m_emptyGrading, {{towerBounds, [&](Sculptor& sculptor) {
                                                                     ++sculptCount;
                                                                     sculptor.fill(towerBounds, firstVoxel);
                                                                 }}});
        const auto chunk = std::make_unique<Chunk>();
        int64_t voxelCount = 0;
        forEach(Box::fromCenterAndRadius({}, 3), [&](Vec3i chunkPosition) {
            chunk->fill(air);
            stampCache.blitToChunk(*chunk, chunkPosition);
            forEach(chunkExtent, [&](Vec3i cell) { voxelCount += chunk->at(cell); });
        });
        QCOMPARE(voxelCount, towerBounds.volume());
        QCOMPARE(sculptCount, 1);
    }

    void laterStampCarvesAndUnsetCellsStayUnchanged() {
        const Box rowBounds{{}, {4, 1, 1}};
        const auto fillFirstStamp = [](Sculptor& sculptor) { sculptor.fill({{}, {2, 1, 1}}, secondVoxel); };
        const auto carveSecondStamp = [](Sculptor& sculptor) { sculptor.carve({{1, 0, 0}, {3, 1, 1}}); };
        const auto chunk = std::make_unique<Chunk>();
        chunk->fill(firstVoxel.material);
        StampCache(m_palette, m_emptyGrading, {{rowBounds, fillFirstStamp}, {rowBounds, carveSecondStamp}})
            .blitToChunk(*chunk, {});
        QCOMPARE((std::array{chunk->at({0, 0, 0}), chunk->at({1, 0, 0}), chunk->at({2, 0, 0}),
                             chunk->at({3, 0, 0})}),
                 (std::array<StateId, 4>{2, air, air, 1}));
    }

    void keepsFoundationsSolidOverCaves() {
        const auto world = createPresetWorld(
            "desert-city", {"/detailGenerators/0/site=as-found", "/detailGenerators/0/damage=0",
                            "/detailGenerators/0/size=200", "/terrain/mountains=1", "/terrain/caves=1"});
        const Box structureBounds = world->stampCache().bounds();
        const VoxelSnapshot voxels(world,
                                   Box::fromFootprint(structureBounds.footprint(), structureBounds.min.y - 8,
                                                      structureBounds.max.y));
        int slopedBuildingCount = 0;
        for (const Building& building : world->plan().districts.front().buildings) {
            forEach(Box::fromFootprint(building.wings.front().rect, building.foundationElevation - 4,
                                       building.floorElevation),
                    [&](Vec3i cell) {
                        const bool isBelowCaveFill =
                            cell.y < world->plan().grading.at(cell.column()).groundElevation() - 5;
                        QVERIFY(isBelowCaveFill || world->palette().isOpaque(voxels.at(cell)));
                    });
            QVERIFY(voxels.at(toVec3i(building.door, building.floorElevation)).isAir());
            QVERIFY(voxels.at(toVec3i(building.door, building.floorElevation + 1)).isAir());
            slopedBuildingCount += building.floorElevation - building.foundationElevation > 2 ? 1 : 0;
        }
        QVERIFY(slopedBuildingCount > 0);
    }
};

VOXPLAN_TEST(SculptorTest)

} // namespace voxplan::test

#include "SculptorTest.moc"
