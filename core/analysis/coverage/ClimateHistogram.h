#pragma once

#include "core/analysis/coverage/ClimateSample.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// Histogram of the climates that occur in a world, sampled on three grids around its center: a primary, a
/// fine and a coarse grid.
class ClimateHistogram {
public:
    static constexpr int primaryGridSpacing = 16;
    static constexpr int primaryGridSize = 384;
    /// Number of bins along each axis of the histogram.
    static constexpr int binsPerAxis = 64;
    static constexpr Box binGrid{{}, {binsPerAxis, binsPerAxis, binsPerAxis}};

    ClimateHistogram(const World& world, Progress& progress);

    /// Area fractions are measured on the first sample. The other two detect small or distant regions.
    const std::vector<ClimateSample>& samples() const { return m_samples; }
    /// Number of the three climate axes that the world uses. If it is 0, zones have no effect.
    size_t axisCount() const;
    /// Rounded bounds that contain every sampled climate.
    const ClimateBox& bounds() const { return m_bounds; }
    /// Returns the number of sampled columns in `bin`. X is altitude, Y is moisture and Z is temperature.
    uint32_t getBinCount(Vec3i bin) const { return m_counts[binGrid.indexOf(bin)]; }
    Vec3i findBin(const ClimatePoint& climate) const;
    /// A representative climate of the land above water.
    const ClimatePoint& typicalClimate() const { return m_typicalClimate; }

    /// Calls `visit(climate)` for every sampled column, unless `axisCount()` is 0.
    template <typename Visitor>
    void forEachClimate(Visitor&& visit) const {
        for (const ClimateSample& sample : m_samples) {
            for (const ClimateSample::Block& block : sample.blocks()) {
                for (size_t column = 0; axisCount() > 0 && column < block.columns.size(); ++column) {
                    visit(sample.getClimate(block, column));
                }
            }
        }
    }

private:
    void findTypicalClimate();

    std::vector<ClimateSample> m_samples;
    ClimateBox m_bounds = fullClimateRange;
    std::vector<uint32_t> m_counts;
    ClimatePoint m_typicalClimate{0, 0.5, 0.5};
};

} // namespace voxplan
