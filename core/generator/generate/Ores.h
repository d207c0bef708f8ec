#pragma once

#include "core/generator/generate/TileColumnCache.h"

namespace voxplan {

/// Selects the chunk's ore with one random draw, and generates its veins in the underground voxels of
/// `chunk`.
void addOres(const GradedTerrain& terrain, const Palette& palette, const TileColumnCache& tile, RandomKey key,
             int chunkY, Chunk& chunk);

} // namespace voxplan
