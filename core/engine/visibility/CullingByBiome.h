#pragma once

#include "core/engine/visibility/CullingStatistics.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// Returns the counts for each biome of `world`. As for ores, a chunk belongs to the biome of its center
/// column.
std::vector<CullCounts> aggregateCullingByBiome(const CullingStatistics& statistics, const World& world);

} // namespace voxplan
