#include "core/generator/generate/Plants.h"

namespace voxplan {

void Plants::moveToTile(const GradedTerrain& terrain, const TileColumnCache& tile, RandomKey key) {
    const GradedColumnSamples& samples = tile.samples();
    sampleWhiteNoise(key.bits32(), tile.columns().samples(),
                     ensurePaddedSize(m_randomValues, tile.columns()));
    m_plants.clear();
    forEach(chunkExtent.footprint(), [&](Vec2i local) {
        const size_t index = tile.indexOf(local);
        const BiomeRules& biome = terrain.getBiome(samples, index, BiomeRole::Vegetation);
        const Surface surface = tile.surfaceAt(index);
        const Scatter<StateId>& scatter = surface == Surface::LakeBed ? biome.underwaterPlants : biome.plants;
        if (m_randomValues[index] >= scatter.density || samples.landUse[index] > LandUse::Verge) {
            return;
        }
        const int y = samples.ground[index] + 1;
        if (surface == Surface::Top ||
            (surface == Surface::LakeBed && y < samples.natural.waterLevel[index])) {
            const Vec2i column = tile.columns()[index];
            m_plants.push_back({toVec3i(column, y), scatter.choice.pickOption(key(column).uniform01())});
        }
    });
}

void Plants::addToChunk(const GradedTerrain& terrain, Vec3i position, Chunk& chunk) const {
    constexpr Vec3i down{0, -1, 0};
    const Vec3i origin = position * chunkSize;
    std::vector<Vec3i> rootsBelow;
    for (const Plant& plant : m_plants) {
        const Vec3i local = plant.cell - origin;
        if (local.y == 0) {
            rootsBelow.push_back(plant.cell + down);
        }
        if (local.y == 0 || (chunkExtent.contains(local) && chunk.at(local + down) != air)) {
            chunk.set(local, plant.state);
        }
    }
    // A cave may have removed the ground voxel of a plant whose ground is in the chunk below.
    const std::vector<bool> isGroundIntact = terrain.computeIntactGroundMask(rootsBelow);
    for (size_t i = 0; i < rootsBelow.size(); ++i) {
        if (!isGroundIntact[i]) {
            chunk.set(rootsBelow[i] - down - origin, air);
        }
    }
}

} // namespace voxplan
