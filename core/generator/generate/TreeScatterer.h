#pragma once

#include "core/generator/generate/GradedTerrain.h"
#include "core/generator/sculpt/VoxelizedModel.h"

#include <deque>

namespace voxplan {

struct PlacedTree {
    /// The voxel just above the ground.
    Vec3i root;
    const VoxelizedModel* voxelizedModel = nullptr;
    int orientation = 0;
    /// The index into the document's models.
    size_t modelIndex = 0;

    Box bounds() const;
    void addToChunk(Vec3i chunkPosition, Chunk& chunk, const Palette& palette) const;
};

/// Places the biomes' trees. Each tree depends only on its own position, so every tile that it overlaps
/// computes the same tree. Thread-safe.
class TreeScatterer {
public:
    /// `models`, `terrain` and `palette` must outlive the scatterer.
    TreeScatterer(const std::vector<Model>& models, const GradedTerrain& terrain, const Palette& palette,
                  RandomKey key);

    /// The bounding box of all possible trees, relative to the root.
    const Box& localBounds() const { return m_localBounds; }

    /// Returns every tree that may overlap `area`. Their relative order does not depend on `area`.
    std::vector<PlacedTree> findTreesNear(const Rect& area) const;

private:
    /// With eight orientations each, six variants make repetition hard to notice.
    static constexpr int variantsPerModel = 6;

    struct Variant {
        std::once_flag onceFlag;
        VoxelizedModel voxelizedModel;
    };

    struct Candidate {
        Vec2i column;
        /// The tree is placed if the density at `column` exceeds this value.
        double threshold;
    };

    std::vector<Candidate> findCandidates(const Rect& area) const;
    const VoxelizedModel& getVariant(size_t modelIndex, int variantIndex) const;
    bool isClearOfPlan(const PlacedTree& tree) const;

    const std::vector<Model>& m_models;
    const GradedTerrain& m_terrain;
    const Palette& m_palette;
    RandomKey m_key;
    Box m_localBounds;
    double m_maxDensity = 0;
    mutable std::deque<Variant> m_variants;
};

} // namespace voxplan
