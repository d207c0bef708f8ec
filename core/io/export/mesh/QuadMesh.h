#pragma once

#include "core/engine/mesh/Mesher.h"
#include "core/engine/render/Light.h"
#include "core/generator/base/Vector.h"

#include <array>
#include <map>
#include <string>

namespace voxplan {

/// Vertex arrays for mesh formats, with four vertices per quad, counterclockwise as seen from outside.
struct QuadList {
    using Float3 = std::array<float, 3>;

    std::vector<Float3> positions;
    std::vector<Float3> normals;
    /// The range 0 to 1 spans the texture.
    std::vector<std::array<float, 2>> textureCoordinates;
    /// Linear RGB. Empty if no quad is tinted.
    std::vector<Rgb> tints;

    size_t size() const { return positions.size() / 4; }
    void append(const QuadList& other);
};

/// Faces with equal styles share one material.
struct FaceStyle {
    /// Index into the palette's texture list.
    size_t textureIndex = 0;
    uint32_t tint = white.hex();

    friend auto operator<=>(FaceStyle, FaceStyle) = default;
};

struct QuadMesh {
    std::string name;
    std::map<FaceStyle, QuadList> quadsByStyle;
    /// Only `positions` is filled.
    QuadList collision;

    void append(const QuadMesh& other);
};

struct QuadOptions {
    double scale = 1;
    bool unmerged = false;
    bool collision = false;
    /// Stores tints in the face styles, for formats without vertex colors.
    bool bakesTints = false;
};

/// Distributes the faces of chunks to meshes. It holds scratch buffers, so each thread needs its own
/// instance.
class QuadMesher {
public:
    /// The target mesh, and the voxel corner that is the origin of its positions.
    using Destination = std::pair<QuadMesh*, Vec3i>;

    QuadMesher(const Palette& palette, const QuadOptions& options, const Box& clipBox,
               const World* smartSurface = nullptr);

    /// No quad spans voxels that have different destinations.
    void addChunk(const VoxelStore& store, Vec3i chunk,
                  const std::function<Destination(Vec3i)>& getDestination);

private:
    void splitQuad(const Quad& quad, const std::function<Destination(Vec3i)>& getDestination);
    void addQuad(const Quad& quad, const Destination& destination);
    void addRamps(const Quad& riser, const Destination& destination) const;
    bool isCollidable(StateId state) const;
    QuadList::Float3 toMeshPosition(Vec3 localPosition, const Destination& destination) const;

    const Palette& m_palette;
    QuadOptions m_options;
    Mesher m_mesher;
    Vec3i m_chunkOrigin;
};

} // namespace voxplan
