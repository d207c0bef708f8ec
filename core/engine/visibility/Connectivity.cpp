#include "core/engine/visibility/Connectivity.h"

#include <bit>

namespace voxplan {
namespace {

using CellBitmask = Connectivity::CellBitmask;
constexpr int cellSize = Connectivity::cellSize;
constexpr Rect cellRows{{}, {cellSize, cellSize}};
constexpr size_t rowStride = cellSize + 2;

constexpr size_t getMaskRowIndex(Vec2i row) {
    return cellRows.expanded(1).indexOf(row);
}

constexpr Vec3i getCellOrigin(size_t cell) {
    const auto index = static_cast<int>(cell);
    return Vec3i{index >> 2, index >> 1 & 1, index & 1} * cellSize;
}

/// Returns the open-voxel mask of the `cellSize` voxels along Z from `start`.
uint16_t readOpenRowMask(const ChunkNeighborhood& voxels, Vec3i start) {
    return static_cast<uint16_t>(~(
        voxels.rows(StateTraits::Opaque)[ChunkNeighborhood::getRowIndex(start.x, start.y)] >> (start.z + 1)));
}

constexpr CellBitmask fullCellMask = [] {
    CellBitmask bits{};
    forEach(cellRows, [&](Vec2i row) { bits[getMaskRowIndex(row)] = 0xffff; });
    return bits;
}();

/// Removes the component that contains the first set bit from `openMask`, and returns it.
CellBitmask extractComponent(CellBitmask& openMask) {
    CellBitmask component{};
    const auto firstRow = static_cast<size_t>(
        std::ranges::find_if(openMask, [](uint16_t row) { return row != 0; }) - openMask.begin());
    component[firstRow] = static_cast<uint16_t>(openMask[firstRow] & -openMask[firstRow]);
    for (CellBitmask previousMask{}; previousMask != component;) {
        previousMask = component;
        for (size_t row = rowStride; row < openMask.size() - rowStride; ++row) {
            component[row] = static_cast<uint16_t>(
                openMask[row] &
                (previousMask[row] | previousMask[row] << 1 | previousMask[row] >> 1 | previousMask[row - 1] |
                 previousMask[row + 1] | previousMask[row - rowStride] | previousMask[row + rowStride]));
        }
    }
    std::ranges::transform(openMask, component, openMask.begin(), std::bit_xor<uint16_t>());
    return component;
}

template <typename Visitor>
void forEachOpenComponent(CellBitmask openMask, Visitor&& visit) {
    for (size_t count = 1; openMask != CellBitmask{}; ++count) {
        visit(count == Connectivity::maxComponentsPerCell || openMask == fullCellMask
                  ? std::exchange(openMask, {})
                  : extractComponent(openMask));
    }
}

/// Returns the bounding rectangle of the voxels of `component` on the cell face `face` whose neighbors across
/// that face are also open.
std::optional<ChunkRectangle> computePortalRectangle(const ChunkNeighborhood& voxels,
                                                     const CellBitmask& component, Vec3i cellOrigin,
                                                     size_t face) {
    const auto axis = static_cast<int>(face / 2);
    Box layer{{}, {cellSize, cellSize, cellSize}};
    layer.min[axis] = face % 2 == 0 ? 0 : cellSize - 1;
    layer.max[axis] = layer.min[axis] + 1;
    const unsigned layerMask = (1U << layer.max.z) - (1U << layer.min.z);
    unsigned maskX = 0;
    unsigned maskY = 0;
    unsigned maskZ = 0;
    forEach(Rect{{layer.min.x, layer.min.y}, {layer.max.x, layer.max.y}}, [&](Vec2i row) {
        const unsigned portalMask =
            component[getMaskRowIndex(row)] & layerMask &
            readOpenRowMask(voxels, cellOrigin + Vec3i{row.x, row.z, 0} + faceNormals[face]);
        maskX |= static_cast<unsigned>(portalMask != 0) << row.x;
        maskY |= static_cast<unsigned>(portalMask != 0) << row.z;
        maskZ |= portalMask;
    });
    if (maskZ == 0) {
        return std::nullopt;
    }
    const auto getBitWidth = [](unsigned bits) { return 32 - std::countl_zero(bits); };
    const Vec3i minCorner =
        cellOrigin + Vec3i{std::countr_zero(maskX), std::countr_zero(maskY), std::countr_zero(maskZ)};
    const Vec3i maxCorner = cellOrigin + Vec3i{getBitWidth(maskX), getBitWidth(maskY), getBitWidth(maskZ)};
    const auto getCoordinate = [&](Vec3i cell, int axisOffset) {
        return static_cast<uint8_t>(cell[(axis + axisOffset) % 3]);
    };
    return ChunkRectangle{getCoordinate(face % 2 == 0 ? minCorner : maxCorner, 0),
                          getCoordinate(minCorner, 1), getCoordinate(minCorner, 2),
                          getCoordinate(maxCorner, 1), getCoordinate(maxCorner, 2)};
}

} // namespace

std::shared_ptr<const Connectivity> Connectivity::create(const ChunkNeighborhood* voxels) {
    static const auto fullyOpen = std::make_shared<const Connectivity>(nullptr);
    return voxels == nullptr ? fullyOpen : std::make_shared<const Connectivity>(voxels);
}

Connectivity::Connectivity(const ChunkNeighborhood* voxels) {
    std::array<CellBitmask, cellCount> openMask{};
    for (size_t cell = 0; voxels != nullptr && cell < cellCount; ++cell) {
        forEach(cellRows, [&](Vec2i row) {
            openMask[cell][getMaskRowIndex(row)] =
                readOpenRowMask(*voxels, getCellOrigin(cell) + Vec3i{row.x, row.z, 0});
        });
        m_isFullyOpen = m_isFullyOpen && openMask[cell] == fullCellMask;
    }
    std::vector<std::vector<Portal>> portalsByComponent(m_isFullyOpen ? 1 : 0);
    for (uint8_t face = 0; m_isFullyOpen && face < 6; ++face) {
        portalsByComponent[0].push_back({ChunkRectangle::fromChunkFace(face), face});
    }
    for (size_t cell = 0; cell < cellCount; ++cell) {
        if (!m_isFullyOpen && openMask[cell] != CellBitmask{}) {
            forEachOpenComponent(openMask[cell], [&](const CellBitmask& component) {
                std::vector<Portal>& portals = portalsByComponent.emplace_back();
                for (uint8_t face = 0; face < 6; ++face) {
                    if (const std::optional<ChunkRectangle> rectangle =
                            computePortalRectangle(*voxels, component, getCellOrigin(cell), face)) {
                        portals.push_back({*rectangle, face});
                    }
                }
            });
            if (openMask[cell] != fullCellMask) {
                m_openMasks.emplace_back(cell, openMask[cell]);
            }
        }
        m_firstComponent[cell + 1] = static_cast<uint8_t>(portalsByComponent.size());
    }
    m_openMasks.shrink_to_fit();
    linkPortals(portalsByComponent);
}

void Connectivity::linkPortals(const std::vector<std::vector<Portal>>& portalsByComponent) {
    std::array<std::vector<Portal>, 6> interiorPortals;
    std::array<std::vector<Portal>, 6> boundaryPortals;
    const auto isOnChunkBoundary = [](const Portal& portal) { return portal.rectangle.plane != cellSize; };
    for (size_t component = 0; component < portalsByComponent.size(); ++component) {
        for (const Portal& portal : portalsByComponent[component]) {
            (isOnChunkBoundary(portal) ? boundaryPortals : interiorPortals)[portal.face].push_back(
                {portal.rectangle, portal.face, static_cast<uint8_t>(component)});
        }
    }
    const auto getPortalCount = [&] { return static_cast<uint16_t>(m_portals.size()); };
    for (size_t component = 0; component < portalsByComponent.size(); ++component) {
        m_firstPortal[component] = getPortalCount();
        for (const Portal& portal : portalsByComponent[component]) {
            if (isOnChunkBoundary(portal)) {
                m_portals.push_back(portal);
                continue;
            }
            for (const Portal& oppositePortal : interiorPortals[portal.face ^ 1U]) {
                if (const ChunkRectangle intersection =
                        portal.rectangle.intersected(oppositePortal.rectangle);
                    !intersection.empty()) {
                    m_portals.push_back({intersection, portal.face, oppositePortal.component});
                }
            }
        }
    }
    m_firstPortal[portalsByComponent.size()] = m_firstBoundaryPortal[0] = getPortalCount();
    for (size_t face = 0; face < boundaryPortals.size(); ++face) {
        m_portals.insert(m_portals.end(), boundaryPortals[face].begin(), boundaryPortals[face].end());
        m_firstBoundaryPortal[face + 1] = getPortalCount();
    }
    m_portals.shrink_to_fit();
}

std::optional<size_t> Connectivity::findComponent(Vec3i voxel) const {
    const size_t cell = m_isFullyOpen ? 0 : octants.indexOf(floorDiv(voxel, cellSize));
    size_t component = m_firstComponent[cell];
    const auto maskEntry = std::ranges::find(m_openMasks, cell, &std::pair<size_t, CellBitmask>::first);
    if (maskEntry == m_openMasks.end()) {
        return component < m_firstComponent[cell + 1] ? std::optional(component) : std::nullopt;
    }
    const Vec3i localPosition = voxel - getCellOrigin(cell);
    std::optional<size_t> result;
    forEachOpenComponent(maskEntry->second, [&](const CellBitmask& bits) {
        result = (bits[getMaskRowIndex({localPosition.x, localPosition.y})] >> localPosition.z & 1) != 0
                     ? component
                     : result;
        ++component;
    });
    return result;
}

size_t Connectivity::byteCount() const {
    return sizeof(Connectivity) + std::span(m_portals).size_bytes() + std::span(m_openMasks).size_bytes();
}

} // namespace voxplan
