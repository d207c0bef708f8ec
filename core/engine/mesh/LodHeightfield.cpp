#include "core/engine/mesh/LodHeightfield.h"

#include "core/engine/mesh/LodStructures.h"

namespace voxplan {
namespace {

MaterialId getPavingMaterial(const DistrictStyle& style, LandUse landUse, const Palette& palette) {
    switch (landUse) {
    case LandUse::Road: return palette.getMaterialId(style.road);
    case LandUse::Alley: return palette.getMaterialId(style.alley);
    case LandUse::Square:
    case LandUse::Pavement: return palette.getMaterialId(style.pavement);
    case LandUse::Garden: return palette.getMaterialId(style.garden);
    default: return palette.getMaterialId(style.yard);
    }
}

/// Returns an equal blend of two of the biome's underground materials at `altitude`.
LodAppearance computeRockAppearance(const BiomeRules& biome, int altitude) {
    const auto& weights = findSpan(biome.underground, altitude)->intervals;
    const auto selectState = [&](uint16_t sample) {
        return (std::ranges::upper_bound(weights, sample, {}, &UndergroundSpan::MaterialInterval::threshold) -
                1)
            ->state;
    };
    return {selectState(0x4000), selectState(0xc000), 128};
}

/// Where trees are too small to draw individually, random cells are raised to canopy height. Returns the tree
/// model for such a cell, or null.
const TreeModel* selectCanopyTree(const World& world, const BiomeRules& biome, RandomKey key) {
    const auto* tree = biome.trees.choice.empty()
                           ? nullptr
                           : std::get_if<TreeModel>(
                                 &world.settings().models[biome.trees.choice.pickOption(key.uniform01())]);
    const double crownArea = tree == nullptr ? 0 : 3.0 * tree->crownRadius.min * tree->crownRadius.max;
    return key("covered").bernoulli(1 - std::exp(-biome.trees.density * crownArea)) ? tree : nullptr;
}

} // namespace

LodHeightfield::LodHeightfield(const World& world, LodTile tile, LodGeometry& geometry)
    : m_cellSize(tile.cellSize()),
      m_corners(tile.columns().toGridCoordinates(m_cellSize)),
      m_minGroundElevation(world.terrain().groundRange().min) {
    constexpr double waterVisibilityDepth = 9;
    m_corners.max = m_corners.max + Vec2i{1, 1};
    const GradedTerrain& gradedTerrain = world.gradedTerrain();
    const Rect sampleArea = m_corners.expanded(1);
    const auto strideX = static_cast<size_t>(sampleArea.depth());

    GradedColumnSamples samples;
    gradedTerrain.sampleColumns(Columns(sampleArea, m_cellSize), ColumnSamples::Detail::Climate, samples);
    forEach(m_corners, [&](Vec2i corner) {
        const size_t sampleIndex = sampleArea.indexOf(corner);
        const Vec2i column = corner * m_cellSize;
        const RandomKey key = RandomKey()(column);
        const BiomeRules& biome = gradedTerrain.getBiome(samples, sampleIndex);
        const Surface surface = gradedTerrain.classifySurface(
            samples, sampleIndex,
            {sampleIndex + strideX, sampleIndex + 1, sampleIndex - strideX, sampleIndex - 1}, m_cellSize);
        double altitude = samples.height[sampleIndex] + 0.5;
        Vec3 normal{samples.height[sampleIndex - strideX] - samples.height[sampleIndex + strideX],
                    2.0 * m_cellSize, samples.height[sampleIndex - 1] - samples.height[sampleIndex + 1]};
        LodAppearance appearance{surface == Surface::Shore ? biome.shore : biome.top};
        if (samples.landUse[sampleIndex] > LandUse::Route) {
            appearance = {getPavingMaterial(getDistrictStyleAt(world, column), samples.landUse[sampleIndex],
                                            world.palette())};
        } else if (surface == Surface::LakeBed) {
            const int waterElevation = samples.natural.waterLevel[sampleIndex];
            const double bedVisibility =
                1 - std::min((waterElevation - samples.ground[sampleIndex]) / waterVisibilityDepth, 1.0);
            appearance = {gradedTerrain.getBiome(samples, sampleIndex, BiomeRole::Water).water, biome.lakeBed,
                          static_cast<uint8_t>(bedVisibility * bedVisibility * 130)};
            altitude = waterElevation + 1;
            normal = {0, 1, 0};
        } else if (surface == Surface::Rock) {
            appearance = computeRockAppearance(biome, samples.ground[sampleIndex]);
        } else if (const TreeModel* tree =
                       tile.lod > 0 && surface == Surface::Top &&
                               samples.landUse[sampleIndex] == LandUse::Natural
                           ? selectCanopyTree(
                                 world, gradedTerrain.getBiome(samples, sampleIndex, BiomeRole::Tree), key)
                           : nullptr) {
            appearance = {world.palette().getMaterialId(tree->leaves), biome.top, 40, lodCrownTint};
            altitude += tree->height.min * key("height").uniformReal(0.4, 0.9);
        }
        geometry.vertices.push_back(
            LodVertex::create(Vec3::fromVec3i(toVec3i(column, 0) - geometry.origin) + Vec3{0, altitude, 0},
                              normal.normalized(), appearance));
    });
}

void LodHeightfield::addSurface(LodGeometry& geometry, Vec2i sector) const {
    forEach(computeSectorColumns(sector).toGridCoordinates(m_cellSize), [&](Vec2i cell) {
        geometry.addQuad({getVertexIndex(cell), getVertexIndex(cell + Vec2i{0, 1}),
                          getVertexIndex(cell + Vec2i{1, 1}), getVertexIndex(cell + Vec2i{1, 0})});
    });
}

void LodHeightfield::addSkirt(LodGeometry& geometry, Vec2i sector, Vec2i side) const {
    const Rect cells = computeSectorColumns(sector).toGridCoordinates(m_cellSize);
    // In half cells.
    constexpr int skirtDepth = 24;
    const Vec2i edgeDirection{side.z, -side.x};
    const Vec2i cornerDirection = side - edgeDirection;
    const Vec2i firstCorner{cornerDirection.x > 0 ? cells.max.x : cells.min.x,
                            cornerDirection.z > 0 ? cells.max.z : cells.min.z};
    const auto addTranslatedVertex = [&](uint32_t vertexIndex, Vec3 offset) {
        LodVertex newVertex = geometry.vertices[vertexIndex];
        for (int axis = 0; axis < 3; ++axis) {
            int16_t& coordinate = newVertex.position[static_cast<size_t>(axis)];
            coordinate =
                static_cast<int16_t>(coordinate + roundToInt(offset[axis] * LodVertex::unitsPerVoxel));
        }
        geometry.vertices.push_back(newVertex);
        return static_cast<uint32_t>(geometry.vertices.size() - 1);
    };
    for (int step = 0; step <= cells.width(); ++step) {
        const uint32_t edgeIndex = getVertexIndex(firstCorner + edgeDirection * step);
        // The adjacent sector may be higher or lower, by an amount that grows with `steepness`.
        const double steepness =
            Vec2::fromVec2i({geometry.vertices[edgeIndex].normal[0], geometry.vertices[edgeIndex].normal[1]})
                .length() /
            127;
        const uint32_t topIndex =
            addTranslatedVertex(edgeIndex, {0, steepness == 0 ? 0 : 1 + steepness * m_cellSize, 0});
        const uint32_t lowerIndex = addTranslatedVertex(
            edgeIndex, Vec3::fromVec3i({side.x, -skirtDepth, side.z}) * (m_cellSize / 2.0));
        const uint32_t bottomIndex = addTranslatedVertex(
            lowerIndex,
            {0,
             std::min(m_minGroundElevation - static_cast<double>(geometry.vertices[lowerIndex].position[1]) /
                                                 LodVertex::unitsPerVoxel,
                      0.0),
             0});
        geometry.vertices[bottomIndex].appearance = {};
        if (step > 0) {
            geometry.addQuad({getVertexIndex(firstCorner + edgeDirection * (step - 1)), topIndex - 3,
                              topIndex, edgeIndex});
            geometry.addQuad({topIndex - 3, lowerIndex - 3, lowerIndex, topIndex});
            geometry.addQuad({bottomIndex, lowerIndex, lowerIndex - 3, bottomIndex - 3});
        }
    }
}

} // namespace voxplan
