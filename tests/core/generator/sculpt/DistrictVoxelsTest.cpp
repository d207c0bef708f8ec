#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/sculpt/props/Props.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <set>

namespace voxplan::test {

class DistrictVoxelsTest : public QObject {
    Q_OBJECT

    static constexpr Box districtBox{{-200, 20, -200}, {200, 90, 200}};

    static std::vector<Polygon> collectOutlines(const World& world) {
        std::vector<Polygon> outlines;
        for (const Building& building : world.plan().districts.front().buildings) {
            outlines.push_back(building.computeOutline());
        }
        for (const Prop* prop : world.plan().listProps()) {
            outlines.push_back(getRectCorners(prop->footprint));
        }
        return outlines;
    }

private Q_SLOTS:
    void styleChangesVoxelsButNotPlan() {
        const auto desertWorld = createPresetWorld("desert-city");
        const auto winterWorld = createPresetWorld("desert-city", {"/detailGenerators/0/style=winter"});
        QVERIFY(collectOutlines(*desertWorld) == collectOutlines(*winterWorld));
        auto desertFractions = VoxelSnapshot(desertWorld, districtBox).computeMaterialFractions();
        auto winterFractions = VoxelSnapshot(winterWorld, districtBox).computeMaterialFractions();
        QCOMPARE_EQ(desertFractions["snow"], 0);
        QCOMPARE_GT(winterFractions["snow"], 0.003);
        QCOMPARE_GT(winterFractions["needles"], 0);
        QCOMPARE_GT(winterFractions["lit-window"], 0);
        QCOMPARE_EQ(winterFractions["limestone"], 0);
        QCOMPARE(computeFingerprint(*createPresetWorld("desert-city", {"/detailGenerators/0/style=winter",
                                                                       "/detailGenerators/0/style=desert"}),
                                    districtBox),
                 computeFingerprint(*desertWorld, districtBox));
    }

    void generatorOrderDoesNotChangeOccupancy() {
        Settings reversedSettings = loadPreset("three-cities");
        std::ranges::reverse(reversedSettings.detailGenerators);
        const Box box{{-300, 20, -300}, {450, 70, 300}};
        const VoxelSnapshot originalVoxels(createPresetWorld("three-cities"), box);
        const VoxelSnapshot reversedVoxels(World::create(reversedSettings), box);
        int64_t differenceCount = 0;
        forEach(box, [&](Vec3i cell) {
            differenceCount += originalVoxels.at(cell).isAir() != reversedVoxels.at(cell).isAir() ? 1 : 0;
        });
        QCOMPARE(differenceCount, 0);
    }

    void damageRemovesMasonryAndAddsRubbleAndSoot() {
        const VoxelSnapshot intactVoxels(createPresetWorld("desert-city", {"/detailGenerators/0/damage=0"}),
                                         districtBox);
        const VoxelSnapshot damagedVoxels(createPresetWorld("desert-city", {"/detailGenerators/0/damage=1"}),
                                          districtBox);
        QCOMPARE(intactVoxels.computeMaterialFractions()["rubble"], 0);
        int collapsedCount = 0;
        for (const Building& building : damagedVoxels.world().plan().districts.front().buildings) {
            const auto countVoxels = [&](const VoxelSnapshot& voxels, int fromFloor,
                                         const std::function<bool(Vec3i)>& predicate) {
                int matchCount = 0;
                forEach(
                    Box::fromFootprint(building.mainRect().expanded(-1),
                                       building.floorElevation + fromFloor * storeyHeight, districtBox.max.y),
                    [&](Vec3i cell) { matchCount += !voxels.at(cell).isAir() && predicate(cell) ? 1 : 0; });
                return matchCount;
            };
            const auto matchAll = [](Vec3i) { return true; };
            if (building.damage == 1 && building.floorCount() >= 3 && building.mainRect().shortSide() > 10) {
                QVERIFY(countVoxels(damagedVoxels, 2, matchAll) < countVoxels(intactVoxels, 2, matchAll) / 2);
                QVERIFY(countVoxels(damagedVoxels, 0, [&](Vec3i cell) {
                            return damagedVoxels.getMaterialName(cell) == "rubble";
                        }) > 10);
                QVERIFY(countVoxels(damagedVoxels, 0,
                                    [&](Vec3i cell) { return damagedVoxels.at(cell).tint.red < 0x70; }) > 0);
                ++collapsedCount;
            }
        }
        QVERIFY(collapsedCount > 0);
    }

