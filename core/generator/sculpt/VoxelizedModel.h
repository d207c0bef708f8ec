#pragma once

#include "core/generator/base/Random.h"
#include "core/generator/sculpt/Palette.h"
#include "core/generator/settings/Model.h"

namespace voxplan {

inline constexpr int modelOrientationCount = 8;

/// The voxels of a tree or other model, as offsets from its anchor cell on the ground.
struct VoxelizedModel {
    struct OffsetVoxel {
        Vec3i offset;
        /// One state per orientation, because an orientation also transforms the voxel's shape.
        std::array<StateId, modelOrientationCount> states;
        /// True for leaves, which never overwrite an existing voxel.
        bool fillsAirOnly = false;
    };

    std::vector<OffsetVoxel> voxels;
    Box bounds;
};

/// Voxelizes `model`. For a tree model, `key` selects the random variant.
VoxelizedModel voxelizeModel(const Model& model, const Palette& palette, RandomKey key);

/// Voxelizes `model` with the fixed key that thumbnails, model files and the model editor use.
inline VoxelizedModel voxelizeSampleModel(const Model& model, const Palette& palette) {
    return voxelizeModel(model, palette, RandomKey(1));
}

/// Rotates and mirrors `offset` about the Y axis. In `orientation`, bit 0 negates X, bit 1 negates Z, and bit
/// 2 then swaps X and Z.
constexpr Vec3i applyOrientation(Vec3i offset, int orientation) {
    const int x = (orientation & 1) != 0 ? -offset.x : offset.x;
    const int z = (orientation & 2) != 0 ? -offset.z : offset.z;
    return (orientation & 4) != 0 ? Vec3i{z, offset.y, x} : Vec3i{x, offset.y, z};
}

} // namespace voxplan
