#pragma once

// Top-down images of the terrain, north up. Each has one pixel per cell of `grid`, and a cell is `spacing`
// columns wide.

#include "core/generator/generate/World.h"

#include <QImage>

namespace voxplan {

struct MapLayer {
    const char* name;
    QImage (*draw)(const World& world, const Rect& grid, int spacing, Progress& progress);
};

std::span<const MapLayer> getMapLayers();

/// Maps the 16-bit samples of the `height` layer to the altitude of the ground voxel.
struct HeightScale {
    explicit HeightScale(const World& world);

    /// The altitude of sample value 0.
    int minAltitude;
    int stepsPerVoxel;
};

/// Draws the terrain in its material colors, with hillshading from the northwest.
QImage drawReliefMap(const World& world, const Rect& grid, int spacing, Progress& progress);

} // namespace voxplan
