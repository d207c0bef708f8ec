#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class GraphWorldTest : public QObject {
    Q_OBJECT

    /// Counts the faces of liquid voxels that have air beside or below them.
    static int countLeaks(const VoxelSnapshot& voxels) {
        int leakCount = 0;
        forEach(voxels.box().expanded(-1), [&](Vec3i cell) {
            const bool isLiquid = voxels.getMaterialKind(cell) == MaterialKind::Liquid ||
                                  voxels.getMaterialName(cell) == "lava";
            for (size_t face = 0; isLiquid && face < 6; ++face) {
                leakCount += static_cast<int>(face != 3 && voxels.at(cell + faceNormals[face]).isAir());
            }
        });
        return leakCount;
    }

    /// Counts the columns with at least `minClearance` consecutive air voxels between the ground and the
    /// water.
    static int countArchColumns(const VoxelSnapshot& voxels, int minClearance) {
        const Rect area = voxels.box().footprint();
        const GradedColumnSamples samples = sampleWorldColumns(voxels.world(), area);
        int count = 0;
        forEach(area, [&](Vec2i column) {
            int airRunLength = 0;
            for (int y = samples.ground[area.indexOf(column)]; y > 24 && airRunLength < minClearance; --y) {
                airRunLength = voxels.at(toVec3i(column, y)).isAir() ? airRunLength + 1 : 0;
            }
            count += static_cast<int>(airRunLength == minClearance);
        });
        return count;
    }

    /// Returns the voxel count of the largest connected rock component that does not touch a side of the box.
    static size_t measureLargestFloatingComponent(const VoxelSnapshot& voxels) {
        size_t maxSize = 0;
        for (const std::vector<Vec3i>& component : voxels.findConnectedComponents([&](Vec3i cell) {
                 return voxels.world().palette().isOpaque(voxels.at(cell)) &&
                        !voxels.getMaterialName(cell).ends_with("wood");
             })) {
            const bool isFloating = std::ranges::all_of(
                component, [&](Vec3i cell) { return voxels.box().expanded(-1).contains(cell); });
            maxSize = isFloating ? std::max(maxSize, component.size()) : maxSize;
        }
        return maxSize;
    }

private Q_SLOTS:
    void selectsBiomePerRole() {
        const auto detectMaterials = [](const std::string& role) {
            const Settings settings = makeGraphSettings(
                R"("density": "rock", ")" + role + R"(": "biome")",
                R"({"kind": "x"}, {"kind": "select", "a": 20, "b": 30, "test": "x"}, {"kind": "gradient", "name": "rock", "height": "select"}, {"kind": "biome", "biome": "other"})",
                {R"(/models=[{"name": "pole", "wood": "birch-wood"}])",
                 R"(/biomes/1={"name": "other", "top": "snow", "water": "swamp-water", "treeDensity": 0.02, "trees": [{"model": "pole"}], "vegetationDensity": 0.5, "vegetation": [{"material": "poppy"}]})"});
            auto fractions = VoxelSnapshot(World::create(settings), {{-16, 16, -16}, {32, 48, 16}})
                                 .computeMaterialFractions();
            return std::array{fractions["snow"] > 0, fractions["poppy"] > 0, fractions["birch-wood"] > 0,
                              fractions["swamp-water"] > 0};
        };
        QVERIFY(detectMaterials("vegetation") == (std::array{false, true, false, false}));
        QVERIFY(detectMaterials("tree") == (std::array{false, false, true, false}));
        QVERIFY(detectMaterials("water") == (std::array{false, false, false, true}));
        QVERIFY(detectMaterials("voxel") == (std::array{true, true, true, true}));
    }

    void climateNodeReadsAltitudeAsFractionOfMaxHeight() {
        for (int boundaryAltitude = 30; boundaryAltitude < 60; ++boundaryAltitude) {
            const auto world = World::create(makeGraphSettings(
                R"("density": "rock", "voxel": "climate")",
                R"({"kind": "x"}, {"kind": "y"}, {"kind": "gradient", "name": "rock", "height": "x"}, {"kind": "climate", "altitude": "y:share", "biomeBlend": 0})",
                {"/terrain/maxHeight=177",
                 R"(/biomes/0/zones=[{"temperature": [0.9, 1], "altitude": [-9, )" +
                     std::to_string(boundaryAltitude) + "]}]",
                 "/biomes/1/zones=[{}]"}));
            const GradedColumnSamples samples =
                sampleWorldColumns(*world, {{boundaryAltitude - 1, 0}, {boundaryAltitude + 1, 1}});
            QCOMPARE_EQ(samples.biomes.at(0), 0);
            QCOMPARE_EQ(samples.biomes.at(1), 1);
        }
    }

    void waterLevelOutputFillsLakeAboveSeaLevel() {
        const Settings settings = makeGraphSettings(
            R"("density": "rock", "waterLevel": "select")",
            R"({"kind": "distance"}, {"kind": "select", "a": 60, "b": 0, "test": "distance", "threshold": 12}, {"kind": "gradient", "name": "rock", "height": "curve"},
               {"kind": "curve", "input": "distance", "points": [{"in": 0, "out": 50}, {"in": 12, "out": 66}, {"in": 30, "out": 10}]})");
        const VoxelSnapshot voxels(World::create(settings), {{-40, 0, -40}, {40, 80, 40}});
        QCOMPARE_EQ(voxels.getMaterialName({0, 60, 0}), "water");
        QVERIFY(voxels.at({0, 61, 0}).isAir());
        QCOMPARE_EQ(voxels.getMaterialName({35, 24, 0}), "water");
        QVERIFY(voxels.at({35, 25, 0}).isAir());
        QCOMPARE(countLeaks(voxels), 0);
    }

    void cavernsPresetHasCavesArchesAndNoLeaks() {
        for (const std::string seed : {"1", "2", "3"}) {
            const auto world = createPresetWorld("caverns", {"/seed=" + seed});
            const double airFraction =
                VoxelSnapshot(world, {{-128, -128, -128}, {128, -16, 128}}).computeMaterialFractions()["air"];
            QVERIFY2(airFraction > 0.14, qPrintable(QString::number(airFraction)));
            QVERIFY2(airFraction < 0.27, qPrintable(QString::number(airFraction)));
            const VoxelSnapshot voxels(world, {{-200, 0, -200}, {200, 130, 200}});
            QCOMPARE_GT(countArchColumns(voxels, 12), 1000);
            QCOMPARE(countLeaks(voxels), 0);
        }
    }

    void archipelagoPresetHasLavaArchesAndNoLeaks() {
        for (const std::string seed : {"1", "2", "3"}) {
            const VoxelSnapshot voxels(createPresetWorld("archipelago", {"/seed=" + seed}),
                                       {{-60, 10, -300}, {300, 130, 300}});
            QCOMPARE(voxels.getMaterialName({0, 115, 0}), "lava");
            QCOMPARE_GT(countArchColumns(voxels, 6), 50);
            QCOMPARE_LT(measureLargestFloatingComponent(voxels), 30U);
            QCOMPARE(countLeaks(voxels), 0);
        }
    }
};

VOXPLAN_TEST(GraphWorldTest)

} // namespace voxplan::test

#include "GraphWorldTest.moc"
