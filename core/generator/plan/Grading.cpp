#include "core/generator/plan/Grading.h"

namespace voxplan {

void applyPatch(Grading& grading, const Raster<GradedColumn>& patch, size_t districtIndex) {
    forEach(patch.bounds().toGridCoordinates(chunkSize), [&](Vec2i tilePosition) {
        Grading::Tile* tile = nullptr;
        const Rect overlap = getTileRect(tilePosition).intersected(patch.bounds());
        for (Vec2i start = overlap.min; start.x < overlap.max.x; ++start.x) {
            for (size_t index = Grading::indexInTile(start);
                 const GradedColumn& graded : patch.getStrip(start, overlap.depth())) {
                if (graded.isGraded()) {
                    tile = tile == nullptr ? &grading.getOrCreateTile(tilePosition) : tile;
                    if (GradedColumn& current = (*tile)[index];
                        graded.landUse != LandUse::Verge || current.landUse <= LandUse::Verge) {
                        current = graded;
                        current.districtIndex = static_cast<uint8_t>(districtIndex);
                    }
                }
                ++index;
            }
        }
    });
}

Raster<GradedColumn> copyGradedColumns(const Grading& grading, const Rect& area) {
    Raster<GradedColumn> columns(area);
    forEach(area.toGridCoordinates(chunkSize), [&](Vec2i tilePosition) {
        if (const Grading::Tile* tile = grading.findTile(tilePosition)) {
            forEach(getTileRect(tilePosition).intersected(area),
                    [&](Vec2i column) { columns[column] = (*tile)[Grading::indexInTile(column)]; });
        }
    });
    return columns;
}

} // namespace voxplan
