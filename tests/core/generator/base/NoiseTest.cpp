#include "core/generator/base/Columns.h"
#include "core/generator/base/Random.h"
#include "support/Test.h"

#include <hwy/detect_targets.h>
#include <numbers>

namespace voxplan::test {

class NoiseTest : public QObject {
    Q_OBJECT

    static std::vector<float> sampleNoiseGrid(const Rect& area, const NoiseParameters& noise,
                                              int spacing = 1) {
        const Columns columns(area, spacing);
        std::vector<float> values;
        sampleGradientNoise2D(noise, columns.samples(), nullptr, nullptr, ensurePaddedSize(values, columns));
        values.resize(columns.size());
        return values;
    }

private Q_SLOTS:
    void distributionIsIndependentOfOctaveCount() {
        for (const int octaveCount : {1, 5}) {
            const auto values = sampleNoiseGrid({{}, {200, 200}}, {7, 40, octaveCount}, 17);
            const auto inRangeCount =
                std::ranges::count_if(values, [](float value) { return std::abs(value) < 0.65F; });
            VERIFY_NEAR(std::accumulate(values.begin(), values.end(), 0.0) / 40000, 0, 0.02);
            VERIFY_NEAR(static_cast<double>(inRangeCount) / 40000, 0.95, 0.03);
        }
    }

    void staysSmoothAtLargeCoordinates() {
        for (const int z : {0, 1'000'000, -1'000'000}) {
            const auto values = sampleNoiseGrid({{z, z}, {z + 1, z + 5000}}, {3, 300});
            for (size_t i = 2; i < values.size(); ++i) {
                QVERIFY(std::abs(values[i] - 2 * values[i - 1] + values[i - 2]) < 3e-4F);
            }
            QVERIFY(std::ranges::max(values) - std::ranges::min(values) > 0.5F);
        }
    }

    void columnSamplingMatchesPointSampling() {
        const Columns columns({{-3, 1000}, {2, 1007}}, 5);
        const size_t stride = getPaddedCount(columns.size());
        for (const NoiseParameters& noise :
             {NoiseParameters{1, 84, 2}, NoiseParameters{2, 5, 4, 0.6, true, 3}}) {
            const SampleElevations elevations{-22, 4, SampleElevations::maxCount};
            std::vector<float> columnValues(elevations.count * stride);
            sampleGradientNoise3D(noise, columns.samples(), elevations, columnValues.data());
            for (size_t elevationIndex = 0; elevationIndex < elevations.count; ++elevationIndex) {
                const std::vector y(stride,
                                    elevations.first + static_cast<int>(elevationIndex) * elevations.spacing);
                std::vector<float> values(stride);
                sampleGradientNoise3D(noise,
                                      {columns.samples().x, y.data(), columns.samples().z, columns.size()},
                                      values.data());
                QVERIFY(std::ranges::equal(
                    std::span(values).first(columns.size()),
                    std::span(columnValues).subspan(elevationIndex * stride, columns.size())));
            }
        }
    }

    void sinTurnsMatchesStdSin() {
        for (int step = -500; step < 500; ++step) {
            VERIFY_NEAR(sinTurns(step / 137.0), std::sin(step / 137.0 * 2 * std::numbers::pi), 1e-6);
        }
    }

    void uniformIntIncludesBothBounds() {
        std::map<int, int> counts;
        for (int i = 0; i < 40000; ++i) {
            ++counts[RandomKey(1)(i).uniformInt(-1, 2)];
        }
        QCOMPARE(counts.size(), 4U);
        VERIFY_NEAR(counts[-1], 10000, 400);
        VERIFY_NEAR(counts[2], 10000, 400);
    }

    void scalableVectorTargetsAreDisabled() {
        constexpr int64_t scalableTargets = HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128;
        QCOMPARE(int64_t{HWY_DISABLED_TARGETS} & scalableTargets, scalableTargets);
    }
};

VOXPLAN_TEST(NoiseTest)

} // namespace voxplan::test

#include "NoiseTest.moc"
