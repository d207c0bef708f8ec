#pragma once

#include "core/engine/mesh/LodMesh.h"

namespace voxplan {

/// The ground and water of a LOD tile, as a heightfield. Each grid vertex samples one column of the world,
/// with the same biome and surface as in its chunk.
class LodHeightfield {
public:
    /// Adds the grid vertices to `geometry`, which must have no vertices yet.
    LodHeightfield(const World& world, LodTile tile, LodGeometry& geometry);

    void addSurface(LodGeometry& geometry, Vec2i sector) const;
    /// Adds a skirt along `side` of `sector`: a low ridge, then a strip that slopes down and outward. Its
    /// lowest part is dark and closes any cave that intersects it.
    void addSkirt(LodGeometry& geometry, Vec2i sector, Vec2i side) const;

private:
    uint32_t getVertexIndex(Vec2i corner) const { return static_cast<uint32_t>(m_corners.indexOf(corner)); }

    int m_cellSize;
    Rect m_corners;
    int m_minGroundElevation;
};

} // namespace voxplan
