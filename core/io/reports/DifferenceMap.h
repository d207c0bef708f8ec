#pragma once

#include "core/io/maps/Overlays.h"

#include <QImage>

namespace voxplan {

struct DifferenceMap {
    /// An overlay for the first world's map, with one pixel per grid cell.
    QImage image;
    Legend legend;
    /// The fraction of grid cells that differ.
    double differingFraction = 0;
};

/// Compares the heights, the biomes by name, or, for any other `overlay`, the buildings and streets of the
/// two plans. The legend labels the worlds with `names`.
DifferenceMap computeDifferenceMap(std::array<const World*, 2> worlds, const std::array<QString, 2>& names,
                                   Overlay overlay, const Rect& grid, int spacing, Progress& progress);

} // namespace voxplan
