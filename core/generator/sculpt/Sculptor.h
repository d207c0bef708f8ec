#pragma once

#include "core/generator/base/Vector.h"
#include "core/generator/plan/Grading.h"
#include "core/generator/sculpt/Stamp.h"

namespace voxplan {

/// The voxel write buffer that every structure is sculpted into. It covers the whole structure, in world
/// coordinates, and ignores writes outside the bounds from the plan.
class Sculptor {
public:
    /// `ground` holds the graded columns under and around `bounds`.
    Sculptor(const Palette& palette, const Box& bounds, Raster<GradedColumn> ground = {});

    const Box& bounds() const { return m_bounds; }
    const Palette& palette() const { return m_palette; }
    GradedColumn getGradedColumn(Vec2i column) const { return m_ground.valueOr(column, {}); }

    /// Returns air for a cell that has not been written.
    Voxel at(Vec3i cell) const {
        const Voxel voxel = m_bounds.contains(cell) ? m_voxels[m_bounds.indexOf(cell)] : Voxel{};
        return voxel.material == unsetMaterial ? Voxel{} : voxel;
    }

    bool isFilled(Vec3i cell) const {
        return m_bounds.contains(cell) && hasMaterial(m_voxels[m_bounds.indexOf(cell)]);
    }

    /// Writing air carves the terrain.
    void put(Vec3i cell, const Voxel& voxel) {
        if (m_bounds.contains(cell)) {
            m_voxels[m_bounds.indexOf(cell)] = voxel;
        }
    }

    void fill(const Box& box, const Voxel& voxel);
    void carve(const Box& box) { fill(box, Voxel{}); }

    /// Fills `subvoxelBox`, which is in half voxels. A voxel that is already partly filled keeps its
    /// material.
    void fillSubvoxels(const Box& subvoxelBox, const Voxel& voxel);

    void carveSubvoxels(const Box& subvoxelBox);

    /// Fills each half-voxel column of `area` over the range, in half voxels, that `computeHeights(position)`
    /// returns for the column's center.
    template <typename HeightFunction>
    void fillColumns(const Rect& area, const Voxel& voxel, HeightFunction&& computeHeights) {
        forEach(area.intersected(m_bounds.footprint()), [&](Vec2i column) {
            std::array<HeightRange, 4> subcolumnHeights;
            for (size_t i = 0; i < subcolumnHeights.size(); ++i) {
                subcolumnHeights[i] = computeHeights(Vec2::fromVec2i(column) +
                                                     Vec2{i < 2 ? 0.25 : 0.75, i % 2 == 0 ? 0.25 : 0.75});
            }
            fillSubcolumns(column, subcolumnHeights, voxel);
        });
    }

    /// Replaces each filled voxel in `box` with `transformVoxel(cell, voxel)`. A result of air resets the
    /// voxel to unset, so damage and pruning never carve a neighboring structure.
    template <typename VoxelTransform>
    void transformVoxels(const Box& box, VoxelTransform&& transformVoxel) {
        forEach(box.intersected(m_bounds), [&](Vec3i cell) {
            Voxel& voxel = m_voxels[m_bounds.indexOf(cell)];
            if (hasMaterial(voxel)) {
                const Voxel transformedVoxel = transformVoxel(cell, voxel);
                voxel = transformedVoxel.isAir() ? Voxel{unsetMaterial} : transformedVoxel;
            }
        });
    }

    /// Removes the voxels that are not face-connected to the graded ground, and returns their cells.
    std::vector<Vec3i> removeUnsupported();

    Stamp createStamp() const;

private:
    static constexpr MaterialId unsetMaterial = 0xffff;

    static bool hasMaterial(const Voxel& voxel) { return voxel.material != unsetMaterial && !voxel.isAir(); }

    void addShape(Vec3i cell, Shape shape, const Voxel& voxel);
    void fillSubcolumns(Vec2i column, const std::array<HeightRange, 4>& subcolumnHeights, const Voxel& voxel);

    const Palette& m_palette;
    Box m_bounds;
    Raster<GradedColumn> m_ground;
    std::vector<Voxel> m_voxels;
};

} // namespace voxplan