    void placesCompleteDecalsOnExteriorWalls() {
        const VoxelSnapshot voxels(createPresetWorld("desert-city", {"/detailGenerators/0/damage=0"}),
                                   districtBox);
        std::set<int> patterns;
        int decalVoxelCount = 0;
        forEach(districtBox, [&](Vec3i cell) {
            if (const Decal decal = voxels.at(cell).decal; decal.pattern != 0) {
                const int horizontalAxis = decal.face / 2 == 0 ? 2 : 0;
                Vec3i diagonalCell = cell;
                diagonalCell[horizontalAxis] ^= 1;
                diagonalCell.y ^= 1;
                QCOMPARE_EQ(voxels.at(diagonalCell).decal, decal);
                QVERIFY(!voxels.world().plan().isBuilding((cell + faceNormals[decal.face]).column()));
                patterns.insert(decal.pattern);
                ++decalVoxelCount;
            }
        });
        QCOMPARE_GT(decalVoxelCount, 200);
        QCOMPARE_EQ(std::ssize(patterns), Decal::patternCount);
    }

    /// Voxels that are not connected to the ground are removed, so a misplaced part would otherwise disappear
    /// without an error.
    void sculptsEveryPropToFullHeight() {
        const auto world = createPresetWorld("desert-city");
        const Palette& palette = world->palette();
        const DressingSettings dressing;
        const PropStyle style{{dressing.detailMaterials, palette}, dressing.tree, {&white, 1}, &dressing};
        for (size_t kindIndex = 0; kindIndex <= static_cast<size_t>(PropKind::Pylon); ++kindIndex) {
            for (const Vec2i facing : compassDirections) {
                const Prop prop =
                    Prop::createCentered({}, static_cast<PropKind>(kindIndex), facing, RandomKey(kindIndex));
                const Box bounds = computeBounds(prop, style);
                Sculptor sculptor(palette, bounds.expanded(3),
                                  Raster<GradedColumn>(prop.footprint, {.landUse = LandUse::Yard}));
                sculpt(sculptor, style, prop);
                Box filledBounds;
                forEach(sculptor.bounds(), [&](Vec3i cell) {
                    filledBounds = sculptor.isFilled(cell)
                                       ? filledBounds.united(Box::fromCenterAndRadius(cell, 0))
                                       : filledBounds;
                });
                QVERIFY2(filledBounds.intersected(bounds) == filledBounds, getPropType(prop.kind).name);
                QVERIFY2(filledBounds.size().y == prop.height, getPropType(prop.kind).name);
                QVERIFY(prop.kind != PropKind::Crane || filledBounds.footprint().longSide() > chunkSize);
            }
        }
    }

    void sculptsSaggingCablesBetweenPoles() {
        const VoxelSnapshot voxels(createPresetWorld("desert-city"), districtBox);
        for (const Cable& cable : voxels.world().plan().districts.front().cables) {
            const Vec3i midpoint = floorDiv(cable.from + cable.to, 2) - Vec3i{0, cable.sag, 0};
            bool hasVoxelAtMidpoint = false;
            forEach(Box::fromCenterAndRadius(midpoint, 1),
                    [&](Vec3i cell) { hasVoxelAtMidpoint = hasVoxelAtMidpoint || !voxels.at(cell).isAir(); });
            QVERIFY(hasVoxelAtMidpoint);
            QVERIFY(!voxels.at(cable.from).isAir());
            QVERIFY(!voxels.at(cable.to).isAir());
        }
    }
};

VOXPLAN_TEST(DistrictVoxelsTest)

} // namespace voxplan::test

#include "DistrictVoxelsTest.moc"
