#pragma once

#include "core/generator/sculpt/tools/MaterialSet.h"
#include "core/generator/sculpt/tools/Primitives.h"

namespace voxplan {

/// Returns `voxel` darkened in discrete steps, from unchanged at `intensity` 0 to charred at 1.
Voxel applySoot(const Voxel& voxel, double intensity);

/// Damages a finished structure, and counts the removed voxels so that it can add rubble below them.
class DamagePass {
public:
    /// Voxels below `floorElevation` are not damaged.
    DamagePass(Sculptor& sculptor, const MaterialSet& materials, int floorElevation, RandomKey key);

    /// Removes one octant from `fraction` of the exterior faces.
    void chipSurfaces(double fraction);
    /// Adds patches of soot. Their coverage and darkness increase with `intensity`.
    void addSoot(double intensity);
    /// Removes an irregular sphere of `radius` voxels around `center`, and adds soot to its edge.
    void carveBlastHole(Vec3i center, double radius);

    /// Removes each voxel in `box` for which `computeDepth(cell)`, in voxels, plus edge noise is above 0.
    template <typename DepthFunction>
    void removeByDepth(const Box& box, DepthFunction&& computeDepth) {
        m_sculptor.transformVoxels(box.intersected(m_damageBounds), [&](Vec3i cell, const Voxel& voxel) {
            return damageVoxel(cell, voxel, computeDepth(cell));
        });
    }

    /// Removes the unsupported voxels and adds rubble, part of which is made of `masonry`.
    void collapseUnsupported(const Voxel& masonry);

private:
    Voxel damageVoxel(Vec3i cell, const Voxel& voxel, double depth);
    void addRubble(Vec2i column, int subvoxelHeight, const Voxel& masonry);

    Sculptor& m_sculptor;
    const MaterialSet& m_materials;
    Box m_damageBounds;
    RandomKey m_key;
    /// The number of voxels removed from each column.
    Raster<int> m_removedCounts;
};

} // namespace voxplan
