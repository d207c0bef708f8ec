#pragma once

#include "core/generator/generate/World.h"

#include <QImage>
#include <QString>

namespace voxplan {

/// The quantity that colors the terrain under a plan.
enum class Overlay : uint8_t { Relief, Biome, Height, Slope, Moisture, Temperature, Damage };

struct Legend {
    struct Entry {
        Color color;
        QString label;
    };

    /// If true, the entry colors form a continuous gradient.
    bool isRamp = false;
    std::vector<Entry> entries;
};

/// Returns an empty legend for `Overlay::Relief`, and for a climate axis that `world` does not have.
Legend createOverlayLegend(const World& world, Overlay overlay);

/// Draws a hillshaded map with one pixel per cell of `grid`. Draws the relief map if the legend of `overlay`
/// is empty.
QImage drawOverlayMap(const World& world, Overlay overlay, const Rect& grid, int spacing, Progress& progress);

} // namespace voxplan
