#pragma once

#include "core/generator/base/Progress.h"
#include "core/generator/generate/TreeScatterer.h"
#include "core/generator/plan/WorldPlan.h"
#include "core/generator/sculpt/StampCache.h"

namespace voxplan {

/// The passes that generate a chunk, in execution order.
enum class GenerationPass : uint8_t { Terrain, Ores, Plants, Trees, Stamps, Edits };

/// The settings, their plan, and all state needed to generate any chunk. Immutable and thread-safe.
class World {
    struct SharedState;

public:
    using ChunkSink = std::function<void(Vec3i position, const Chunk& chunk)>;
    using PassCallback = std::function<void(GenerationPass pass, Chunk& chunk)>;

    /// Plans the world, reusing the parts of `previous` that the new `settings` do not invalidate.
    static std::shared_ptr<const World> create(Settings settings, Progress& progress,
                                               const World* previous = nullptr);
    static std::shared_ptr<const World> create(Settings settings);

    World(const Settings& settings, std::shared_ptr<const Terrain> terrain,
          std::shared_ptr<const WorldPlan> plan, std::shared_ptr<const Palette> palette = nullptr);
    World(Settings settings, std::shared_ptr<const SharedState> sharedState);

    /// Does not replan.
    std::shared_ptr<const World> withEdits(VoxelEdits edits) const;

    /// Returns whether this world and `other` differ only in manual edits. They then share a palette, so a
    /// voxel store can be updated incrementally between them.
    bool supportsIncrementalUpdateFrom(const World& other) const {
        return m_sharedState->palette == other.m_sharedState->palette;
    }

    const Settings& settings() const { return m_settings; }
    const Terrain& terrain() const { return *m_sharedState->terrain; }
    const WorldPlan& plan() const { return *m_sharedState->plan; }
    const Palette& palette() const { return *m_sharedState->palette; }
    const GradedTerrain& gradedTerrain() const { return m_sharedState->gradedTerrain; }
    const TreeScatterer& treeScatterer() const { return m_sharedState->treeScatterer; }
    const StampCache& stampCache() const { return m_sharedState->stampCache; }

    /// Nothing is generated at or above the returned altitude, though voxel edits may lie there.
    int computeMaxAltitude() const;

    /// Generates the chunks of `tile` in `chunkYRange`, sharing per-column work. A chunk is valid only during
    /// its `sink` call. `afterPass` is called after each pass and may modify the chunk.
    void generate(Vec2i tile, HeightRange chunkYRange, const ChunkSink& sink,
                  const PassCallback& afterPass = {}) const;
    /// Generates every chunk that intersects `box`, in parallel.
    void generate(const Box& box, Progress& progress, const ChunkSink& sink) const;

private:
    /// All state that is independent of voxel edits.
    struct SharedState {
        SharedState(Settings sourceSettings, std::shared_ptr<const Terrain> naturalTerrain,
                    std::shared_ptr<const WorldPlan> worldPlan, std::shared_ptr<const Palette> sharedPalette);

        Settings settings;
        std::shared_ptr<const Terrain> terrain;
        std::shared_ptr<const WorldPlan> plan;
        RandomKey key;
        std::shared_ptr<const Palette> palette;
        GradedTerrain gradedTerrain;
        TreeScatterer treeScatterer;
        StampCache stampCache;
    };

    Settings m_settings;
    std::shared_ptr<const SharedState> m_sharedState;
};

} // namespace voxplan
