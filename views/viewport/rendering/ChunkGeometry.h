#pragma once

#include "core/engine/store/Residency.h"
#include "core/engine/visibility/Connectivity.h"

#include <QByteArray>

namespace voxplan {

/// The halo around the emissive faces of one material in one brick.
struct Glow {
    Vec3 center;
    MaterialId material = 0;
    /// In voxel faces.
    double area = 0;
    bool isUnderground = false;
};

/// A chunk's quads in the vertex format of voxel.vert, in groups that can be drawn or skipped independently.
struct ChunkGeometry {
    struct Vertex {
        /// From the low bits: X (8), Z (8) and Y (11) in half voxels, the corner index (2) and the face index
        /// (3).
        uint32_t packedPosition;
        /// From the low bits: the texture index (11), ambient occlusion (2), underground depth (3), and the
        /// tint's blue, green and red (5, 6, 5).
        uint32_t packedAttributes;
    };

    /// Groups 0 to 5 hold the opaque faces, indexed by face direction.
    enum Group : uint8_t { Cutouts = 6, Plants, Translucent, GroupCount };

    static constexpr qsizetype bytesPerQuad = 4 * sizeof(Vertex);

    /// Returns the origin of the batch that contains `chunk`. A batch holds the chunks of one sector, up to
    /// the height that a packed vertex can encode.
    static Vec3i computeBatchOrigin(Vec3i chunk);

    Vec3i chunk;
    std::array<QByteArray, GroupCount> groups;
    std::shared_ptr<const Connectivity> connectivity;
    std::vector<Glow> glows;

    size_t quadCount() const;
    /// Returns the bytes used by the renderer and the driver once the chunk is uploaded.
    size_t estimateMemoryUsage() const;
};

/// Returns one ChunkGeometry per chunk in `work`, including chunks without faces.
std::vector<ChunkGeometry> meshSector(const SectorBuildTask& work, const World& world,
                                      const VoxelStore& store);

} // namespace voxplan
