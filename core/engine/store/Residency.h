#pragma once

#include "core/engine/store/VoxelStore.h"
#include "core/generator/base/Vector.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// The side of a square streaming sector, in columns. Grouping chunks into sectors reduces the number of
/// objects that a view draws.
inline constexpr int sectorSize = 3 * chunkSize;

constexpr Rect computeSectorColumns(Vec2i sector) {
    return {sector * sectorSize, (sector + Vec2i{1, 1}) * sectorSize};
}

/// Returns the distance in the XZ plane from `position` to the nearest point of `area`.
inline double computeHorizontalDistance(const Rect& area, Vec3 position) {
    return Vec2{position.x - std::clamp<double>(position.x, area.min.x, area.max.x),
                position.z - std::clamp<double>(position.z, area.min.z, area.max.z)}
        .length();
}

struct StreamFocus {
    Vec3 position;
    int radius = 384;
    /// In bytes, for chunks, stamps and the sink's results.
    size_t memoryBudget = size_t{1} << 30U;
    /// The cutaway hides all voxels at this elevation and above.
    std::optional<int> cutElevation;

    friend bool operator==(const StreamFocus&, const StreamFocus&) = default;
    bool isCutAway(Vec3i voxel) const { return cutElevation && voxel.y >= *cutElevation; }
};

/// The chunks of one sector that are new or out of date. They and their horizontal neighbors are loaded.
struct SectorBuildTask {
    Vec2i sector;
    Box chunks;
    /// From the sector's lowest loaded voxel to slightly below its minimum ground elevation.
    HeightRange undergroundRange;
    std::optional<int> cutElevation;
};

/// Builds a result, such as a mesh, for each streamed chunk.
class SectorSink {
public:
    virtual ~SectorSink() = default;

    /// Replaces the results for `task.chunks`. Called concurrently from several threads.
    virtual void buildSector(const SectorBuildTask& task, const World& world, const VoxelStore& store) = 0;
    virtual void removeSector(Vec2i sector) = 0;
    /// Returns the memory used by the results.
    virtual size_t byteCount() const = 0;
};

struct StreamStatus {
    size_t builtCount = 0;
    size_t requestedCount = 0;
    /// Every sector within this distance of the focus is built.
    double completeRadius = 0;
    size_t byteCount = 0;
    bool isLimitedByMemory = false;
    /// The focus and the world that this status describes.
    StreamFocus focus;
    std::shared_ptr<const World> world;

    bool isComplete() const { return builtCount == requestedCount; }
};

/// Keeps the sectors around a focus loaded, nearest first and within a memory budget, and evicts the others.
class Residency {
public:
    Residency(std::shared_ptr<const World> world, SectorSink& sink);

    const VoxelStore& store() const { return m_store; }

    /// Switches to `newWorld`, which must support an incremental update from the current world. Regenerates
    /// only the chunks that can differ, and returns their positions.
    std::vector<Vec3i> updateWorld(std::shared_ptr<const World> newWorld, Progress& progress);

    /// Does a few milliseconds of work per core. Call it until the returned status `isComplete()`.
    StreamStatus processBatch(const StreamFocus& focus, Progress& progress);

private:
    struct SectorState {
        int minSurfaceElevation = 0;
        /// The Y range that is built, in chunks.
        std::optional<HeightRange> builtRange;
        std::optional<int> cutElevation;
    };

    struct SectorRequest {
        Vec2i sector;
        double distance;
        int bottomChunk;
    };

    std::vector<SectorRequest> collectRequests(const StreamFocus& focus);
    bool isBuilt(const SectorRequest& request) const;
    SectorBuildTask createBuildTask(Vec2i sectorPosition, const Box& chunks) const;
    void buildSectors(std::span<const SectorBuildTask> tasks, Progress& progress);
    void updateTopChunk();
    std::vector<Vec3i> findLoadedChunks(const std::vector<Box>& boxes) const;
    void loadBatch(std::span<const SectorRequest> batch, Progress& progress);
    void evictBeyond(Vec3 position, double radius);
    /// Evicts the sectors that are built much deeper than `requests` need. They are then rebuilt to the
    /// requested depth.
    void evictExcessDepth(std::span<const SectorRequest> requests);
    void evictUnusedChunks();
    size_t byteCount() const;

    std::shared_ptr<const World> m_world;
    SectorSink& m_sink;
    VoxelStore m_store;
    int m_topChunk = std::numeric_limits<int>::min();
    std::map<Vec2i, SectorState> m_sectors;
    /// The Y range of the loaded chunks of each tile.
    std::map<Vec2i, HeightRange> m_loadedRanges;
    std::optional<int> m_cutElevation;
    /// The radius at which the memory budget ran out, and the focus for which it was measured.
    std::optional<std::pair<double, StreamFocus>> m_budgetRadius;
};

} // namespace voxplan
