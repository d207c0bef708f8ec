#pragma once

#include "core/generator/base/Chunk.h"

#include <vector>

namespace voxplan {

/// A rectangle of voxel faces, or one blade of a plant. Positions and sizes are in half voxels, relative to
/// the chunk's minimum corner.
struct Quad {
    /// The `face` values after the six `faceNormals` denote a plant's two crossed blades.
    static constexpr uint8_t firstBladeFace = 6;
    static constexpr int maxAoValue = 3;

    struct Corner {
        Vec3i position;
        /// From 0 (fully occluded) to `maxAoValue` (unoccluded).
        int ao;
    };

    std::array<uint8_t, 3> origin{};
    /// `width` and `height` are along the two axes that follow the normal's axis in the cycle X, Y, Z.
    uint8_t width = 0;
    uint8_t height = 0;
    uint8_t face = 0;
    /// Two bits per corner, in the order: origin, origin + width, origin + height, opposite corner.
    uint8_t packedAo = 0xff;
    /// True for a quad that draws the voxel's decal. It is coplanar with the quad that draws the voxel.
    bool isDecal = false;
    StateId state = air;

    bool isBlade() const { return face >= firstBladeFace; }

    /// Returns the corners counterclockwise as seen from outside. The diagonal from corner 0 to corner 2
    /// gives the best ambient occlusion interpolation.
    std::array<Corner, 4> computeCorners() const;
};

/// The render pass of a face.
enum class MeshLayer : uint8_t { Opaque, Cutout, Translucent };
inline constexpr size_t meshLayerCount = 3;

struct ChunkMesh {
    std::array<std::vector<Quad>, meshLayerCount> layers;

    std::vector<Quad>& operator[](MeshLayer layer) { return layers[static_cast<size_t>(layer)]; }
    size_t triangleCount() const { return 2 * (layers[0].size() + layers[1].size() + layers[2].size()); }
};

} // namespace voxplan
