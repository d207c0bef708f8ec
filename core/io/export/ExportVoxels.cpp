#include "core/io/export/ExportVoxels.h"

#include "core/generator/base/Parallel.h"
#include "core/io/export/ExportJob.h"

#include <mutex>

namespace voxplan {
namespace {

template <typename Predicate>
void removeChunkStates(Chunk& chunk, Predicate&& shouldRemove) {
    for (size_t brick = 0; brick < bricksPerChunk; ++brick) {
        if (chunk.isMixed(brick)) {
            std::ranges::replace_if(chunk.editBrick(brick), shouldRemove, air);
        } else if (shouldRemove(chunk.uniformState(brick))) {
            chunk.fillBrick(brick, air);
        }
    }
}

/// Reverts what each chunk generation pass adds to an omitted layer.
class LayerFilter {
public:
    LayerFilter(const World& world, const ExportSettings& settings) : m_world(world), m_settings(settings) {}

    void filterPass(GenerationPass pass, Vec3i position, Chunk& chunk) {
        switch (pass) {
        case GenerationPass::Plants:
            if (m_settings.isLayerExcluded(ExportLayer::Terrain)) {
                removeChunkStates(chunk, [&](StateId state) {
                    return getMaterialKind(state) != MaterialKind::Liquid &&
                           getMaterialKind(state) != MaterialKind::Plant;
                });
            }
            *m_snapshot = chunk;
            break;
        case GenerationPass::Trees:
            m_settings.isLayerExcluded(ExportLayer::Trees) ? chunk = *m_snapshot : * m_snapshot = chunk;
            break;
        case GenerationPass::Stamps:
            chunk = *m_snapshot;
            for (const size_t structure : m_world.stampCache().spatialIndex().findOverlapping(position)) {
                if (!m_settings.isLayerExcluded(
                        getExportLayer(m_world.stampCache().structures()[structure]))) {
                    m_world.stampCache().getOrCreateStamp(structure)->blitToChunk(chunk, position,
                                                                                  m_world.palette());
                }
            }
            break;
        case GenerationPass::Edits:
            removeChunkStates(chunk,
                              [&, omitsWater = m_settings.isLayerExcluded(ExportLayer::Water),
                               omitsPlants = m_settings.isLayerExcluded(ExportLayer::Plants)](StateId state) {
                                  return (omitsWater && getMaterialKind(state) == MaterialKind::Liquid) ||
                                         (omitsPlants && getMaterialKind(state) == MaterialKind::Plant);
                              });

            break;
        default: break;
        }
    }

private:
    MaterialKind getMaterialKind(StateId state) const { return m_world.palette().getMaterialKind(state); }

    const World& m_world;
    const ExportSettings& m_settings;

