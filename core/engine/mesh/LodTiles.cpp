#include "core/engine/mesh/LodTiles.h"

namespace voxplan {
namespace {

int computeLodDistance(int lod, double distanceScale) {
    constexpr int baseDistance = 768;
    return lod == LodTile::lodCount - 1 ? maxLodDistance : roundToInt((baseDistance << lod) * distanceScale);
}

} // namespace

std::vector<LodTile> collectLodTiles(Vec3 focus) {
    std::vector<LodTile> tiles;
    for (int lod = 0; lod < LodTile::lodCount; ++lod) {
        const int maxDistance = computeLodDistance(lod, 1);
        forEach(Rect::fromCenterAndRadius(focus.floored().column(), maxDistance)
                    .toGridCoordinates(LodTile{lod}.columns().width()),
                [&](Vec2i position) {
                    if (const LodTile tile{lod, position};
                        computeHorizontalDistance(tile.columns(), focus) <= maxDistance) {
                        tiles.push_back(tile);
                    }
                });
    }
    std::ranges::sort(tiles, {}, [&](LodTile tile) {
        return std::pair(-tile.lod, computeHorizontalDistance(tile.columns(), focus));
    });
    return tiles;
}

SectorLods selectSectorLods(Vec3 focus, std::span<const LodTile> tiles, double distanceScale) {
    SectorLods sectorLods(
        Rect::fromCenterAndRadius(focus.floored().column(), maxLodDistance).toGridCoordinates(sectorSize),
        noSectorLod);
    for (const LodTile tile : tiles) {
        const int maxDistance = computeLodDistance(tile.lod, distanceScale);
        forEach(tile.sectors().intersected(sectorLods.bounds()), [&](Vec2i sector) {
            int8_t& lod = sectorLods[sector];
            if ((lod == noSectorLod || tile.lod < lod) &&
                computeHorizontalDistance(computeSectorColumns(sector), focus) <= maxDistance) {
                lod = static_cast<int8_t>(tile.lod);
            }
        });
    }
    return sectorLods;
}

} // namespace voxplan
