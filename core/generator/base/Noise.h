#pragma once

// Noise evaluated in SIMD batches, with bit-identical results for every vector width. Positions are converted
// to fixed-point phases before any floating-point operation, so the precision at a million voxels equals that
// at the origin. An octave has a period of 4,096 wavelengths.

#include <cstddef>
#include <cstdint>

namespace voxplan {

/// Kernels process full vectors, so each array needs a capacity of `getPaddedCount` values.
inline constexpr size_t maxSimdLanes = 16;

constexpr size_t getPaddedCount(size_t count) {
    return (count + maxSimdLanes - 1) / maxSimdLanes * maxSimdLanes;
}

/// Sample coordinates as a structure of arrays. 2D noise does not read `y`.
struct SamplePositions {
    const int32_t* x = nullptr;
    const int32_t* y = nullptr;
    const int32_t* z = nullptr;
    size_t count = 0;
};

struct NoiseParameters {
    uint32_t seed = 0;
    /// Wavelength of the first octave in voxels; at least 2. Each further octave has slightly more than twice
    /// the frequency.
    double wavelength = 64;
    int octaveCount = 1;
    /// Amplitude of each octave relative to the previous one.
    double gain = 0.5;
    /// Selects ridged noise, whose values are in [0, 1].
    bool ridged = false;
    /// Ratio of horizontal to vertical feature size in 3D noise.
    double flattening = 1;

    friend bool operator==(const NoiseParameters&, const NoiseParameters&) = default;
};

/// Samples 2D gradient noise. The mean is 0, and 95% of the values are within ±0.65. `shiftX` and `shiftZ`
/// displace each sample by up to 1,000 voxels; both may be null.
void sampleGradientNoise2D(const NoiseParameters& noise, const SamplePositions& positions,
                           const float* shiftX, const float* shiftZ, float* output);

/// Samples 3D gradient noise, whose distribution is similar to that of the 2D noise.
void sampleGradientNoise3D(const NoiseParameters& noise, const SamplePositions& positions, float* output);

/// Evenly spaced Y coordinates in ascending order.
struct SampleElevations {
    static constexpr size_t maxCount = 16;

    int first = 0;
    int spacing = 1;
    size_t count = 1;
};

/// Samples each of `columns` at each of `elevations`. The values equal those of the per-position overload,
/// which is several times slower. Each elevation occupies `getPaddedCount(columns.count)` elements of
/// `output`.
void sampleGradientNoise3D(const NoiseParameters& noise, const SamplePositions& columns,
                           const SampleElevations& elevations, float* output);

/// Returns an upper bound on the absolute value of 3D noise.
float computeNoise3DBound(const NoiseParameters& noise);

/// The output of cellular (Worley) noise. `gain` is the jitter of the feature points, in [0, 1].
enum class CellularOutput : uint8_t {
    /// Distance to the nearest feature point, in voxels.
    Distance,
    /// Half the difference between the distances to the two nearest feature points; 0 on a cell's edge.
    EdgeDistance,
    /// A value in [0, 1) that is constant within a cell.
    CellValue
};
void sampleCellularNoise(const NoiseParameters& noise, CellularOutput outputKind,
                         const SamplePositions& positions, const float* shiftX, const float* shiftZ,
                         float* output);

/// Samples branching V-shaped gullies that descend the gradient (`slopeX`, `slopeZ`). Values are
/// approximately in [-1, 1].
void sampleGullyNoise(const NoiseParameters& noise, const SamplePositions& positions, const float* slopeX,
                      const float* slopeZ, float* output);

/// Writes an independent random value in [0, 1) for each column.
void sampleWhiteNoise(uint32_t seed, const SamplePositions& positions, float* output);

} // namespace voxplan
