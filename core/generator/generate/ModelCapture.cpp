#include "core/generator/generate/ModelCapture.h"

#include "core/generator/base/Error.h"

namespace voxplan {
namespace {

ModelVoxel toModelVoxel(StateId state, const Palette& palette) {
    const Voxel& voxel = palette.voxel(state);
    return {palette.materials()[voxel.material].name, voxel.tint, voxel.shape};
}

} // namespace

VoxelModel captureModel(const World& world, const Box& box, bool includeGround, std::string name) {
    if (std::max(box.footprint().longSide(), box.size().y) > maxSmallModelSideLength) {
        throw Error("the box is {} × {} × {} voxels; the maximum side length of a captured model is {}.",
                    box.size().x, box.size().y, box.size().z, maxSmallModelSideLength);
    }
    ModelVoxels voxels;
    for (const PlacedTree& tree :
         includeGround ? std::vector<PlacedTree>() : world.treeScatterer().findTreesNear(box.footprint())) {
        if (tree.bounds() == box) {
            for (const VoxelizedModel::OffsetVoxel& part : tree.voxelizedModel->voxels) {
                voxels.emplace_back(
                    applyOrientation(part.offset, tree.orientation) + Vec3i{0, tree.root.y - box.min.y, 0},
                    toModelVoxel(part.states[static_cast<size_t>(tree.orientation)], world.palette()));
            }
            return buildVoxelModel(std::move(name), voxels, {0, tree.root.y - box.min.y, 0});
        }
    }
    const auto groundChunk = std::make_unique<Chunk>();
    const Box chunks = box.toGridCoordinates(chunkSize);
    const auto collectVoxels = [&](Vec3i position, const Chunk& chunk) {
        forEach(getChunkBox(position).intersected(box), [&](Vec3i cell) {
            const Vec3i local = cell - position * chunkSize;
            if (chunk.at(local) != air && (includeGround || chunk.at(local) != groundChunk->at(local))) {
                voxels.emplace_back(cell, toModelVoxel(chunk.at(local), world.palette()));
            }
        });
    };
    forEach(chunks.footprint(), [&](Vec2i tile) {
        world.generate(tile, {chunks.min.y, chunks.max.y}, collectVoxels,
                       [&](GenerationPass pass, const Chunk& chunk) {
                           if (pass == GenerationPass::Plants) {
                               *groundChunk = chunk;
                           }
                       });
    });
    if (voxels.empty()) {
        throw includeGround ? Error("there is nothing in the box.")
                            : Error("there is nothing in the box but the ground.");
    }
    const int bottom = std::ranges::min(voxels, {}, [](const auto& voxel) { return voxel.first.y; }).first.y;
    Rect baseFootprint;
    for (auto& [cell, voxel] : voxels) {
        cell.y -= bottom;
        baseFootprint =
            cell.y == 0 ? baseFootprint.united(Rect::fromCenterAndRadius(cell.column(), 0)) : baseFootprint;
    }
    const auto getAnchorSortKey = [&](const auto& voxel) {
        return std::pair(voxel.first.y, distance(voxel.first.column(), baseFootprint.center()));
    };
    return buildVoxelModel(std::move(name), voxels, std::ranges::min(voxels, {}, getAnchorSortKey).first);
}

VoxelModel voxelizeTreeModel(const TreeModel& tree, const std::vector<Material>& materials) {
    const Palette palette(materials);
    ModelVoxels voxels;
    for (const VoxelizedModel::OffsetVoxel& part : voxelizeSampleModel(tree, palette).voxels) {
        voxels.emplace_back(part.offset, toModelVoxel(part.states[0], palette));
    }
    return buildVoxelModel(tree.name, voxels, {});
}

} // namespace voxplan
