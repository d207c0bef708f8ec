#include "core/engine/store/Residency.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/generate/Differences.h"

#include <set>
#include <thread>

namespace voxplan {
namespace {

/// Sectors stay loaded this far past the radius, so that a small move back does not reload them.
constexpr double evictionHysteresis = sectorSize / 2.0;
constexpr int maxLoadDepth = 1024;
constexpr int loadDepthBelowCut = 24;

/// Within `radius` of the focus, chunks are also loaded down to `depth` voxels below it, to show caves.
struct CaveLoadRange {
    double radius;
    int depth;
};

constexpr CaveLoadRange surfaceCaveRange{128, 40};
constexpr CaveLoadRange undergroundCaveRange{224, 72};

double computeHorizontalDistance(Vec2i sector, Vec3 position) {
    return computeHorizontalDistance(computeSectorColumns(sector), position);
}

Rect computeSectorTiles(Vec2i sector) {
    return computeSectorColumns(sector).toGridCoordinates(chunkSize);
}

/// Returns the bounding box of the voxels in which `chunk` differs from `store`.
Box computeChangedBounds(const VoxelStore& store, Vec3i chunkPosition, const Chunk& chunk) {
    const VoxelStore::Reader reader(store);
    Box changedBounds;
    for (size_t brickIndex = 0; brickIndex < bricksPerChunk; ++brickIndex) {
        const Vec3i corner = Chunk::getBrickOrigin(brickIndex);
        const VoxelStore::Region storedRegion = reader.findRegion(chunkPosition * chunkSize + corner);
        forEach(brickExtent.translated(corner), [&](Vec3i localCell) {
            changedBounds = storedRegion.at(localCell) == chunk.at(localCell)
                                ? changedBounds
                                : changedBounds.united(Box::fromCenterAndRadius(localCell, 0));
        });
    }
    return changedBounds.translated(chunkPosition * chunkSize);
}

} // namespace

Residency::Residency(std::shared_ptr<const World> world, SectorSink& sink)
    : m_world(std::move(world)), m_sink(sink) {
    updateTopChunk();
}

void Residency::updateTopChunk() {
    m_topChunk = std::max(m_topChunk, floorDiv(m_world->computeMaxAltitude(), chunkSize) + 1);
    for (const auto& chunkEdits : m_world->settings().voxelEdits) {
        // The top faces of an edited chunk belong to the chunk above it.
        m_topChunk = std::max(m_topChunk, chunkEdits->chunk.y + 2);
    }
}

std::vector<Residency::SectorRequest> Residency::collectRequests(const StreamFocus& focus) {
    constexpr int undergroundThreshold = 8;
    const Vec3i center = focus.position.floored();
    const CaveLoadRange caveRange =
        !focus.cutElevation &&
                center.y < findStandingElevation(*m_world, center.column()) - undergroundThreshold
            ? undergroundCaveRange
            : surfaceCaveRange;
    std::vector<SectorRequest> requests;
    forEach(Rect::fromCenterAndRadius(center.column(), focus.radius).toGridCoordinates(sectorSize),
            [&](Vec2i sectorPosition) {
                const double distance = computeHorizontalDistance(sectorPosition, focus.position);
                if (distance > focus.radius ||
                    (m_budgetRadius &&
                     computeHorizontalDistance(sectorPosition, m_budgetRadius->second.position) >=
                         m_budgetRadius->first)) {
                    return;
                }
                const auto [sector, isNew] = m_sectors.try_emplace(sectorPosition);
                if (isNew) {
                    sector->second.minSurfaceElevation =
                        computeSurfaceRange(*m_world, computeSectorColumns(sectorPosition)).min;
                }
                const int surfaceY = sector->second.minSurfaceElevation;
                const int minY =
                    std::min({surfaceY, distance < caveRange.radius ? center.y - caveRange.depth : surfaceY,
                              focus.cutElevation ? *focus.cutElevation - loadDepthBelowCut : surfaceY});
                requests.push_back(
                    {sectorPosition, distance, floorDiv(std::max(minY, surfaceY - maxLoadDepth), chunkSize)});
            });
    std::ranges::stable_sort(requests, {}, &SectorRequest::distance);
    return requests;
}

bool Residency::isBuilt(const SectorRequest& request) const {
    const auto entry = m_sectors.find(request.sector);
    if (entry == m_sectors.end()) {
        return false;
    }
    const SectorState& sector = entry->second;
    return sector.builtRange && sector.builtRange->min <= request.bottomChunk &&
           sector.builtRange->max == m_topChunk && sector.cutElevation == m_cutElevation;
}

SectorBuildTask Residency::createBuildTask(Vec2i sectorPosition, const Box& chunks) const {
    const SectorState& sector = m_sectors.at(sectorPosition);
    return {sectorPosition,
            chunks,
            {sector.builtRange->min * chunkSize, sector.minSurfaceElevation},
            sector.cutElevation};
}

void Residency::buildSectors(std::span<const SectorBuildTask> tasks, Progress& progress) {
    parallelFor(tasks.size(), progress,
                [&](size_t index) { m_sink.buildSector(tasks[index], *m_world, m_store); });
}

void Residency::loadBatch(std::span<const SectorRequest> batch, Progress& progress) {
    std::vector<std::pair<Vec2i, HeightRange>> missingRanges;
    std::vector<SectorBuildTask> tasks;
    for (const SectorRequest& request : batch) {
        // Meshing also reads the ring of neighboring tiles.
        forEach(computeSectorTiles(request.sector).expanded(1), [&](Vec2i tile) {
            HeightRange& loadedRange =
                m_loadedRanges.try_emplace(tile, HeightRange{m_topChunk, m_topChunk}).first->second;
            for (const HeightRange missingRange :
                 {HeightRange{request.bottomChunk, loadedRange.min}, {loadedRange.max, m_topChunk}}) {
                if (missingRange.min < missingRange.max) {
                    missingRanges.emplace_back(tile, missingRange);
                }
            }
            loadedRange = {std::min(loadedRange.min, request.bottomChunk), m_topChunk};
        });
        SectorState& sector = m_sectors.at(request.sector);
        const HeightRange previousRange = sector.builtRange.value_or(HeightRange{m_topChunk, m_topChunk});
        // A chunk next to newly loaded chunks gains faces, and a chunk below a moved cutaway gains or loses
        // daylight.
        HeightRange dirtyRange{m_topChunk, request.bottomChunk};
        const auto markDirty = [&](int from, int to) {
            dirtyRange = {std::min(dirtyRange.min, from), std::max(dirtyRange.max, to)};
        };
        if (request.bottomChunk < previousRange.min) {
            markDirty(request.bottomChunk, previousRange.min + 1);
        }
        if (previousRange.max < m_topChunk) {
            markDirty(previousRange.max - 1, m_topChunk);
        }
        for (const std::optional<int> cutElevation : {sector.cutElevation, m_cutElevation}) {
            if (cutElevation && sector.cutElevation != m_cutElevation) {
                markDirty(floorDiv(*cutElevation, chunkSize) - 1, m_topChunk);
            }
        }
        sector.builtRange = {std::min(previousRange.min, request.bottomChunk), m_topChunk};
        sector.cutElevation = m_cutElevation;
        tasks.push_back(createBuildTask(request.sector,
                                        Box::fromFootprint(computeSectorTiles(request.sector),
                                                           std::max(dirtyRange.min, sector.builtRange->min),
                                                           std::min(dirtyRange.max, m_topChunk))));
    }
    parallelFor(missingRanges.size(), progress, [&](size_t index) {
        m_world->generate(
            missingRanges[index].first, missingRanges[index].second,
            [&](Vec3i chunkPosition, const Chunk& chunk) { m_store.insert(chunkPosition, chunk); });
    });
    buildSectors(tasks, progress);
}

std::vector<Vec3i> Residency::findLoadedChunks(const std::vector<Box>& boxes) const {
    std::set<Vec3i> chunks;
    for (const Box& box : boxes) {
        const Box chunkRange = box.toGridCoordinates(chunkSize);
        forEach(chunkRange.footprint(), [&](Vec2i tile) {
            const auto entry = m_loadedRanges.find(tile);
            const HeightRange range = entry == m_loadedRanges.end() ? HeightRange{} : entry->second;
            for (int y = std::max(chunkRange.min.y, range.min); y < std::min(chunkRange.max.y, range.max);
                 ++y) {
                chunks.insert(toVec3i(tile, y));
            }
        });
    }
    return {chunks.begin(), chunks.end()};
}

std::vector<Vec3i> Residency::updateWorld(std::shared_ptr<const World> newWorld, Progress& progress) {
    // A changed voxel affects faces and shading one voxel away. So does the displayed state of the dirt below
    // it.
    constexpr int influenceRadius = 2;
    if (newWorld == m_world) {
        return {};
    }
    const std::vector<Vec3i> editedChunks =
        findChunksWithChangedEdits(m_world->settings().voxelEdits, newWorld->settings().voxelEdits);
    std::vector<Box> boxes = computeChangedBoxes(*m_world, *newWorld);
    const bool hasTerrainChanged = &newWorld->terrain() != &m_world->terrain();
    m_world = std::move(newWorld);
    updateTopChunk();
    for (auto& [position, sector] : m_sectors) {
        if (hasTerrainChanged &&
            std::ranges::any_of(boxes, [area = computeSectorColumns(position)](const Box& box) {
                return box.footprint().intersects(area);
            })) {
            sector.minSurfaceElevation = computeSurfaceRange(*m_world, computeSectorColumns(position)).min;
        }
    }
    std::ranges::transform(editedChunks, std::back_inserter(boxes), getChunkBox);
    const std::vector<Vec3i> chunks = findLoadedChunks(boxes);
    // The chunks of one tile are generated in vertical runs, which share the per-column computation.
    std::vector<std::pair<Vec2i, HeightRange>> runs;
    std::map<Vec3i, Box> changedBoundsByChunk;
    for (const Vec3i chunk : chunks) {
        changedBoundsByChunk[chunk] = {};
    }
    for (const Vec3i chunk : chunks) {
        if (!changedBoundsByChunk.contains(chunk - Vec3i{0, 1, 0})) {
            HeightRange& run = runs.emplace_back(chunk.column(), HeightRange{chunk.y, chunk.y}).second;
            while (changedBoundsByChunk.contains(toVec3i(chunk.column(), run.max))) {
                ++run.max;
            }
        }
    }
    parallelFor(runs.size(), progress, [&](size_t index) {
        m_world->generate(runs[index].first, runs[index].second, [&](Vec3i position, const Chunk& chunk) {
            if (changedBoundsByChunk.at(position) = computeChangedBounds(m_store, position, chunk);
                !changedBoundsByChunk.at(position).empty()) {
                m_store.insert(position, chunk);
            }
        });
    });

    const auto containsY = [](HeightRange range, int y) { return y >= range.min && y < range.max; };
    std::set<Vec3i> dirtyChunks(editedChunks.begin(), editedChunks.end());
    for (const auto& [position, changedBounds] : changedBoundsByChunk) {
        forEach(changedBounds.empty() ? changedBounds
                                      : changedBounds.expanded(influenceRadius).toGridCoordinates(chunkSize),
                [&](Vec3i chunk) { dirtyChunks.insert(chunk); });
    }
    std::vector<SectorBuildTask> tasks;
    for (const Vec3i chunk : dirtyChunks) {
        const auto sector = m_sectors.find(floorDiv(chunk.column(), sectorSize / chunkSize));
        if (sector != m_sectors.end() && sector->second.builtRange &&
            containsY(*sector->second.builtRange, chunk.y)) {
            tasks.push_back(createBuildTask(sector->first, Box::fromCenterAndRadius(chunk, 0)));
        }
    }
    buildSectors(tasks, progress);
    return chunks;
}

void Residency::evictBeyond(Vec3 position, double radius) {
    const size_t evictedCount = std::erase_if(m_sectors, [&](const auto& entry) {
        const bool isOutOfRange = computeHorizontalDistance(entry.first, position) >= radius;
        if (isOutOfRange && entry.second.builtRange) {
            m_sink.removeSector(entry.first);
        }
        return isOutOfRange;
    });
    if (evictedCount > 0) {
        evictUnusedChunks();
    }
}

void Residency::evictUnusedChunks() {
    for (auto& [tile, loadedRange] : m_loadedRanges) {
        int minRequiredChunk = loadedRange.max;
        forEach(Rect::fromCenterAndRadius(tile, 1).toGridCoordinates(sectorSize / chunkSize),
                [&](Vec2i sectorPosition) {
                    if (const auto sector = m_sectors.find(sectorPosition);
                        sector != m_sectors.end() && sector->second.builtRange) {
                        minRequiredChunk = std::min(minRequiredChunk, sector->second.builtRange->min);
                    }
                });
        for (; loadedRange.min < minRequiredChunk; ++loadedRange.min) {
            m_store.evict(toVec3i(tile, loadedRange.min));
        }
    }
    std::erase_if(m_loadedRanges, [](const auto& entry) { return entry.second.min == entry.second.max; });
}

void Residency::evictExcessDepth(std::span<const SectorRequest> requests) {
    constexpr int depthHysteresis = 4;
    for (const SectorRequest& request : requests) {
        if (std::optional<HeightRange>& builtRange = m_sectors.at(request.sector).builtRange;
            builtRange && builtRange->min < request.bottomChunk - depthHysteresis) {
            builtRange.reset();
            m_sink.removeSector(request.sector);
        }
    }
    evictUnusedChunks();
}

size_t Residency::byteCount() const {
    return m_store.byteCount() + m_world->stampCache().cachedBytes() + m_sink.byteCount();
}

StreamStatus Residency::processBatch(const StreamFocus& focus, Progress& progress) {
    if (m_budgetRadius &&
        (m_budgetRadius->second.memoryBudget != focus.memoryBudget ||
         (m_budgetRadius->second.position - focus.position).length() > evictionHysteresis)) {
        m_budgetRadius.reset();
    }
    m_cutElevation = focus.cutElevation;
    // A sector kept only by the hysteresis would never be rebuilt for a new cutaway elevation.
    const bool isCutUpToDate = std::ranges::all_of(m_sectors, [&](const auto& entry) {
        return !entry.second.builtRange || entry.second.cutElevation == m_cutElevation;
    });
    evictBeyond(focus.position, focus.radius + (isCutUpToDate ? evictionHysteresis : 1e-6));
    std::vector<SectorRequest> requests = collectRequests(focus);
    std::vector<SectorRequest> batch;
    std::ranges::copy_if(requests, std::back_inserter(batch),
                         [&](const SectorRequest& candidate) { return !isBuilt(candidate); });
    batch.resize(
        std::min<size_t>(batch.size(), size_t{2} * std::max(std::thread::hardware_concurrency(), 1U)));
    loadBatch(batch, progress);

    if (byteCount() > focus.memoryBudget) {
        evictExcessDepth(requests);
    }
    // Evicts the farthest sectors first. The sector under the focus is kept even if it exceeds the budget.
    while (byteCount() > focus.memoryBudget && !m_sectors.empty()) {
        double maxDistance = 0;
        for (const auto& [position, candidate] : m_sectors) {
            maxDistance = std::max(maxDistance, computeHorizontalDistance(position, focus.position));
        }
        if (maxDistance == 0) {
            break;
        }
        evictBeyond(focus.position, maxDistance);
        if (std::erase_if(requests, [&](const SectorRequest& candidate) {
                return candidate.distance >= maxDistance;
            }) > 0) {
            m_budgetRadius = {maxDistance, focus};
        }
    }
    const auto firstPending =
        std::ranges::find_if(requests, [&](const SectorRequest& candidate) { return !isBuilt(candidate); });
    const double radius =
        m_budgetRadius ? std::min<double>(m_budgetRadius->first, focus.radius) : focus.radius;
    return {static_cast<size_t>(firstPending - requests.begin()),
            requests.size(),
            firstPending == requests.end() ? radius : firstPending->distance,
            byteCount(),
            radius < focus.radius,
            focus,
            m_world};
}

} // namespace voxplan
