#include "core/engine/mesh/Mesher.h"

#include "core/engine/mesh/CubeMesher.h"

namespace voxplan {

Mesher::Mesher(const Palette& palette, const MeshOptions& options)
    : m_options(options), m_neighborhood(palette) {}

const ChunkMesh& Mesher::meshChunk(const VoxelStore& store, Vec3i chunkPosition) {
    for (std::vector<Quad>& layer : m_mesh.layers) {
        layer.clear();
    }
    m_hasVoxels = m_neighborhood.load(store, chunkPosition, m_options.clip, m_options.smartSurfaceWorld);
    if (m_hasVoxels) {
        addCubeFaces(m_neighborhood, m_options.ambientOcclusion, m_mesh);
        m_subvoxelMesher.addFaces(m_neighborhood, m_options.ambientOcclusion, m_mesh);
        if (m_neighborhood.hasClass(StateTraits::Plant)) {
            addPlants();
        }
    }
    return m_mesh;
}

void Mesher::addPlants() {
    forEach(chunkExtent.footprint(), [&](Vec2i row) {
        const uint64_t plantMask =
            m_neighborhood.rows(StateTraits::Plant)[ChunkNeighborhood::getRowIndex(row.x, row.z)];
        forEachBit(plantMask & ChunkNeighborhood::interiorMask, [&](int bit) {
            const Vec3i cell{row.x, row.z, bit - 1};
            Quad blade{{static_cast<uint8_t>(2 * cell.x), static_cast<uint8_t>(2 * cell.y),
                        static_cast<uint8_t>(2 * cell.z)},
                       2,
                       2,
                       Quad::firstBladeFace};
            blade.state = m_neighborhood.getState(cell);
            m_neighborhood.traits().addQuad(blade, m_mesh);
            ++blade.face;
            m_neighborhood.traits().addQuad(blade, m_mesh);
        });
    });
}

} // namespace voxplan
