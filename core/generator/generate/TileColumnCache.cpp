#include "core/generator/generate/TileColumnCache.h"

#include <numeric>

namespace voxplan {
namespace {

/// The thickness, in voxels, of uncarved rock under graded ground.
constexpr int gradedCaveClearance = 6;

} // namespace

void TileColumnCache::moveToTile(const GradedTerrain& terrain, Vec2i tile, RandomKey key) {
    m_tile = tile;
    m_sampledArea = getTileRect(tile).expanded(1);
    m_columns.assign(m_sampledArea);
    terrain.sampleColumns(m_columns, ColumnSamples::Detail::Density, m_samples);
    sampleGradientNoise2D({key("lift").bits32(), 170}, m_columns.samples(), nullptr, nullptr,
                          ensurePaddedSize(m_bandOffsets, m_columns));
    sampleGradientNoise2D({key("drift").bits32(), 340}, m_columns.samples(), nullptr, nullptr,
                          ensurePaddedSize(m_bandPhases, m_columns));
    ensurePaddedSize(m_surfaces, m_columns);
    forEach(stackGrid, [&](Vec2i stack) { fillStack(terrain, stack); });
    m_maxGround = std::ranges::max_element(m_stacks, {}, &Stack::maxGround)->maxGround;
}

void TileColumnCache::fillStack(const GradedTerrain& terrain, Vec2i position) {
    Stack& stack = m_stacks[stackGrid.indexOf(position)];
    StackColumns& out = stack.columns;
    const auto strideX = static_cast<size_t>(m_sampledArea.depth());
    const size_t corner = indexOf(position * brickSize);

    stack.biomes.clear();
    for (size_t i = 0; i < out.ground.size(); ++i) {
        const size_t index = corner + i / brickSize * strideX + i % brickSize;
        const Surface surface = terrain.classifySurface(
            m_samples, index, {index + strideX, index + 1, index - strideX, index - 1});
        const auto biome = static_cast<uint16_t>(m_samples.biomes.at(index));
        const BiomeRules& rules = terrain.biomes()[biome];
        const int ground = m_samples.ground[index];
        const int waterLevel = m_samples.natural.waterLevel[index];
        const bool isGraded =
            m_samples.landUse[index] != LandUse::Natural || m_samples.natural.isModifiedByStroke(index);
        m_surfaces[index] = surface;
        out.ground[i] = static_cast<int16_t>(ground);
        out.soilBottom[i] =
            static_cast<int16_t>(surface == Surface::Rock ? ground + 1 : ground - rules.source->soilDepth);
        out.waterTop[i] = static_cast<int16_t>(surface == Surface::LakeBed ? waterLevel : ground);
        out.caveCeiling[i] = static_cast<int16_t>(
            isGraded ? std::min(ground, m_samples.natural.getMinGround(index)) - gradedCaveClearance
                     : ground);
        out.top[i] = surface == Surface::Top     ? rules.top
                     : surface == Surface::Shore ? rules.shore
                                                 : rules.lakeBed;
        out.dirt[i] = rules.dirt;
        out.waterLevel[i] = static_cast<int16_t>(waterLevel);
        out.water[i] = terrain.getBiome(m_samples, index, BiomeRole::Water).water;
        out.biome[i] = biome;
        out.bandOffset[i] = static_cast<uint16_t>(static_cast<int>(m_bandOffsets[index] * 4 + 16));
        out.bandPhase[i] = static_cast<uint16_t>(static_cast<int>(m_bandPhases[index] * 65536));
        if ((i == 0 || biome != out.biome[i - 1]) &&
            std::ranges::find(stack.biomes, biome) == stack.biomes.end()) {
            stack.biomes.push_back(biome);
        }
    }
    const auto findMin = [](const auto& heights) {
        return std::accumulate(heights.begin(), heights.end(), heights[0],
                               [](int16_t a, int16_t b) { return std::min(a, b); });
    };
    const auto findMax = [](const auto& heights) {
        return std::accumulate(heights.begin(), heights.end(), heights[0],
                               [](int16_t a, int16_t b) { return std::max(a, b); });
    };
    stack.maxGround = findMax(out.ground);
    stack.maxNonAirY = findMax(out.waterTop);
    stack.maxWaterLevel = findMax(out.waterLevel);
    stack.minSoilBottom = findMin(out.soilBottom);
    stack.minCaveCeiling = findMin(out.caveCeiling);
}

} // namespace voxplan
