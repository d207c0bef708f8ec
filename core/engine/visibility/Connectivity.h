#pragma once

#include "core/engine/mesh/ChunkNeighborhood.h"
#include "core/engine/visibility/ChunkRectangle.h"

namespace voxplan {

/// Connectivity of the open voxels in one chunk. A voxel is open unless it is a full, opaque cube. The chunk
/// is divided into eight cells, and each cell into face-connected components of open voxels. A chunk with no
/// opaque voxel is a single component. Positions are relative to the chunk origin.
class Connectivity {
public:
    static constexpr int cellSize = chunkSize / 2;
    static constexpr size_t cellCount = octants.volume();

    /// Further components are merged into the last one, which is conservative: it only reduces culling.
    static constexpr size_t maxComponentsPerCell = 15;

    /// Bounding rectangle of the open voxels that connect a component through one face of its cell. The
    /// struct is small because culling time is dominated by loading portals.
    struct Portal {
        static constexpr uint8_t outsideChunk = 0xff;

        ChunkRectangle rectangle;
        uint8_t face = 0;
        /// In `getPortals`, the destination component. In `getBoundaryPortals`, the owning component.
        uint8_t component = outsideChunk;
    };

    /// `voxels` is null if the chunk and its border contain only air.
    static std::shared_ptr<const Connectivity> create(const ChunkNeighborhood* voxels);

    explicit Connectivity(const ChunkNeighborhood* voxels);

    bool isFullyOpen() const { return m_isFullyOpen; }
    size_t componentCount() const { return m_firstComponent.back(); }
    /// The components of `cell` end at the first component of `cell + 1`. Cells are indexed like octants.
    size_t getFirstComponent(size_t cell) const { return m_firstComponent[cell]; }

    std::span<const Portal> getPortals(size_t component) const {
        return {m_portals.data() + m_firstPortal[component], m_portals.data() + m_firstPortal[component + 1]};
    }

    /// Returns the portals on the chunk's boundary face `face`.
    std::span<const Portal> getBoundaryPortals(size_t face) const {
        return {m_portals.data() + m_firstBoundaryPortal[face],
                m_portals.data() + m_firstBoundaryPortal[face + 1]};
    }

    /// Returns the component that contains `voxel`, or nullopt if `voxel` is opaque.
    std::optional<size_t> findComponent(Vec3i voxel) const;
    size_t byteCount() const;

    /// One bit per voxel of a cell. Each element is a row along Z, and the cell is padded with one empty row
    /// on each side.
    using CellBitmask = std::array<uint16_t, size_t{cellSize + 2} * (cellSize + 2)>;

private:
    void linkPortals(const std::vector<std::vector<Portal>>& portalsByComponent);

    bool m_isFullyOpen = true;
    std::array<uint8_t, cellCount + 1> m_firstComponent{};
    std::array<uint16_t, 7> m_firstBoundaryPortal{};

    /// Grouped by component, followed by a copy of the boundary portals grouped by face.
    std::vector<Portal> m_portals;
    std::array<uint16_t, cellCount * maxComponentsPerCell + 1> m_firstPortal{};
    /// The cell index and open-voxel mask of each partially open cell.
    std::vector<std::pair<size_t, CellBitmask>> m_openMasks;
};

} // namespace voxplan
