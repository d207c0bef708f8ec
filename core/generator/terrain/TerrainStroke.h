#pragma once

#include "core/generator/settings/StrokeSpline.h"

namespace voxplan {

/// A stroke that modifies terrain height. Thread-safe.
class TerrainStroke {
public:
    /// Small enough that a batch's results stay in the CPU cache, and that Blend can often skip an input.
    static constexpr size_t maxBatchColumns = 400;
    /// The maximum distance, in voxels, by which strokes may move the ground outside the terrain's altitude
    /// range.
    static constexpr int heightMargin = 128;

    explicit TerrainStroke(const PlanEdit& stroke) : m_stroke(stroke), m_spline(stroke) {}

    const StrokeSpline& spline() const { return m_spline; }

    /// Computes a river's surface from `heights` and `waterLevels` at each spline sample. The river flows
    /// toward the lower end.
    void computeRiverProfile(std::span<const float> heights, std::span<const int32_t> waterLevels,
                             bool hasWater);

    /// A river raises `moistureBoosts` from 0 toward 1 along its banks.
    void apply(const SamplePositions& columns, float* heights, int32_t* waterLevels,
               float* moistureBoosts) const;

private:
    void carveRiver(StrokeSpline::Projection nearest, double widthNoise, float& height,
                    int32_t& waterLevel) const;

    PlanEdit m_stroke;
    StrokeSpline m_spline;
    /// The river surface elevation at each spline sample.
    std::vector<double> m_surfaceElevations;
    bool m_hasWater = false;
};

} // namespace voxplan
