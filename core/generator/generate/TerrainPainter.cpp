#include "core/generator/generate/TerrainPainter.h"

namespace voxplan {
namespace {

/// The first biome paints every column. Each other biome repaints its own columns, unless its rock is
/// identical.
void paintRock(const GradedTerrain& terrain, const TileColumnCache::Stack& stack, int bottom,
               int bandThickness, Chunk::Brick brick) {
    const UndergroundSpan* baseSpan = nullptr;
    for (const uint16_t biome : stack.biomes) {
        const Underground& spans = terrain.biomes()[biome].underground;
        const auto first = findSpan(spans, bottom);
        const auto last = std::find_if(first, spans.end(), [&](const UndergroundSpan& span) {
            return span.bottom >= bottom + brickSize;
        });
        const bool isFirst = biome == stack.biomes.front();
        if (last == first + 1 && isFirst) {
            baseSpan = &*first;
        } else if (last == first + 1 && baseSpan != nullptr && baseSpan->intervals == first->intervals) {
            continue;
        }
        for (auto span = first; span != last; ++span) {
            const UndergroundPass pass{&*span, isFirst ? std::nullopt : std::optional(biome),
                                       std::max(span->bottom - bottom, 0)};
            paintUnderground(stack.columns, bottom, bandThickness, pass, brick);
        }
    }
}

/// Fills the space under an overhang up to the water level, even where the ground is far above that level.
void floodUndercuts(const StackColumns& columns, int bottom, const BrickBits& uncarved, Chunk::Brick brick) {
    forEach(brickExtent, [&](Vec3i cell) {
        const size_t voxel = brickExtent.indexOf(cell);
        const size_t column = brickExtent.footprint().indexOf(cell.column());
        if (brick[voxel] == air && (uncarved[voxel / brickSize] >> cell.z & 1) == 0 &&
            bottom + cell.y <= std::min(columns.waterLevel[column], columns.caveCeiling[column])) {
            brick[voxel] = columns.water[column];
        }
    });
}

} // namespace

void paintTerrain(const GradedTerrain& terrain, const TileColumnCache& tile, DensityField& density,
                  int bandThickness, int chunkY, Chunk& chunk) {
    chunk.fill(air);
    if (chunkY * chunkSize <= tile.maxGround()) {
        density.moveToChunk(chunkY);
    }
    for (size_t index = 0; index < bricksPerChunk; ++index) {
        const Vec3i corner = Chunk::getBrickOrigin(index);
        const TileColumnCache::Stack& stack = tile.stackAt(corner.column());
        const int bottom = chunkY * chunkSize + corner.y;
        const int top = bottom + brickSize - 1;
        if (bottom > stack.maxNonAirY) {
            continue;
        }
        const bool hasGround = bottom <= stack.maxGround;
        const auto fill = hasGround ? density.moveToBrick(corner) : DensityField::Fill::Solid;
        const bool canFlood = hasGround && bottom <= stack.maxWaterLevel && density.canBeUndercut();
        if (fill == DensityField::Fill::Empty && !canFlood && top <= stack.minCaveCeiling) {
            continue;
        }
        const Chunk::Brick brick = chunk.overwriteBrick(index);
        if (hasGround) {
            paintRock(terrain, stack, bottom, bandThickness, brick);
        }
        if (top >= stack.minSoilBottom) {
            paintSurface(stack.columns, bottom, brick);
        }
        if (fill != DensityField::Fill::Solid) {
            carveCaves(stack.columns, bottom, density.computeSolidMask(), brick);
            if (canFlood) {
                floodUndercuts(stack.columns, bottom, density.computeUncarvedMask(), brick);
            }
        }
    }
}

} // namespace voxplan
