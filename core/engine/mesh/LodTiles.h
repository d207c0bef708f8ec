#pragma once

#include "core/engine/store/Residency.h"
#include "core/generator/base/Raster.h"

namespace voxplan {

/// The maximum draw distance of LOD terrain, in voxels.
inline constexpr int maxLodDistance = 4096;

/// A square of LOD terrain. Each LOD has twice the cell size and twice the draw distance of the previous one.
struct LodTile {
    static constexpr int lodCount = 4;
    static constexpr int cellsPerSide = 96;

    int lod = 0;
    Vec2i position;

    friend constexpr auto operator<=>(LodTile, LodTile) = default;
    /// The side of a cell, in columns. At every LOD, a sector is an integer number of cells.
    constexpr int cellSize() const { return 4 << lod; }
    constexpr Rect columns() const {
        return {position * (cellsPerSide * cellSize()),
                (position + Vec2i{1, 1}) * (cellsPerSide * cellSize())};
    }
    constexpr Rect sectors() const { return columns().toGridCoordinates(sectorSize); }
};

/// Returns the tiles around `focus`, sorted coarsest first and then nearest first, so that the view is
/// covered early and then refined.
std::vector<LodTile> collectLodTiles(Vec3 focus);

/// The LOD at which each sector is drawn.
using SectorLods = Raster<int8_t>;
/// The sector is out of range, has no tile yet, or is drawn as voxels.
inline constexpr int8_t noSectorLod = -1;

/// Selects for each sector the finest LOD that is in `tiles` and within its draw distance of `focus`.
/// `distanceScale` scales the draw distances.
SectorLods selectSectorLods(Vec3 focus, std::span<const LodTile> tiles, double distanceScale);

} // namespace voxplan
