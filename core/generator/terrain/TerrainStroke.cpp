#include "core/generator/terrain/TerrainStroke.h"

#include "core/generator/terrain/Landforms.h"

namespace voxplan {

void TerrainStroke::computeRiverProfile(std::span<const float> heights, std::span<const int32_t> waterLevels,
                                        bool hasWater) {
    constexpr double depthBelowBank = 2;
    const size_t count = m_spline.vertices().size();
    const bool flowsForward = heights.front() >= heights[count - 1];
    m_hasWater = hasWater;
    m_surfaceElevations.resize(count);
    double elevation = std::numeric_limits<double>::max();
    for (size_t step = 0; step < count; ++step) {
        const size_t sampleIndex = flowsForward ? step : count - 1 - step;
        elevation = std::min(
            elevation, std::max<double>(heights[sampleIndex] - depthBelowBank, waterLevels[sampleIndex]));
        m_surfaceElevations[sampleIndex] = elevation;
    }
}

void TerrainStroke::carveRiver(StrokeSpline::Projection nearest, double widthNoise, float& height,
                               int32_t& waterLevel) const {
    constexpr double bankWidth = 3;
    const auto sampleIndex =
        std::min(static_cast<size_t>(nearest.vertexPosition), m_surfaceElevations.size() - 2);
    const double surface = mix(m_surfaceElevations[sampleIndex], m_surfaceElevations[sampleIndex + 1],
                               nearest.vertexPosition - static_cast<double>(sampleIndex));
    const int elevation = floorToInt(surface);
    const double halfWidth = m_stroke.radius * (1 + 0.3 * widthNoise);
    const double bankDistance = nearest.distance - halfWidth;
    // No bank is needed where the existing water is already at least as high as the river.
    const bool needsBank = elevation > waterLevel;
    double targetHeight = 0;
    if (bankDistance < 0) {
        const double fraction = nearest.distance / halfWidth;
        targetHeight =
            std::min<double>(height, elevation - 0.1 - (m_stroke.height - 1) * smoothstep(fraction, 1, 0.1));
    } else {
        const double valleyHeight =
            surface + 0.2 + bankDistance * (0.16 + 0.08 * widthNoise) + bankDistance * bankDistance * 0.011;
        const double bankHeight = std::min(surface + 0.2 + bankDistance * 0.3, surface + 1) -
                                  std::max(bankDistance - bankWidth, 0.0) * 0.5;
        targetHeight =
            std::min<double>(needsBank ? std::max<double>(height, bankHeight) : height, valleyHeight);
    }
    height = static_cast<float>(mix<double>(
        height, targetHeight,
        smoothstep(nearest.distance, m_spline.influenceRadius(), m_spline.influenceRadius() - 30)));
    if (m_hasWater && bankDistance < bankWidth) {
        waterLevel = std::max(waterLevel, elevation);
    }
}

void TerrainStroke::apply(const SamplePositions& columns, float* heights, int32_t* waterLevels,
                          float* moistureBoosts) const {
    using Kind = PlanEdit::Kind;
    thread_local std::vector<StrokeSpline::Projection> nearestPoints;
    if (!m_spline.projectColumns(columns, nearestPoints)) {
        return;
    }
    const double radius = m_stroke.radius;
    alignas(64) std::array<float, maxBatchColumns> widthNoiseValues{};
    alignas(64) std::array<float, maxBatchColumns> ridgeNoiseValues{};
    sampleGradientNoise2D({m_stroke.key("wobble").bits32(), std::max(radius * 1.5, 40.0), 3}, columns,
                          nullptr, nullptr, widthNoiseValues.data());
    if (m_stroke.kind == Kind::Ridge) {
        sampleGradientNoise2D({m_stroke.key("crest").bits32(), std::max(radius * 1.6, 32.0), 4, 0.45, true},
                              columns, nullptr, nullptr, ridgeNoiseValues.data());
    }
    for (size_t i = 0; i < columns.count; ++i) {
        const double splineDistance = nearestPoints[i].distance;
        const double widthNoise = std::clamp<double>(widthNoiseValues[i], -1, 1);
        if (splineDistance >= m_spline.influenceRadius()) {
            continue;
        }
        if (m_stroke.kind == Kind::River) {
            carveRiver(nearestPoints[i], widthNoise, heights[i], waterLevels[i]);
            moistureBoosts[i] = std::max(
                moistureBoosts[i],
                static_cast<float>(m_hasWater ? RiverMoisture::boost *
                                                    smoothstep(splineDistance - radius +
                                                                   RiverMoisture::radiusJitter * widthNoise,
                                                               RiverMoisture::radius, 0)
                                              : 0));
        } else if (m_stroke.kind == Kind::Flatten) {
            heights[i] = static_cast<float>(
                mix<double>(heights[i], m_stroke.height + 0.5,
                            smoothstep(splineDistance, m_spline.influenceRadius(), radius)));
        } else if (m_stroke.kind == Kind::Ridge) {
            const double falloff = std::max(1 - splineDistance / (radius * (1 + 0.4 * widthNoise)), 0.0);
            heights[i] += static_cast<float>(m_stroke.height * falloff * falloff * (2 - falloff) *
                                             (0.55 + 0.75 * ridgeNoiseValues[i]));
        } else {
            heights[i] += static_cast<float>((m_stroke.kind == Kind::Raise ? 1 : -1) * m_stroke.height *
                                             smoothstep(splineDistance, radius, 0));
        }
    }
}

} // namespace voxplan
