#include "core/generator/climate/ClimateMap.h"
#include "core/generator/base/Columns.h"
#include "support/Test.h"

namespace voxplan::test {

class ClimateMapTest : public QObject {
    Q_OBJECT

    struct Climate {
        float altitude;
        float moisture;
        std::optional<float> temperature = 0.5F;
    };

    static std::vector<int32_t> lookUpBiomes(const std::vector<std::vector<Zone>>& zones,
                                             const Climate& climate, double jitter = 0, int count = 1) {
        std::vector<Biome> biomes(zones.size());
        for (size_t i = 0; i < zones.size(); ++i) {
            biomes[i].zones = zones[i];
        }
        const Columns columns({{}, {count, 1}});
        const auto makeFilledArray = [&](float value) {
            return std::vector<float>(getPaddedCount(columns.size()), value);
        };
        const auto temperature = makeFilledArray(climate.temperature.value_or(0));
        std::vector<int32_t> biomeIndices;
        ClimateMap(biomes, 100)
            .lookUp(columns.samples(),
                    {makeFilledArray(climate.altitude).data(), makeFilledArray(climate.moisture).data(),
                     climate.temperature ? temperature.data() : nullptr},
                    {jitter, RandomKey(1)}, ensurePaddedSize(biomeIndices, columns));
        biomeIndices.resize(columns.size());
        return biomeIndices;
    }

    static int lookUpBiome(const std::vector<std::vector<Zone>>& zones, const Climate& climate) {
        return lookUpBiomes(zones, climate).front();
    }

private Q_SLOTS:
    void includesMinimumAndExcludesMaximum() {
        const std::vector<std::vector<Zone>> zones{{{{10, 20}, {0.25, 0.5}, {0.25, 0.75}}}, {Zone{}}};
        QCOMPARE(lookUpBiome(zones, {10, 0.25F, 0.25F}), 0);
        QCOMPARE(lookUpBiome(zones, {20, 0.3F}), 1);
        QCOMPARE(lookUpBiome(zones, {15, 0.5F}), 1);
        QCOMPARE(lookUpBiome(zones, {15, 0.3F, 0.75F}), 1);
        QCOMPARE(lookUpBiome(zones, {9, 0.3F}), 1);
    }

    void includesUpperBoundOfOne() {
        QCOMPARE(lookUpBiome({{{{0, 0}, {0.5, 1}, {0.5, 1}}}, {Zone{}}}, {0, 1, 1}), 0);
        QCOMPARE(lookUpBiome({{{{0, 1}}}, {Zone{}}}, {1, 0.5F}), 1);
    }

    void treatsZeroRangeAsWildcard() {
        QCOMPARE(lookUpBiome({{{{0, 0}, {0, 0.5}, {0, 0}}}, {Zone{}}}, {-400, 0.2F, 0.9F}), 0);
        QCOMPARE(lookUpBiome({{{{0, 0}, {0, 0}}}, {Zone{}}}, {0, 0.2F}), 1);
    }

    void ignoresTemperatureWithoutInput() {
        const std::vector<std::vector<Zone>> zones{{{{0, 0}, {0, 1}, {0.8, 0.9}}}, {Zone{}}};
        QCOMPARE(lookUpBiome(zones, {0, 0.5F, 0.1F}), 1);
        QCOMPARE(lookUpBiome(zones, {0, 0.5F, std::nullopt}), 0);
    }

    void selectsFirstBiomeWithMatchingZone() {
        QCOMPARE(lookUpBiome({{}, {{{0, 5}}, {{50, 60}}}, {Zone{}}}, {55, 0.5F}), 1);
    }

    void fallsBackToNearestZone() {
        // With a `maxHeight` of 100, an altitude difference of 10 weighs as much as a moisture difference of
        // 0.1.
        const std::vector<std::vector<Zone>> zones{{{{0, 10}, {0.5, 1}}}, {{{0, 100}, {0, 0.3}}}};
        QCOMPARE(lookUpBiome(zones, {25, 0.5F}), 0);
        QCOMPARE(lookUpBiome(zones, {35, 0.5F}), 1);
    }

    void limitsJitterToAmplitude() {
        const std::vector<std::vector<Zone>> zones{
            {{{0, 0}, {0, 0.5}}}, {{{0, 0}, {0.5, 0.7}}}, {{{0, 0}, {0.7, 1}}}};
        const auto measureFraction = [&](int biome, float moisture) {
            return static_cast<double>(
                       std::ranges::count(lookUpBiomes(zones, {0, moisture}, 0.08, 20000), biome)) /
                   20000;
        };
        VERIFY_NEAR(measureFraction(1, 0.5F), 0.5, 0.02);
        VERIFY_NEAR(measureFraction(1, 0.46F), 0.25, 0.02);
        QCOMPARE(measureFraction(1, 0.419F), 0);
        QCOMPARE(measureFraction(2, 0.5F), 0);
    }
};

VOXPLAN_TEST(ClimateMapTest)

} // namespace voxplan::test

#include "ClimateMapTest.moc"