    std::unique_ptr<Chunk> m_snapshot = std::make_unique<Chunk>();
};

/// Returns, for each column of `tile`, the minimum altitude that a hollow export keeps.
Raster<int> computeShellBottoms(const World& world, Vec2i tile) {
    constexpr int shellThickness = ExportVoxels::shellThickness;
    const Rect area = getTileRect(tile).expanded(shellThickness);
    GradedColumnSamples samples;
    world.gradedTerrain().sampleColumns(Columns(area), ColumnSamples::Detail::Heights, samples);
    Raster<int> bottoms(getTileRect(tile), maxWorldCoordinate);
    forEach(bottoms.bounds(), [&](Vec2i column) {
        for (int offset = -shellThickness; offset <= shellThickness; ++offset) {
            bottoms[column] =
                std::min({bottoms[column],
                          samples.ground[area.indexOf(column + Vec2i{offset, 0})] + 1 - shellThickness,
                          samples.ground[area.indexOf(column + Vec2i{0, offset})] + 1 - shellThickness});
        }
    });
    return bottoms;
}

void clearChunkInterior(Chunk& chunk, Vec3i position, const Raster<int>& bottoms, StateId interiorState) {
    const auto [minBottom, maxBottom] = std::ranges::minmax(bottoms.values());
    for (size_t brick = 0; brick < bricksPerChunk; ++brick) {
        const Box box = brickExtent.translated(position * chunkSize + Chunk::getBrickOrigin(brick));
        if (box.max.y <= minBottom) {
            chunk.fillBrick(brick, interiorState);
        } else if (box.min.y < maxBottom) {
            const Chunk::Brick voxels = chunk.editBrick(brick);
            forEach(box, [&](Vec3i cell) {
                if (cell.y < bottoms[cell.column()]) {
                    voxels[Chunk::getIndexInBrick(cell)] = interiorState;
                }
            });
        }
    }
}

} // namespace

ExportLayer getExportLayer(const Structure& structure) {
    using enum ExportLayer;
    if (const auto* prop = std::get_if<const Prop*>(&structure.source)) {
        return (*prop)->kind == PropKind::Tree    ? Trees
               : (*prop)->kind == PropKind::Pylon ? PowerLines
                                                  : Props;
    }
    constexpr ExportLayer layerBySourceIndex[] = {Roads,     Roads,     Walls, Walls,      Buildings,
                                                  Buildings, Buildings, Props, PowerLines, PowerLines};
    static_assert(std::size(layerBySourceIndex) == std::variant_size_v<StructureSource>);
    return layerBySourceIndex[structure.source.index()];
}

ExportVoxels::ExportVoxels(const World& world, const ExportSettings& settings, const Box& part,
                           const Progress& progress, VoxelStatistics* statistics, StateId interiorState)
    : m_part(part) {
    const Box chunks = part.toGridCoordinates(chunkSize);
    parallelFor(static_cast<size_t>(chunks.footprint().area()), [&](size_t index) {
        progress.throwIfCancelled();
        const Vec2i tile = chunks.footprint().pointAt(index);
        const Raster<int> bottoms = settings.hollow ? computeShellBottoms(world, tile) : Raster<int>();
        LayerFilter filter(world, settings);
        Vec3i position = toVec3i(tile, chunks.min.y);
        world.generate(
            tile, {chunks.min.y, chunks.max.y},
            [&](Vec3i chunkPosition, const Chunk& chunk) { m_store.insert(chunkPosition, chunk); },
            [&](GenerationPass pass, Chunk& chunk) {
                if (!settings.excludedLayers.empty()) {
                    filter.filterPass(pass, position, chunk);
                }
                if (pass != GenerationPass::Edits) {
                    return;
                }
                if (statistics != nullptr) {
                    statistics->addChunk(position, chunk);
                }
                // Chunks with voxel edits are not hollowed, at any depth.
                if (settings.hollow && findChunkEdits(world.settings().voxelEdits, position) == nullptr) {
                    clearChunkInterior(chunk, position, bottoms, interiorState);
                }
                ++position.y;
            });
    });
}

std::vector<int64_t> ExportVoxels::countStates() const {
    std::vector<int64_t> totalCounts(stateCapacity);
    std::mutex mutex;
    const std::vector<Box> slices =
        splitIntoParts(m_part, {2 * chunkSize, maxWorldCoordinate, maxWorldCoordinate});
    parallelFor(slices.size(), [&](size_t index) {
        std::vector<int64_t> counts(stateCapacity);
        const VoxelStore::Reader reader(m_store);
        forEach(slices[index].toGridCoordinates(brickSize), [&](Vec3i brick) {
            const VoxelStore::Region region = reader.findRegion(brick * brickSize);
            const Box clippedBrick = brickExtent.translated(brick * brickSize).intersected(m_part);
            if (region.voxels == nullptr) {
                counts[region.state] += clippedBrick.volume();
            } else {
                forEach(clippedBrick, [&](Vec3i cell) { ++counts[region.at(cell)]; });
            }
        });
        const std::scoped_lock lock(mutex);
        std::ranges::transform(totalCounts, counts, totalCounts.begin(), std::plus());
    });
    return totalCounts;
}

void storeSparseVoxels(const SparseVoxelList& voxels, const Box& box, VoxelStore& store) {
    std::map<Vec3i, SparseVoxelList> voxelsByChunk;
    for (const auto& voxel : voxels) {
        voxelsByChunk[floorDiv(voxel.first, chunkSize)].push_back(voxel);
    }
    const auto chunk = std::make_unique<Chunk>();
    forEach(box.toGridCoordinates(chunkSize), [&](Vec3i position) {
        chunk->fill(air);
        for (const auto& [cell, state] : voxelsByChunk[position]) {
            chunk->set(cell - position * chunkSize, state);
        }
        store.insert(position, *chunk);
    });
}

void readRow(const VoxelStore::Reader& reader, Vec3i start, std::span<StateId> row) {
    Vec3i cell = start;
    for (auto output = row.begin(); output != row.end();) {
        const VoxelStore::Region region = reader.findRegion(cell);
        const int size = region.voxels == nullptr ? std::min(region.size, chunkSize) : brickSize;
        for (const auto end =
                 output + std::min<std::ptrdiff_t>(size - floorMod(cell.x, size), row.end() - output);
             output != end; ++cell.x) {
            *output++ = region.at(cell);
        }
    }
}

} // namespace voxplan
