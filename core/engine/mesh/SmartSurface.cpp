#include "core/engine/mesh/SmartSurface.h"

namespace voxplan {

StateOverrides computeSmartSurfaceOverrides(const World& world, const VoxelStore::Reader& reader,
                                            const Box& box) {
    constexpr Vec3i up{0, 1, 0};
    const Palette& palette = world.palette();
    std::vector<Vec3i> exposedCells;
    Columns columns;
    const auto addIfExposed = [&](Vec3i cell) {
        if (box.contains(cell) && !palette.isAirOrPlant(reader.at(cell)) &&
            palette.isAirOrPlant(reader.at(cell + up))) {
            exposedCells.push_back(cell);
            columns.append(cell.column());
        }
    };
    forEach(Box{box.min, box.max + up}.toGridCoordinates(chunkSize), [&](Vec3i chunk) {
        if (const ChunkEdits* chunkEdits = findChunkEdits(world.settings().voxelEdits, chunk)) {
            chunkEdits->forEachVoxel([&](Vec3i localCell, size_t editIndex) {
                const VoxelEdit::Kind kind = chunkEdits->edits[editIndex].kind;
                if (kind != VoxelEdit::Kind::Tint) {
                    addIfExposed(chunk * chunkSize + localCell -
                                 (kind == VoxelEdit::Kind::Dig ? up : Vec3i{}));
                }
            });
        }
    });
    StateOverrides overrides;
    if (exposedCells.empty()) {
        return overrides;
    }
    GradedColumnSamples samples;
    world.gradedTerrain().sampleColumns(columns, ColumnSamples::Detail::Climate, samples);
    for (size_t index = 0; index < exposedCells.size(); ++index) {
        const BiomeRules& biome = world.gradedTerrain().getBiome(samples, index);
        Voxel voxel = palette.voxel(reader.at(exposedCells[index]));
        if (biome.source->smartSurface && std::exchange(voxel.material, biome.top) == biome.dirt) {
            overrides[exposedCells[index]] = palette.intern(voxel);
        }
    }
    return overrides;
}

} // namespace voxplan
