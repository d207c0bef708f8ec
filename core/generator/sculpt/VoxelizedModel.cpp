#include "core/generator/sculpt/VoxelizedModel.h"

#include "core/generator/sculpt/Tree.h"

namespace voxplan {
namespace {

std::array<StateId, modelOrientationCount> computeOrientedStates(StateId state, const Palette& palette) {
    std::array<StateId, modelOrientationCount> states{};
    states.fill(state);
    const Voxel& voxel = palette.voxel(state);
    for (int orientation = 1; orientation < modelOrientationCount && voxel.shape != fullCubeShape;
         ++orientation) {
        constexpr Vec3i center{1, 0, 1};
        Shape shape = 0;
        forEach(octants, [&](Vec3i octant) {
            const Vec3i orientedOctant = applyOrientation(octant * 2 - center, orientation) + center;
            shape |=
                (voxel.shape & getOctantBit(octant)) != 0 ? getOctantBit(floorDiv(orientedOctant, 2)) : 0;
        });
        states[static_cast<size_t>(orientation)] = palette.intern(voxel.withShape(shape));
    }
    return states;
}

} // namespace

VoxelizedModel voxelizeModel(const Model& model, const Palette& palette, RandomKey key) {
    VoxelizedModel result;
    const auto addVoxel = [&](Vec3i offset, StateId state) {
        result.voxels.push_back({offset, computeOrientedStates(state, palette),
                                 palette.getMaterialKind(state) == MaterialKind::Cutout});
        result.bounds = result.bounds.united(Box::fromCenterAndRadius(offset, 0));
    };
    if (const auto* voxelModel = std::get_if<VoxelModel>(&model)) {
        voxelModel->forEachVoxel([&](Vec3i cell, const ModelVoxel& voxel) {
            addVoxel(cell - voxelModel->anchor,
                     palette.intern(palette.createVoxel(voxel.material)
                                        .withTint(voxel.tint)
                                        .withShape(static_cast<Shape>(voxel.shape))));
        });
        return result;
    }
    const auto& tree = std::get<TreeModel>(model);
    const Box localBounds = computeRotationInvariantBounds(model);
    Sculptor sculptor(palette, localBounds,
                      Raster<GradedColumn>(localBounds.footprint(), {.landUse = LandUse::Verge}));
    // The key excludes the model's name, so that renaming a model changes no voxel.
    buildTree(sculptor, {}, tree, key(static_cast<int>(tree.shape))(tree.height.max));
    sculptor.removeUnsupported();
    const Stamp stamp = sculptor.createStamp();
    auto state = stamp.states.begin();
    forEach(stamp.bounds, [&](Vec3i offset) {
        if (*state != unknownState && *state != air) {
            addVoxel(offset, *state);
        }
        ++state;
    });
    return result;
}

} // namespace voxplan
