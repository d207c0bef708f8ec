#include "support/Test.h"
#include "support/Worlds.h"

namespace voxplan::test {

class OresTest : public QObject {
    Q_OBJECT

    /// Returns the coal and gold voxel counts of each chunk in `chunks`.
    static std::vector<std::map<std::string, int>> countOresPerChunk(const World& world, const Box& chunks) {
        std::vector<std::map<std::string, int>> chunkCounts;
        forEach(chunks.footprint(), [&](Vec2i tile) {
            world.generate(tile, {chunks.min.y, chunks.max.y}, [&](Vec3i /*position*/, const Chunk& chunk) {
                std::vector<int> counts(world.palette().materials().size());
                forEach(chunkExtent, [&](Vec3i cell) { ++counts[chunk.at(cell)]; });
                auto& countsByName = chunkCounts.emplace_back();
                for (const char* ore : {"coal", "gold"}) {
                    countsByName[ore] = counts[world.palette().getMaterialId(ore)];
                }
            });
        });
        return chunkCounts;
    }

private Q_SLOTS:
    void respectsProbabilityVeinCountAndVeinSize() {
        const auto world = createPlainWorld({R"(/biomes/0/ores=[
            {"material": "coal", "probability": [0, 0.12], "depth": [0, 9000], "veins": [2, 4], "veinSize": [7, 7]},
            {"material": "gold", "probability": [0.12, 0.15], "depth": [0, 9000], "veins": [1, 1], "veinSize": [3, 5]}])"});
        std::map<int, double> coalHistogram;
        std::map<int, double> goldHistogram;
        auto chunks = countOresPerChunk(*world, {{-8, -16, -8}, {8, 0, 8}});
        for (auto& counts : chunks) {
            QVERIFY(counts["coal"] == 0 || counts["gold"] == 0);
            coalHistogram[counts["coal"]] += 1.0 / static_cast<double>(chunks.size());
            goldHistogram[counts["gold"]] += 1.0 / static_cast<double>(chunks.size());
        }
        QCOMPARE(coalHistogram.size(), 4U);
        QCOMPARE(goldHistogram.size(), 4U);
        for (const int step : {0, 1, 2}) {
            VERIFY_NEAR(coalHistogram[14 + 7 * step], 0.04, 0.012);
            VERIFY_NEAR(goldHistogram[3 + step], 0.01, 0.006);
        }
    }

    void restrictsVeinsToDepthRangeAndSolidGround() {
        const Settings settingsWithoutOres = makePlainSettings({"/terrain/caves=1", "/terrain/hills=1"});
        const Box box{{0, -32, 0}, {128, 96, 128}};
        const VoxelSnapshot before(World::create(settingsWithoutOres), box);
        const VoxelSnapshot after(
            World::create(withAssignments(
                settingsWithoutOres,
                {R"(/biomes/0/ores=[{"probability": [0, 1], "depth": [5, 30], "veins": [30, 30], "veinSize": [20, 40]}])"})),
            box);
        const GradedColumnSamples samples = sampleWorldColumns(after.world(), box.footprint());
        Interval<int> depths{1000, 0};
        forEach(box, [&](Vec3i cell) {
            if (after.getMaterialName(cell) == "coal") {
                const int depth = samples.ground[box.footprint().indexOf(cell.column())] - cell.y;
                depths = {std::min(depths.min, depth), std::max(depths.max, depth)};
                QCOMPARE(before.getMaterialName(cell), "dirt");
            }
        });
        QCOMPARE(depths.min, 5);
        QCOMPARE(depths.max, 30);
        for (const auto& vein : after.findConnectedComponents(
                 [&](Vec3i cell) { return after.getMaterialName(cell) == "coal"; })) {
            QVERIFY(vein.size() > 1);
        }
    }
};

VOXPLAN_TEST(OresTest)

} // namespace voxplan::test

#include "OresTest.moc"
