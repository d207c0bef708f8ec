#include "core/engine/mesh/LodMesh.h"

#include "core/engine/mesh/LodHeightfield.h"
#include "core/engine/mesh/LodStructures.h"

namespace voxplan {
namespace {

constexpr size_t indexRangesPerSector = 1 + std::size(compassDirections);

/// Returns the two endpoints of `side` of `area`, from left to right as seen from outside.
std::array<Vec2, 2> computeSideEndpoints(const Rect& area, Vec2i side, double inset) {
    const Vec2 center = Vec2::fromVec2i(area.min + area.max) * 0.5;
    const Vec2 sideNormal = Vec2::fromVec2i(side);
    const auto computeCorner = [&](Vec2 direction) {
        return center +
               Vec2{direction.x * (area.width() / 2.0 - inset), direction.z * (area.depth() / 2.0 - inset)};
    };
    return {computeCorner(sideNormal + sideNormal.rotatedClockwise()),
            computeCorner(sideNormal - sideNormal.rotatedClockwise())};
}

Vec3 withAltitude(Vec2 position, double altitude) {
    return {position.x, altitude, position.z};
}

} // namespace

LodVertex LodVertex::create(Vec3 position, Vec3 normal, const LodAppearance& appearance) {
    const auto quantizePosition = [](double value) {
        return static_cast<int16_t>(roundToInt(value * unitsPerVoxel));
    };
    const auto quantizeNormal = [](double value) { return static_cast<int8_t>(roundToInt(value * 127)); };
    return {{quantizePosition(position.x), quantizePosition(position.y), quantizePosition(position.z)},
            {quantizeNormal(normal.x), quantizeNormal(normal.z)},
            appearance};
}

void LodGeometry::addQuad(const std::array<uint32_t, 4>& corners) {
    indices.insert(indices.end(), {corners[1], corners[2], corners[0], corners[2], corners[3], corners[0]});
}

void LodGeometry::addQuad(const std::array<Vec3, 4>& corners, const LodAppearance& appearance) {
    const auto firstIndex = static_cast<uint32_t>(vertices.size());
    const Vec3 normal = cross(corners[2] - corners[0], corners[3] - corners[1]).normalized();
    for (const Vec3 corner : corners) {
        vertices.push_back(LodVertex::create(corner - Vec3::fromVec3i(origin), normal, appearance));
    }
    addQuad({firstIndex, firstIndex + 1, firstIndex + 2, firstIndex + 3});
}

void LodGeometry::addWall(const Rect& area, Vec2i side, double bottom, double top,
                          const LodAppearance& appearance, double topInset) {
    const auto bottomEdge = computeSideEndpoints(area, side, 0);
    const auto topEdge = computeSideEndpoints(area, side, topInset);
    addQuad({withAltitude(bottomEdge[0], bottom), withAltitude(bottomEdge[1], bottom),
             withAltitude(topEdge[1], top), withAltitude(topEdge[0], top)},
            appearance);
}

void LodGeometry::addRoof(const Rect& area, double altitude, const LodAppearance& appearance, double inset) {
    const auto southEdge = computeSideEndpoints(area, {0, 1}, inset);
    const auto northEdge = computeSideEndpoints(area, {0, -1}, inset);
    addQuad({withAltitude(southEdge[0], altitude), withAltitude(southEdge[1], altitude),
             withAltitude(northEdge[0], altitude), withAltitude(northEdge[1], altitude)},
            appearance);
}

LodMesh::LodMesh(const World& world, LodTile tile)
    : m_tile(tile), m_geometry{toVec3i(tile.columns().min, 0)} {
    const LodHeightfield heightfield(world, tile, m_geometry);
    const LodStructures structures(world, tile);
    forEach(tile.sectors(), [&](Vec2i sector) {
        m_rangeOffsets.push_back(m_geometry.indices.size());
        structures.addSector(m_geometry, sector);
        heightfield.addSurface(m_geometry, sector);
        for (const Vec2i side : compassDirections) {
            m_rangeOffsets.push_back(m_geometry.indices.size());
            heightfield.addSkirt(m_geometry, sector, side);
        }
    });
    m_rangeOffsets.push_back(m_geometry.indices.size());
    m_geometry.vertices.shrink_to_fit();
    m_geometry.indices.shrink_to_fit();
    const auto [lowestVertex, highestVertex] = std::ranges::minmax(
        m_geometry.vertices, {}, [](const LodVertex& vertex) { return vertex.position[1]; });
    m_bounds = Box::fromFootprint(tile.columns(), lowestVertex.position[1] / LodVertex::unitsPerVoxel,
                                  highestVertex.position[1] / LodVertex::unitsPerVoxel)
                   .expanded(2 * chunkSize);
}

std::vector<std::span<const uint32_t>> LodMesh::collectIndexRanges(const SectorLods& sectorLods) const {
    std::vector<std::span<const uint32_t>> indexRanges;
    const auto isDrawn = [&](Vec2i sector) { return sectorLods.valueOr(sector, noSectorLod) == m_tile.lod; };
    forEach(m_tile.sectors(), [&](Vec2i sector) {
        for (size_t localRangeIndex = 0; isDrawn(sector) && localRangeIndex < indexRangesPerSector;
             ++localRangeIndex) {
            if (localRangeIndex == 0 || !isDrawn(sector + compassDirections[localRangeIndex - 1])) {
                const size_t rangeIndex =
                    m_tile.sectors().indexOf(sector) * indexRangesPerSector + localRangeIndex;
                indexRanges.emplace_back(m_geometry.indices.data() + m_rangeOffsets[rangeIndex],
                                         m_geometry.indices.data() + m_rangeOffsets[rangeIndex + 1]);
            }
        }
    });
    return indexRanges;
}

} // namespace voxplan
