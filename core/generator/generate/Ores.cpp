#include "core/generator/generate/Ores.h"

namespace voxplan {
namespace {

/// Positions are relative to the chunk.
class VeinGenerator {
public:
    VeinGenerator(const TileColumnCache& tile, const Ore& ore, StateId state, int chunkY, Chunk& chunk)
        : m_tile(tile), m_ore(ore), m_state(state), m_bottom(chunkY * chunkSize), m_chunk(chunk) {}

    /// A vein is smaller than its target size only if it runs out of replaceable neighbors.
    void generateVein(RandomKey key) {
        constexpr int maxStartAttempts = 12;
        constexpr int maxAttemptsPerVoxel = 24;
        m_vein.clear();
        for (int attempt = 0; m_vein.empty() && attempt < maxStartAttempts; ++attempt) {
            const RandomKey startKey = key("start")(attempt);
            const Vec2i column{startKey("x").uniformInt(0, chunkSize - 1),
                               startKey("z").uniformInt(0, chunkSize - 1)};
            const Interval<int> layers = computeLayerRange(column);
            if (layers.min <= layers.max) {
                tryPlaceOre(toVec3i(column, startKey("y").uniformInt(layers.min, layers.max)));
            }
        }
        const int size = key("size").uniformInt(m_ore.veinSize.min, m_ore.veinSize.max);
        for (int step = 0; !m_vein.empty() && std::ssize(m_vein) < size && step < size * maxAttemptsPerVoxel;
             ++step) {
            const Vec3i from = key(step).pickElement(m_vein);
            tryPlaceOre(from + key(step)("way").pickElement(faceNormals));
        }
    }

private:
    Interval<int> computeLayerRange(Vec2i column) const {
        const int ground = m_tile.groundAt(column) - m_bottom;
        return {std::max(ground - m_ore.depth.max, 0),
                std::min(ground - std::max(m_ore.depth.min, 1), chunkSize - 1)};
    }

    void tryPlaceOre(Vec3i cell) {
        if (chunkExtent.contains(cell) && computeLayerRange(cell.column()).contains(cell.y) &&
            m_chunk.at(cell) != air && m_chunk.at(cell) != m_state) {
            m_chunk.set(cell, m_state);
            m_vein.push_back(cell);
        }
    }

    const TileColumnCache& m_tile;
    const Ore& m_ore;
    StateId m_state;
    int m_bottom;
    Chunk& m_chunk;
    std::vector<Vec3i> m_vein;
};

} // namespace

void addOres(const GradedTerrain& terrain, const Palette& palette, const TileColumnCache& tile, RandomKey key,
             int chunkY, Chunk& chunk) {

    const std::vector<Ore>& ores =
        terrain.getBiome(tile.samples(), tile.indexOf({chunkSize / 2, chunkSize / 2})).source->ores;
    const RandomKey chunkKey = key(toVec3i(tile.tile(), chunkY));
    const double randomValue = chunkKey.uniform01();
    const auto ore = std::ranges::find_if(ores, [&](const Ore& candidate) {
        return randomValue >= candidate.probability.min && randomValue < candidate.probability.max;
    });
    if (ore == ores.end() || chunkY * chunkSize >= tile.maxGround()) {
        return;
    }
    VeinGenerator generator(tile, *ore, palette.getMaterialId(ore->material), chunkY, chunk);
    const int veinCount = chunkKey("veins").uniformInt(ore->veinCount.min, ore->veinCount.max);
    for (int vein = 0; vein < veinCount; ++vein) {
        generator.generateVein(chunkKey(vein));
    }
}

} // namespace voxplan
