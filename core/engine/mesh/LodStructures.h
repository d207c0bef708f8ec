#pragma once

#include "core/engine/mesh/LodMesh.h"

namespace voxplan {

/// A distant crown is darker than its leaves, because the leaves shade each other.
inline constexpr Color lodCrownTint = Color::fromHex(0xd2d6d8);

/// Returns the style of the district that paves `column`.
const DistrictStyle& getDistrictStyleAt(const World& world, Vec2i column);

/// The structures of a LOD tile: buildings as prisms, roads as quad strips and, at LOD 0, trees.
class LodStructures {
public:
    LodStructures(const World& world, LodTile tile);

    void addSector(LodGeometry& geometry, Vec2i sector) const;

private:
    /// The structure on one grid cell of a district. An empty cell has `top <= bottom`.
    struct Prism {
        int bottom = 0;
        int top = 0;
        LodAppearance wall;
        LodAppearance roof;
    };

    struct RoadQuad {
        std::array<Vec3, 4> corners;
        MaterialId material;
    };

    Prism computePrism(Vec2i column) const;
    void addBuildings(LodGeometry& geometry, const Rect& area) const;
    void addTrees(LodGeometry& geometry, const Rect& area) const;
    void collectRoadQuads(const std::vector<Road>& roads, const std::string& material);

    const World& m_world;
    LodTile m_tile;
    /// A single prism is too coarse for a landmark, so its silhouette is sampled from its stamp.
    std::vector<std::shared_ptr<const Stamp>> m_landmarkStamps;
    std::multimap<Vec2i, RoadQuad> m_roadQuads;
};

} // namespace voxplan
