#pragma once

#include "core/analysis/coverage/ClimateSample.h"

#include <QImage>

namespace voxplan {

/// Renders a biome map over shaded relief. The terrain samples are cached, so redrawing after a zone change
/// is fast.
class BiomeMapRenderer {
public:
    BiomeMapRenderer(const Terrain& terrain, const Rect& grid, int spacing, Progress& progress);

    const Rect& grid() const { return m_sample.grid(); }
    int spacing() const { return m_sample.spacing(); }

    /// If `highlightedClimate` is set, columns whose climate is inside it are highlighted and the others are
    /// dimmed.
    QImage drawImage(const Settings& settings,
                     const std::optional<ClimateBox>& highlightedClimate = {}) const;

private:
    ClimateSample m_sample;
    /// Brightness of each column, indexed by block. The value 128 leaves a color unchanged.
    std::vector<std::vector<uint8_t>> m_brightness;
};

} // namespace voxplan
