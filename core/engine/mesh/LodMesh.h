#pragma once

#include "core/engine/mesh/LodTiles.h"

namespace voxplan {

/// The appearance of a LOD face. It stores material ids and not colors, so it stays valid when a material's
/// appearance changes.
struct LodAppearance {
    MaterialId material = 0;
    /// Visible through `material`, like a lake bed through water.
    MaterialId blendMaterial = 0;
    /// The weight of `blendMaterial`, from 0 to 255.
    uint8_t blendWeight = 0;
    Color tint = white;
};

/// The layout matches the inputs of far.vert. A triangle uses the appearance of its last vertex.
struct LodVertex {
    static constexpr int unitsPerVoxel = 8;

    /// In units of 1 / `unitsPerVoxel` voxels, relative to the mesh origin.
    std::array<int16_t, 3> position;
    /// X and Z of the unit normal, scaled by 127. Y is reconstructed from them.
    std::array<int8_t, 2> normal;
    LodAppearance appearance;

    static LodVertex create(Vec3 position, Vec3 normal, const LodAppearance& appearance);
};

/// Accumulates vertices and indices. The methods take positions in world coordinates.
struct LodGeometry {
    Vec3i origin;
    std::vector<LodVertex> vertices;
    std::vector<uint32_t> indices;

    /// `corners` are counterclockwise as seen from outside. The first corner sets the appearance.
    void addQuad(const std::array<uint32_t, 4>& corners);
    void addQuad(const std::array<Vec3, 4>& corners, const LodAppearance& appearance);
    /// Adds the wall of `area` that faces the compass direction `side`. Its top edge is inset by `topInset`.
    void addWall(const Rect& area, Vec2i side, double bottom, double top, const LodAppearance& appearance,
                 double topInset = 0);
    void addRoof(const Rect& area, double altitude, const LodAppearance& appearance, double inset = 0);
};

/// The mesh of one LOD tile: terrain, water, trees, roads and districts. Its indices are grouped into ranges
/// that can be drawn per sector.
class LodMesh {
public:
    LodMesh(const World& world, LodTile tile);

    LodTile tile() const { return m_tile; }
    const Box& bounds() const { return m_bounds; }
    const LodGeometry& geometry() const { return m_geometry; }

    /// Returns the index ranges of the sectors that `sectorLods` assigns to this tile's LOD, with a skirt on
    /// each side whose neighbor is not drawn at that LOD.
    std::vector<std::span<const uint32_t>> collectIndexRanges(const SectorLods& sectorLods) const;

private:
    LodTile m_tile;
    Box m_bounds;
    LodGeometry m_geometry;
    /// The start of each index range. A sector has one range for its surface, then one skirt range per
    /// compass direction.
    std::vector<size_t> m_rangeOffsets;
};

} // namespace voxplan
