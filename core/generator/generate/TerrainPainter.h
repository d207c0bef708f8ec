#pragma once

#include "core/generator/generate/TileColumnCache.h"
#include "core/generator/terrain/DensityField.h"

namespace voxplan {

/// Fills `chunk` with rock, soil, water and caves. `density` must be positioned on the same tile as `tile`.
void paintTerrain(const GradedTerrain& terrain, const TileColumnCache& tile, DensityField& density,
                  int bandThickness, int chunkY, Chunk& chunk);

} // namespace voxplan
