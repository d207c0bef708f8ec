#include "core/engine/render/TintGradient.h"

#include "core/generator/base/Random.h"
#include "core/generator/base/Raster.h"

namespace voxplan {
namespace {

/// Adds one octave of value noise that wraps at `tintNoisePeriod`.
void addTintNoiseOctave(std::vector<double>& noiseValues, int wavelength, double amplitude) {
    const int cellCount = tintNoisePeriod / wavelength;
    Raster<double> lattice(Rect{{}, {cellCount + 1, cellCount + 1}});
    forEach(lattice.bounds(), [&](Vec2i position) {
        lattice[position] = RandomKey()(wavelength)(Vec2i{position.x % cellCount, position.z % cellCount})
                                .uniformSigned(amplitude);
    });
    forEach(Rect{{}, {cellCount, cellCount}}, [&](Vec2i cell) {
        forEach(Rect{{}, {wavelength, wavelength}}, [&](Vec2i localOffset) {
            const Vec2 fraction = Vec2::fromVec2i(localOffset) * (1.0 / wavelength);
            const auto interpolateRow = [&](int rowOffset) {
                return mix(lattice[cell + Vec2i{0, rowOffset}], lattice[cell + Vec2i{1, rowOffset}],
                           fraction.x);
            };
            const Vec2i position = cell * wavelength + localOffset;
            noiseValues[static_cast<size_t>(position.z) * tintNoisePeriod +
                        static_cast<size_t>(position.x)] +=
                mix(interpolateRow(0), interpolateRow(1), fraction.z);
        });
    });
}

} // namespace

std::span<const uint8_t> getTintNoiseTable() {
    static const std::vector<uint8_t> bytes = [] {
        std::vector<double> noiseValues(size_t{tintNoisePeriod} * tintNoisePeriod, 0.42);
        for (const auto& [wavelength, amplitude] :
             {std::pair(64, 0.42), {32, 0.26}, {16, 0.2}, {8, 0.12}, {2, 0.1}}) {
            addTintNoiseOctave(noiseValues, wavelength, amplitude);
        }
        std::vector<uint8_t> quantized(noiseValues.size());
        std::ranges::transform(noiseValues, quantized.begin(), [](double noiseValue) {
            return static_cast<uint8_t>(std::clamp(noiseValue, 0.0, 1.0) * 255);
        });
        return quantized;
    }();
    return bytes;
}

double sampleTintNoise(Vec3i voxel) {
    const auto wrapCoordinate = [&](int coordinate) {
        return static_cast<size_t>(floorMod(coordinate + voxel.y, tintNoisePeriod));
    };
    return getTintNoiseTable()[wrapCoordinate(voxel.z) * tintNoisePeriod + wrapCoordinate(voxel.x)] / 255.0;
}

Rgb computeTintGradientFactor(const Material& material) {
    const Rgb from = toLinearRgb(material.color);
    const Rgb to = toLinearRgb(material.tintGradient.value_or(material.color));
    // The offset and the clamp keep the ratio finite when `start` is 0.
    const auto computeRatio = [](float end, float start) {
        return std::min((end + 1e-3F) / (start + 1e-3F), 4.0F);
    };
    return {computeRatio(to.red, from.red), computeRatio(to.green, from.green),
            computeRatio(to.blue, from.blue)};
}

} // namespace voxplan
