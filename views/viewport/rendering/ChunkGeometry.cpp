#include "views/viewport/rendering/ChunkGeometry.h"

#include "core/engine/mesh/Mesher.h"
#include "core/engine/render/CaveLight.h"
#include "core/engine/render/Textures.h"
#include "views/viewport/rendering/Drawable.h"

namespace voxplan {
namespace {

using PackedQuad = std::array<ChunkGeometry::Vertex, 4>;

PackedQuad packQuad(const Quad& quad, Vec3i chunkOrigin, Vec3i subvoxelOffset, const Palette& palette,
                    const UndergroundDepthMap& depthMap) {
    const Voxel& voxel = palette.voxel(quad.state);
    const Color color = quad.isDecal ? white : voxel.tint;
    const auto textureIndex = static_cast<uint32_t>(getTextureIndex(palette, voxel, quad.isDecal));
    const uint32_t tint = (color.red >> 3U << 11U) | (color.green >> 2U << 5U) | (color.blue >> 3U);
    const unsigned axis = quad.face / 2U;
    PackedQuad packed{};
    std::ranges::transform(quad.computeCorners(), packed.begin(), [&](const Quad::Corner& corner) {
        const auto [x, y, z] = corner.position;
        const Vec3i batchPosition = corner.position + subvoxelOffset;
        // One bit per axis, repeated twice, so that the bits of the two axes after the face's axis are
        // adjacent.
        const unsigned maxSideBits = (unsigned{x > quad.origin[0]} | unsigned{y > quad.origin[1]} << 1U |
                                      unsigned{z > quad.origin[2]} << 2U) *
                                     9;
        const int undergroundDepth = depthMap.at(chunkOrigin + Vec3i{x / 2, y / 2, z / 2});
        return ChunkGeometry::Vertex{
            static_cast<uint32_t>(batchPosition.x | batchPosition.z << 8 | batchPosition.y << 16) |
                (maxSideBits >> (axis + 1) & 3U) << 27U | uint32_t{quad.face} << 29U,
            textureIndex | static_cast<uint32_t>(corner.ao << 11 | undergroundDepth << 13) | tint << 16U};
    });
    return packed;
}

std::vector<Glow> computeGlows(const std::vector<Quad>& quads, Vec3i chunkOrigin, const Palette& palette,
                               const UndergroundDepthMap& depthMap) {
    std::map<std::pair<Vec3i, MaterialId>, Glow> weightedSums;
    for (const Quad& quad : quads) {
        if (const Voxel& voxel = palette.voxel(quad.state);
            palette.getMaterialKind(voxel) == MaterialKind::Emissive) {
            const auto corners = quad.computeCorners();
            const Vec3 quadCenter = Vec3::fromVec3i(chunkOrigin) +
                                    Vec3::fromVec3i(corners[0].position + corners[2].position) * 0.25;
            const double area = quad.width * quad.height / 4.0;
            Glow& sum = weightedSums[{floorDiv(quadCenter.floored(), brickSize), voxel.material}];
            sum = {sum.center + quadCenter * area, voxel.material, sum.area + area,
                   depthMap.at(quadCenter.floored()) > UndergroundDepthMap::maxDepthStep / 2};
        }
    }
    std::vector<Glow> glows;
    for (const auto& [key, sum] : weightedSums) {
        glows.emplace_back(sum).center = sum.center * (1 / sum.area);
    }
    return glows;
}

size_t getQuadGroup(const Quad& quad, MeshLayer layer) {
    if (layer == MeshLayer::Opaque) {
        return quad.face;
    }
    return layer == MeshLayer::Translucent ? ChunkGeometry::Translucent
           : quad.isBlade()                ? ChunkGeometry::Plants
                                           : ChunkGeometry::Cutouts;
}

} // namespace

Vec3i ChunkGeometry::computeBatchOrigin(Vec3i chunk) {
    constexpr int batchHeight = 31 * chunkSize;
    // With this offset, the full height of most worlds fits in one batch.
    constexpr int defaultMinY = -16 * chunkSize;
    const Vec3i corner = chunk * chunkSize;
    return toVec3i(floorDiv(corner.column(), sectorSize) * sectorSize,
                   corner.y - floorMod(corner.y - defaultMinY, batchHeight));
}

size_t ChunkGeometry::quadCount() const {
    qsizetype totalBytes = 0;
    for (const QByteArray& group : groups) {
        totalBytes += group.size();
    }
    return static_cast<size_t>(totalBytes / bytesPerQuad);
}

size_t ChunkGeometry::estimateMemoryUsage() const {
    // About half of a chunk's quads face the camera and have indices.
    constexpr size_t indexBytesPerQuad = 3 * sizeof(uint32_t);
    return 2 * quadCount() * (bytesPerQuad + indexBytesPerQuad) +
           (connectivity->isFullyOpen() ? 0 : connectivity->byteCount());
}

std::vector<ChunkGeometry> meshSector(const SectorBuildTask& work, const World& world,
                                      const VoxelStore& store) {
    const Box voxelBounds{work.chunks.min * chunkSize, work.chunks.max * chunkSize};
    MeshOptions options{.smartSurfaceWorld = &world};
    if (work.cutElevation) {
        options.clip = Box::fromFootprint(voxelBounds.footprint().expanded(1), voxelBounds.min.y - 1,
                                          *work.cutElevation);
    }
    const Palette& palette = world.palette();
    const UndergroundDepthMap depthMap(world, voxelBounds.footprint().expanded(1), work.cutElevation);
    Mesher mesher(palette, options);
    std::array<std::vector<PackedQuad>, ChunkGeometry::GroupCount> groups;
    std::vector<ChunkGeometry> result;
    forEach(work.chunks, [&](Vec3i chunk) {
        const ChunkMesh& mesh = mesher.meshChunk(store, chunk);
        ChunkGeometry& geometry = result.emplace_back(
            ChunkGeometry{chunk,
                          {},
                          Connectivity::create(mesher.neighborhood()),
                          computeGlows(mesh.layers.front(), chunk * chunkSize, palette, depthMap)});
        const Vec3i subvoxelOffset = (chunk * chunkSize - ChunkGeometry::computeBatchOrigin(chunk)) * 2;
        for (size_t layer = 0; layer < meshLayerCount; ++layer) {
            for (const Quad& quad : mesh.layers[layer]) {
                groups[getQuadGroup(quad, static_cast<MeshLayer>(layer))].push_back(
                    packQuad(quad, chunk * chunkSize, subvoxelOffset, palette, depthMap));
            }
        }
        for (size_t group = 0; group < groups.size(); ++group) {
            geometry.groups[group] = toByteArray(groups[group]);
            groups[group].clear();
        }
    });
    return result;
}

} // namespace voxplan
