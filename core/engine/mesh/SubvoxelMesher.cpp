#include "core/engine/mesh/SubvoxelMesher.h"

#include "core/engine/mesh/VertexAo.h"

namespace voxplan {

namespace {

constexpr Box subvoxelMaskExtent = octants.expanded(1);

constexpr int computeBitOffset(Vec3i offset) {
    return (offset.x * 4 + offset.y) * 4 + offset.z;
}

constexpr uint64_t computeSubvoxelMask(const Box& subvoxelBox) {
    uint64_t bits = 0;
    forEach(subvoxelBox.intersected(subvoxelMaskExtent),
            [&](Vec3i subvoxel) { bits |= uint64_t{1} << subvoxelMaskExtent.indexOf(subvoxel); });
    return bits;
}

constexpr uint64_t shiftBits(uint64_t bits, int bitOffset) {
    return bitOffset >= 0 ? bits << bitOffset : bits >> -bitOffset;
}

/// For each shape, a 4 × 4 × 4 mask with the shape's octants at its center.
constexpr auto subvoxelMasksByShape = [] {
    std::array<uint64_t, 256> table{};
    for (size_t shape = 0; shape < table.size(); ++shape) {
        forEach(octants, [&](Vec3i octant) {
            table[shape] |= (shape & getOctantBit(octant)) != 0
                                ? computeSubvoxelMask(Box::fromCenterAndRadius(octant, 0))
                                : 0;
        });
    }
    return table;
}();

/// Returns the mask of the half voxels in and around `cell` that hide a face of `layer`.
uint64_t computeHidingMask(const ChunkNeighborhood& neighborhood, Vec3i cell, MeshLayer layer) {
    constexpr Box extent = ChunkNeighborhood::extent;
    constexpr int sideLength = ChunkNeighborhood::sideLength;
    const StateId* centerState = neighborhood.states() + extent.indexOf(cell);
    // For a border cell, voxels outside `extent` affect no face in the chunk.
    const bool isInside = chunkExtent.contains(cell);
    const auto computeNeighborMask = [&]<int Index> {
        constexpr Vec3i offset{Index / 9 - 1, Index / 3 % 3 - 1, Index % 3 - 1};
        constexpr uint64_t adjacentMask =
            computeSubvoxelMask(octants.intersected(subvoxelMaskExtent.translated(offset * -2)));
        const StateId state = isInside || extent.contains(cell + offset)
                                  ? centerState[(offset.x * sideLength + offset.y) * sideLength + offset.z]
                                  : air;
        return shiftBits(
            subvoxelMasksByShape[neighborhood.traits()[state].hidingShapes[static_cast<size_t>(layer)]] &
                adjacentMask,
            computeBitOffset(offset * 2));
    };
    return [&]<int... Indices>(std::integer_sequence<int, Indices...>) {
        return (computeNeighborMask.template operator()<Indices>() | ...);
    }(std::make_integer_sequence<int, 27>());
}

} // namespace

void SubvoxelMesher::addFaces(const ChunkNeighborhood& neighborhood, bool ambientOcclusion, ChunkMesh& mesh) {
    m_shapedVoxels.clear();
    for (const Vec3i cell : neighborhood.shapedCells()) {
        const size_t index = ChunkNeighborhood::extent.indexOf(cell);
        const StateTraits& traits = neighborhood.traits()[neighborhood.states()[index]];
        const SubvoxelMask occluderMask = computeHidingMask(neighborhood, cell, MeshLayer::Opaque);
        m_shapedIndices[index] = static_cast<uint16_t>(m_shapedVoxels.size());
        m_shapedVoxels.push_back({cell, subvoxelMasksByShape[traits.shape],
                                  traits.layer == MeshLayer::Opaque
                                      ? occluderMask
                                      : computeHidingMask(neighborhood, cell, traits.layer),
                                  occluderMask});
    }
    [&]<int... Faces>(std::integer_sequence<int, Faces...>) {
        (addFacesForNormal<Faces>(neighborhood, ambientOcclusion, mesh), ...);
    }(std::make_integer_sequence<int, 6>());
}

template <int Face>
void SubvoxelMesher::addFacesForNormal(const ChunkNeighborhood& neighborhood, bool ambientOcclusion,
                                       ChunkMesh& mesh) {
    constexpr Vec3i normal = faceNormals[Face];
    for (const ShapedVoxel& voxel : m_shapedVoxels) {
        forEachBit(shiftBits(voxel.filledMask, computeBitOffset(normal)) & ~voxel.hidingMask, [&](int bit) {
            const Vec3i frontCell =
                voxel.cell * 2 + subvoxelMaskExtent.min + Vec3i{bit >> 4, bit >> 2 & 3, bit & 3};
            if (static_cast<unsigned>(frontCell.x | frontCell.y | frontCell.z) < 2 * chunkSize) {
                m_planes->addFace<Face / 2>(frontCell);
            }
        });
    }
    const auto computeFaceKey = [&](Vec3i frontCell) {
        const Vec3i subvoxel = frontCell - normal;
        const size_t index =
            ChunkNeighborhood::extent.indexOf({subvoxel.x >> 1, subvoxel.y >> 1, subvoxel.z >> 1});
        const uint64_t occluderMask =
            ambientOcclusion ? m_shapedVoxels[m_shapedIndices[index]].occluderMask >>
                                   computeBitOffset({subvoxel.x & 1, subvoxel.y & 1, subvoxel.z & 1})
                             : 0;
        return FaceKey{neighborhood.states()[index], computeVertexAo(normal, Face / 2, [&](Vec3i neighbor) {
                           return static_cast<int>(occluderMask >> subvoxelMaskExtent.indexOf(neighbor) & 1U);
                       })};
    };
    m_planes->mergeFaces<Face>(computeFaceKey,
                               [&](const Quad& quad) { neighborhood.traits().addQuad(quad, mesh); });
}

} // namespace voxplan
