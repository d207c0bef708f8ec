#include "core/generator/generate/TreeScatterer.h"

#include <set>

namespace voxplan {
namespace {

/// Trees are stratified over square cells of this size, so that trunks rarely cluster.
constexpr int scatterCellSize = 4;
constexpr int columnsPerScatterCell = scatterCellSize * scatterCellSize;
constexpr double groveWavelength = 64;

/// Varies from 0 in a clearing to twice the base density in a grove, which preserves the mean.
double computeTreeDensity(const BiomeRules& biome, double groveNoise) {
    const double amplitude =
        std::min(biome.trees.density, 1 - biome.trees.density) * biome.source->treeClumping;
    return biome.trees.density + amplitude * std::clamp(groveNoise * 5, -1.0, 1.0);
}

} // namespace

Box PlacedTree::bounds() const {
    return Box::fromCenterAndRadius(root + applyOrientation(voxelizedModel->bounds.min, orientation), 0)
        .united(Box::fromCenterAndRadius(
            root + applyOrientation(voxelizedModel->bounds.max - Vec3i{1, 1, 1}, orientation), 0));
}

void PlacedTree::addToChunk(Vec3i chunkPosition, Chunk& chunk, const Palette& palette) const {
    const Vec3i local = root - chunkPosition * chunkSize;
    if (bounds().intersected(getChunkBox(chunkPosition)).empty()) {
        return;
    }
    for (const VoxelizedModel::OffsetVoxel& part : voxelizedModel->voxels) {
        const Vec3i cell = local + applyOrientation(part.offset, orientation);
        if (static_cast<unsigned>(cell.x | cell.y | cell.z) < chunkSize) {
            StateId& voxel = chunk.editBrick(Chunk::getBrickIndex(cell))[Chunk::getIndexInBrick(cell)];
            const StateId state = part.states[static_cast<size_t>(orientation)];
            voxel = voxel == air        ? state
                    : part.fillsAirOnly ? palette.overlayStates(state, voxel)
                                        : palette.overlayStates(voxel, state);
        }
    }
}

TreeScatterer::TreeScatterer(const std::vector<Model>& models, const GradedTerrain& terrain,
                             const Palette& palette, RandomKey key)
    : m_models(models),
      m_terrain(terrain),
      m_palette(palette),
      m_key(key),
      m_variants(models.size() * variantsPerModel) {
    std::set<std::string> usedModelNames;
    for (const BiomeRules& biome : terrain.biomes()) {
        m_maxDensity = std::max(m_maxDensity, computeTreeDensity(biome, 1));
        for (const TreeChoice& tree : biome.source->trees) {
            usedModelNames.insert(tree.model);
        }
    }
    // Each tile searches this far for trees, so models that no biome uses are excluded.
    for (const Model& model : models) {
        m_localBounds = usedModelNames.contains(getModelName(model))
                            ? m_localBounds.united(computeRotationInvariantBounds(model))
                            : m_localBounds;
    }
}

std::vector<TreeScatterer::Candidate> TreeScatterer::findCandidates(const Rect& area) const {
    std::vector<Candidate> candidates;
    forEach(area.toGridCoordinates(scatterCellSize), [&](Vec2i scatterCell) {
        const RandomKey key = m_key(scatterCell);
        const auto first = static_cast<int>(key.bits() % columnsPerScatterCell);
        for (int rank = 0; rank + key.uniform01() < m_maxDensity * columnsPerScatterCell; ++rank) {
            // A stride coprime with the cell's column count visits each column once.
            const int columnIndex = (first + rank * 7) % columnsPerScatterCell;
            const Vec2i column = scatterCell * scatterCellSize +
                                 Vec2i{columnIndex / scatterCellSize, columnIndex % scatterCellSize};
            if (area.contains(column)) {
                candidates.push_back({column, (rank + key.uniform01()) / columnsPerScatterCell});
            }
        }
    });
    return candidates;
}

const VoxelizedModel& TreeScatterer::getVariant(size_t modelIndex, int variantIndex) const {
    Variant& variant = m_variants[modelIndex * variantsPerModel + static_cast<size_t>(variantIndex)];
    std::call_once(variant.onceFlag, [&] {
        variant.voxelizedModel =
            voxelizeModel(m_models[modelIndex], m_palette, m_key("variant")(variantIndex));
    });
    return variant.voxelizedModel;
}

bool TreeScatterer::isClearOfPlan(const PlacedTree& tree) const {
    const Box& bounds = tree.voxelizedModel->bounds;
    const Rect crown = Rect::fromCenterAndRadius(
        tree.root.column(), std::max({-bounds.min.x, -bounds.min.z, bounds.max.x, bounds.max.z}) + 1);
    bool isClear = true;
    if (m_terrain.grading().mayIntersect(crown)) {
        forEach(crown, [&](Vec2i column) { isClear = isClear && m_terrain.grading().at(column).isUnused(); });
    }
    return isClear;
}

std::vector<PlacedTree> TreeScatterer::findTreesNear(const Rect& area) const {
    thread_local Columns columns;
    thread_local GradedColumnSamples samples;
    thread_local std::vector<float> groveNoise;
    const std::vector<Candidate> candidates = findCandidates(area.expanded(m_localBounds.max.x - 1));
    columns.clear();
    for (const Candidate& candidate : candidates) {
        columns.append(candidate.column);
    }
    m_terrain.sampleColumns(columns, ColumnSamples::Detail::Climate, samples);
    sampleGradientNoise2D({m_key("groves").bits32(), groveWavelength}, columns.samples(), nullptr, nullptr,
                          ensurePaddedSize(groveNoise, columns));

    std::vector<PlacedTree> candidateTrees;
    std::vector<Vec3i> grounds;
    for (size_t i = 0; i < candidates.size(); ++i) {
        const BiomeRules& biome = m_terrain.getBiome(samples, i, BiomeRole::Tree);
        if (candidates[i].threshold < computeTreeDensity(biome, groveNoise[i]) &&
            !GradedTerrain::isFlooded(samples, i)) {
            const RandomKey key = m_key("tree")(columns[i]);
            const size_t modelIndex = biome.trees.choice.pickOption(key.uniform01());
            const VoxelizedModel& voxelizedModel =
                getVariant(modelIndex, key("variant").uniformInt(0, variantsPerModel - 1));
            candidateTrees.push_back({toVec3i(columns[i], samples.ground[i] + 1), &voxelizedModel,
                                      key("orientation").uniformInt(0, modelOrientationCount - 1),
                                      modelIndex});
            grounds.push_back(toVec3i(columns[i], samples.ground[i]));
        }
    }

    // Neighboring columns are sampled only for the candidates that passed the density test.
    columns.clear();
    for (const Vec3i ground : grounds) {
        columns.append(ground.column());
        for (const Vec2i step : compassDirections) {
            columns.append(ground.column() + step);
        }
    }
    m_terrain.sampleColumns(columns, ColumnSamples::Detail::Heights, samples);
    const std::vector<bool> isGroundIntact = m_terrain.computeIntactGroundMask(grounds);
    std::vector<PlacedTree> trees;
    for (size_t i = 0, sampleIndex = 0; i < candidateTrees.size();
         ++i, sampleIndex += 1 + std::size(compassDirections)) {
        if ((isGroundIntact[i] || samples.natural.isModifiedByStroke(sampleIndex)) &&
            m_terrain.classifySurface(samples, sampleIndex,
                                      {sampleIndex + 1, sampleIndex + 2, sampleIndex + 3, sampleIndex + 4}) ==
                Surface::Top &&
            isClearOfPlan(candidateTrees[i])) {
            trees.push_back(candidateTrees[i]);
        }
    }
    return trees;
}

} // namespace voxplan
