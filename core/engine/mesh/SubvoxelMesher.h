#pragma once

#include "core/engine/mesh/ChunkNeighborhood.h"
#include "core/engine/mesh/FacePlanes.h"

namespace voxplan {

/// Meshes the partly filled voxels at half-voxel resolution. It holds scratch buffers, so use one instance
/// per thread.
class SubvoxelMesher {
public:
    void addFaces(const ChunkNeighborhood& neighborhood, bool ambientOcclusion, ChunkMesh& mesh);

private:
    /// One bit for each half voxel in the 4 × 4 × 4 box around a voxel's octants, in `forEach` order.
    using SubvoxelMask = uint64_t;

    struct ShapedVoxel {
        Vec3i cell;
        SubvoxelMask filledMask;
        SubvoxelMask hidingMask;
        SubvoxelMask occluderMask;
    };

    template <int Face>
    void addFacesForNormal(const ChunkNeighborhood& neighborhood, bool ambientOcclusion, ChunkMesh& mesh);

    std::vector<ShapedVoxel> m_shapedVoxels;
    /// For each cell that is in `m_shapedVoxels`, its index there.
    std::vector<uint16_t> m_shapedIndices = std::vector<uint16_t>(ChunkNeighborhood::extent.volume());
    std::unique_ptr<FacePlanes> m_planes = std::make_unique<FacePlanes>();
};

} // namespace voxplan
