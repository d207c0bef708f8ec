#include "core/generator/generate/World.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/generate/Ores.h"
#include "core/generator/generate/Plants.h"
#include "core/generator/generate/TerrainPainter.h"
#include "core/generator/plan/Planner.h"
#include "core/generator/sculpt/Structures.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Invalidation.h"
#include "core/generator/settings/Seeds.h"
#include "core/generator/terrain/DocumentGraph.h"

namespace voxplan {
namespace {

struct TileScratch {
    TileColumnCache columnCache;
    DensityField density;
    Plants plants;
    Chunk chunk;
};

void applyEdits(const ChunkEdits& chunkEdits, const Palette& palette, Chunk& chunk) {
    // Edits occur in runs, so the previous voxel's result is cached.
    std::pair<size_t, StateId> cachedInput{chunkEdits.edits.size(), air};
    StateId cachedState = air;
    chunkEdits.forEachVoxel([&](Vec3i local, size_t index) {
        const StateId before = chunk.at(local);
        if (std::exchange(cachedInput, {index, before}) != std::pair(index, before)) {
            const VoxelEdit& edit = chunkEdits.edits[index];
            const Voxel base =
                edit.kind == VoxelEdit::Kind::Dig ? Voxel{}
                : edit.kind == VoxelEdit::Kind::Place
                    ? palette.createVoxel(edit.material).withShape(static_cast<Shape>(edit.shape))
                    : palette.voxel(before);
            cachedState = palette.intern(base.withTint(edit.tint));
        }
        if (cachedState != before) {
            chunk.set(local, cachedState);
        }
    });
}

bool differsOnlyInManualEdits(Settings before, const Settings& after) {
    if (before.planEdits == after.planEdits && before.strokes == after.strokes) {
        return false;
    }
    before.planEdits = after.planEdits;
    before.strokes = after.strokes;
    return findFirstInvalidatedStage(before, after) >= InvalidationStage::Edits;
}

} // namespace

World::SharedState::SharedState(Settings sourceSettings, std::shared_ptr<const Terrain> naturalTerrain,
                                std::shared_ptr<const WorldPlan> worldPlan,
                                std::shared_ptr<const Palette> sharedPalette)
    : settings(std::move(sourceSettings)),
      terrain(std::move(naturalTerrain)),
      plan(std::move(worldPlan)),
      key(Seeds(settings).terrain),
      palette(sharedPalette ? std::move(sharedPalette) : std::make_shared<const Palette>(settings.materials)),
      gradedTerrain(settings, *terrain, plan->grading, *palette),
      treeScatterer(settings.models, gradedTerrain, *palette, key("trees")),
      stampCache(*palette, plan->grading, collectStructures(settings, *plan, *palette)) {}

std::shared_ptr<const World> World::create(Settings settings, Progress& progress, const World* previous) {
    const InvalidationStage staleStage = previous == nullptr
                                             ? InvalidationStage::Terrain
                                             : findFirstInvalidatedStage(previous->m_settings, settings);
    if (staleStage >= InvalidationStage::Edits) {
        return std::make_shared<const World>(std::move(settings), previous->m_sharedState);
    }
    const bool isIncremental =
        previous != nullptr && differsOnlyInManualEdits(previous->m_settings, settings);
    const bool reusesLayout = isIncremental && staleStage > InvalidationStage::Terrain &&
                              collectLayoutEdits(previous->m_settings) == collectLayoutEdits(settings);
    auto terrain = staleStage > InvalidationStage::Terrain
                       ? previous->m_sharedState->terrain
                       : std::make_shared<const Terrain>(compileTerrain(settings));
    auto plan =
        staleStage > InvalidationStage::Plan
            ? previous->m_sharedState->plan
            : planWorld(settings, *terrain, progress, reusesLayout ? previous->m_sharedState->plan : nullptr);
    return std::make_shared<const World>(settings, std::move(terrain), std::move(plan),
                                         isIncremental ? previous->m_sharedState->palette : nullptr);
}

std::shared_ptr<const World> World::create(Settings settings) {
    Progress unusedProgress;
    return create(std::move(settings), unusedProgress);
}

World::World(const Settings& settings, std::shared_ptr<const Terrain> terrain,
             std::shared_ptr<const WorldPlan> plan, std::shared_ptr<const Palette> palette)
    : World(settings, std::make_shared<const SharedState>(settings, std::move(terrain), std::move(plan),
                                                          std::move(palette))) {}

World::World(Settings settings, std::shared_ptr<const SharedState> sharedState)
    : m_settings(std::move(settings)), m_sharedState(std::move(sharedState)) {}

std::shared_ptr<const World> World::withEdits(VoxelEdits edits) const {
    Settings editedSettings = m_settings;
    editedSettings.voxelEdits = std::move(edits);
    return std::make_shared<const World>(std::move(editedSettings), m_sharedState);
}

int World::computeMaxAltitude() const {
    constexpr int plantAndGradingMargin = 3;
    return std::max(terrain().groundRange().max + plantAndGradingMargin + treeScatterer().localBounds().max.y,
                    stampCache().bounds().max.y);
}

void World::generate(Vec2i tile, HeightRange chunkYRange, const ChunkSink& sink,
                     const PassCallback& afterPass) const {
    thread_local const auto scratch = std::make_unique<TileScratch>();
    auto& [columnCache, density, plants, chunk] = *scratch;
    const RandomKey key = m_sharedState->key;
    const auto notifyPassDone = [&](GenerationPass pass) {
        if (afterPass) {
            afterPass(pass, scratch->chunk);
        }
    };
    terrain().prefetchRegion(getTileRect(tile).expanded(std::max(treeScatterer().localBounds().max.x, 1)));
    columnCache.moveToTile(gradedTerrain(), tile, key("bands"));
    density.moveToTile(terrain(), tile, columnCache.sampledArea(), columnCache.samples().natural);
    plants.moveToTile(gradedTerrain(), columnCache, key("plants"));
    const std::vector<PlacedTree> trees = treeScatterer().findTreesNear(getTileRect(tile));
    for (int y = chunkYRange.min; y < chunkYRange.max; ++y) {
        const Vec3i position = toVec3i(tile, y);
        paintTerrain(gradedTerrain(), columnCache, density, m_settings.terrain.bandThickness, y, chunk);
        notifyPassDone(GenerationPass::Terrain);
        addOres(gradedTerrain(), palette(), columnCache, key("ores"), y, chunk);
        notifyPassDone(GenerationPass::Ores);
        plants.addToChunk(gradedTerrain(), position, chunk);
        notifyPassDone(GenerationPass::Plants);
        for (const PlacedTree& tree : trees) {
            tree.addToChunk(position, chunk, palette());
        }
        notifyPassDone(GenerationPass::Trees);
        stampCache().blitToChunk(chunk, position);
        notifyPassDone(GenerationPass::Stamps);
        if (const ChunkEdits* edits = findChunkEdits(m_settings.voxelEdits, position)) {
            applyEdits(*edits, palette(), chunk);
        }
        notifyPassDone(GenerationPass::Edits);
        sink(position, chunk);
    }
}

void World::generate(const Box& box, Progress& progress, const ChunkSink& sink) const {
    const Box chunks = box.toGridCoordinates(chunkSize);
    parallelFor(static_cast<size_t>(chunks.footprint().area()), progress, [&](size_t tile) {
        generate(chunks.footprint().pointAt(tile), {chunks.min.y, chunks.max.y}, sink);
    });
}

} // namespace voxplan
