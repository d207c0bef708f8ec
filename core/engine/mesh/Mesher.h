#pragma once

#include "core/engine/mesh/ChunkNeighborhood.h"
#include "core/engine/mesh/SubvoxelMesher.h"

namespace voxplan {

struct MeshOptions {
    /// Disabling it lets more faces merge.
    bool ambientOcclusion = true;
    /// Voxels outside this box are treated as air, which closes the mesh at the box's sides.
    std::optional<Box> clip;
    /// The world whose edits may have exposed dirt. If null, dirt is always drawn as dirt.
    const World* smartSurfaceWorld = nullptr;
};

/// A greedy mesher that works on bit masks. A face belongs to the chunk in front of it, and no face is
/// generated toward a voxel that is not loaded. It holds scratch buffers, so use one instance per thread.
class Mesher {
public:
    explicit Mesher(const Palette& palette, const MeshOptions& options = {});

    /// The returned reference is valid until the next call.
    const ChunkMesh& meshChunk(const VoxelStore& store, Vec3i chunkPosition);
    /// Returns the input voxels of the last mesh, or null if they were all air.
    const ChunkNeighborhood* neighborhood() const { return m_hasVoxels ? &m_neighborhood : nullptr; }

private:
    void addPlants();

    MeshOptions m_options;
    ChunkNeighborhood m_neighborhood;
    bool m_hasVoxels = false;
    SubvoxelMesher m_subvoxelMesher;
    ChunkMesh m_mesh;
};

} // namespace voxplan
