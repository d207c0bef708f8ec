#include "core/engine/visibility/Culling.h"

#include <chrono>

namespace voxplan {
namespace {

/// Propagates the view through a ChunkGrid. Every ray moves away from the eye on each axis, so in near-to-far
/// order all incoming portals of a chunk or cell are processed before it, and each is visited once.
class PortalTraversal {
public:
    PortalTraversal(const ChunkGrid& grid, const Frustum& frustum)
        : m_bounds(grid.bounds()),
          m_entries(grid.entries()),
          m_frustum(frustum),
          m_eye(frustum.eye()),
          m_firstRectIndex(m_entries.size()) {
        const Vec3i size = m_bounds.size();
        const std::ptrdiff_t sliceStride = std::ptrdiff_t{size.y} * size.z;
        m_strides = {-sliceStride, sliceStride, -size.z, size.z, -1, 1};
        m_ndcRects.reserve(m_entries.size());
    }

    bool isReached(size_t index) const { return m_firstRectIndex[index] != 0; }
    const Box& reachedBounds() const { return m_reachedBounds; }

    void traverse(bool orthographic) {
        if (orthographic) {
            startAcrossNearPlane();
        } else {
            startAtEye();
        }
        for (size_t face = 0; face < 6; ++face) {
            startFromOutside(face);
        }
        const std::vector<int> yOrder = computeVisitOrder(1);
        const std::vector<int> zOrder = computeVisitOrder(2);
        for (const int x : computeVisitOrder(0)) {
            for (const int y : yOrder) {
                const size_t rowStartIndex = m_bounds.indexOf({x, y, m_bounds.min.z});
                for (const int z : zOrder) {
                    if (const size_t index = rowStartIndex + static_cast<size_t>(z - m_bounds.min.z);
                        isReached(index)) {
                        traverseChunk({x, y, z}, index);
                    }
                }
            }
        }
    }

private:
    /// Slot 0 of a chunk is for rays that cannot be occluded. Slot `1 + n` is for component `n`.
    static constexpr size_t unoccludedSlot = 0;

    std::vector<int> computeVisitOrder(int axis) const {
        const int low = m_bounds.min[axis];
        const int high = m_bounds.max[axis];
        const int start = floorToInt(std::clamp<double>(m_eye[axis] / chunkSize, low, high - 1));
        std::vector<int> order;
        for (int step = 0; step < high - low; ++step) {
            order.push_back(start + step < high ? start + step : high - 1 - step);
        }
        return order;
    }

    void expandSlotRect(size_t index, size_t slot, const NdcRect& ndcRect) {
        if (ndcRect.empty()) {
            return;
        }
        if (!isReached(index)) {
            const auto& connectivity = m_entries[index].connectivity;
            m_firstRectIndex[index] = static_cast<uint32_t>(m_ndcRects.size());
            m_ndcRects.resize(m_ndcRects.size() + 1 + (connectivity ? connectivity->componentCount() : 0));
        }
        m_ndcRects[m_firstRectIndex[index] + slot].unite(ndcRect);
    }

    /// For rays that can be at any position in the chunk, including inside solid voxels.
    void enterChunkUnoccluded(size_t index, const NdcRect& ndcRect) {
        const auto& connectivity = m_entries[index].connectivity;
        expandSlotRect(index, connectivity && connectivity->isFullyOpen() ? 1 : unoccludedSlot, ndcRect);
    }

    void startAtEye() {
        constexpr int maxNearVoxelCount = 64;
        const Box& nearVoxelBox = m_frustum.nearVoxels();
        forEach(nearVoxelBox.toGridCoordinates(chunkSize).intersected(m_bounds), [&](Vec3i chunk) {
            const size_t index = m_bounds.indexOf(chunk);
            const auto& connectivity = m_entries[index].connectivity;
            if (!connectivity || nearVoxelBox.volume() > maxNearVoxelCount) {
                enterChunkUnoccluded(index, NdcRect::fullViewport());
                return;
            }
            forEach(nearVoxelBox.intersected(getChunkBox(chunk)), [&](Vec3i voxel) {
                const std::optional<size_t> component =
                    connectivity->findComponent(voxel - chunk * chunkSize);
                expandSlotRect(index, component ? 1 + *component : unoccludedSlot, NdcRect::fullViewport());
            });
        });
    }

    void startAcrossNearPlane() {
        forEach(m_bounds, [&](Vec3i chunk) {
            if (m_frustum.crossesNearPlane(m_frustum.toViewSpace(chunk * chunkSize), chunkExtent.max)) {
                enterChunkUnoccluded(m_bounds.indexOf(chunk), NdcRect::fullViewport());
            }
        });
    }

    void startFromOutside(size_t face) {
        const auto axis = static_cast<int>(face / 2);
        Box boundaryLayer = m_bounds;
        boundaryLayer.min[axis] = face % 2 == 0 ? boundaryLayer.min[axis] : boundaryLayer.max[axis] - 1;
        boundaryLayer.max[axis] = boundaryLayer.min[axis] + 1;
        if (face % 2 == 0 ? m_eye[axis] >= boundaryLayer.min[axis] * chunkSize
                          : m_eye[axis] < boundaryLayer.max[axis] * chunkSize) {
            return;
        }
        forEach(boundaryLayer, [&](Vec3i chunk) {
            enterChunkUnoccluded(m_bounds.indexOf(chunk),
                                 m_frustum
                                     .projectRectangle(m_frustum.toViewSpace(chunk * chunkSize),
                                                       ChunkRectangle::fromChunkFace(face), axis)
                                     .intersected(NdcRect::fullViewport()));
        });
    }

    void traverseChunk(Vec3i chunk, size_t index) {
        const Vec3i chunkOrigin = chunk * chunkSize;
        const Frustum::ViewSpacePoint viewSpaceOrigin = m_frustum.toViewSpace(chunkOrigin);
        const std::array eye{m_eye.x - chunkOrigin.x, m_eye.y - chunkOrigin.y, m_eye.z - chunkOrigin.z};
        unsigned boundaryFaceMask = 0;
        for (int axis = 0; axis < 3; ++axis) {
            boundaryFaceMask |= (unsigned{chunk[axis] == m_bounds.min[axis]} |
                                 unsigned{chunk[axis] + 1 == m_bounds.max[axis]} << 1U)
                                << 2 * axis;
        }
        const auto traversePortal = [&](const Connectivity::Portal& portal, const NdcRect& ndcRect,
                                        bool isOccludable) {
            const int axis = portal.face / 2;
            if ((eye[static_cast<size_t>(axis)] < portal.rectangle.plane) != (portal.face % 2 == 1)) {
                return;
            }
            const auto projectAndClip = [&](const ChunkRectangle& rectangle) {
                return m_frustum.projectRectangle(viewSpaceOrigin, rectangle, axis).intersected(ndcRect);
            };
            if (portal.component != Connectivity::Portal::outsideChunk) {
                expandSlotRect(index, 1 + size_t{portal.component}, projectAndClip(portal.rectangle));
                return;
            }
            const Vec3i normal = faceNormals[portal.face];
            if ((boundaryFaceMask >> portal.face & 1U) != 0) {
                m_reachedBounds = projectAndClip(portal.rectangle).empty()
                                      ? m_reachedBounds
                                      : m_reachedBounds.united(Box::fromCenterAndRadius(chunk + normal, 0));
                return;
            }
            const auto neighborIndex =
                static_cast<size_t>(static_cast<std::ptrdiff_t>(index) + m_strides[portal.face]);
            const Connectivity* neighbor = m_entries[neighborIndex].connectivity.get();
            if (neighbor == nullptr || neighbor->isFullyOpen() || !isOccludable) {
                enterChunkUnoccluded(neighborIndex, projectAndClip(portal.rectangle));
                return;
            }
            for (const Connectivity::Portal& neighborPortal :
                 neighbor->getBoundaryPortals(portal.face ^ 1U)) {
                if (const ChunkRectangle intersection =
                        portal.rectangle.intersected(neighborPortal.rectangle);
                    !intersection.empty()) {
                    expandSlotRect(neighborIndex, 1 + size_t{neighborPortal.component},
                                   projectAndClip(intersection));
                }
            }
        };
        m_reachedBounds = m_reachedBounds.united(Box::fromCenterAndRadius(chunk, 0));
        if (const NdcRect ndcRect = m_ndcRects[m_firstRectIndex[index] + unoccludedSlot]; !ndcRect.empty()) {
            for (uint8_t face = 0; face < 6; ++face) {
                traversePortal({ChunkRectangle::fromChunkFace(face), face}, ndcRect, false);
            }
        }
        const Connectivity* connectivity = m_entries[index].connectivity.get();
        const auto isEyeInUpperCell = [&](int axis) {
            return static_cast<int>(m_eye[axis] >= chunkOrigin[axis] + Connectivity::cellSize);
        };
        const size_t nearestCell =
            octants.indexOf({isEyeInUpperCell(0), isEyeInUpperCell(1), isEyeInUpperCell(2)});
        for (size_t step = 0; connectivity != nullptr && step < Connectivity::cellCount; ++step) {
            const size_t cell = step ^ nearestCell;
            for (size_t component = connectivity->getFirstComponent(cell);
                 component < connectivity->getFirstComponent(cell + 1); ++component) {
                if (const NdcRect ndcRect = m_ndcRects[m_firstRectIndex[index] + 1 + component];
                    !ndcRect.empty()) {
                    for (const Connectivity::Portal& portal : connectivity->getPortals(component)) {
                        traversePortal(portal, ndcRect, true);
                    }
                }
            }
        }
    }

    Box m_bounds;
    std::span<const ChunkGrid::Entry> m_entries;
    const Frustum& m_frustum;
    Vec3 m_eye;
    /// Index offset to the neighboring chunk across each face.
    std::array<std::ptrdiff_t, 6> m_strides{};
    /// Index of each chunk's first slot in `m_ndcRects`, or 0 if the chunk has not been reached.
    std::vector<uint32_t> m_firstRectIndex;
    std::vector<NdcRect> m_ndcRects{NdcRect{}};
    Box m_reachedBounds;
};

} // namespace

Visibility::Visibility(const ChunkGrid& grid, const Frustum& frustum)
    : m_bounds(grid.bounds()), m_cullResults(grid.entries().size()) {
    if (m_bounds.empty()) {
        return;
    }
    const auto start = std::chrono::steady_clock::now();
    PortalTraversal traversal(grid, frustum);
    traversal.traverse(frustum.isOrthographic());
    m_reachedBounds = traversal.reachedBounds();
    constexpr std::array counterMembers{&CullCounts::outsideView, &CullCounts::occluded, &CullCounts::drawn};
    m_statistics.countsByTile = Raster<CullCounts>(m_bounds.footprint());
    size_t index = 0;
    forEach(m_bounds, [&](Vec3i chunk) {
        if (const size_t triangleCount = grid.entries()[index].triangleCount; triangleCount > 0) {
            m_cullResults[index] = !frustum.intersects(getChunkBox(chunk)) ? CullResult::OutsideView
                                   : traversal.isReached(index)            ? CullResult::Drawn
                                                                           : CullResult::Occluded;
            const auto counterMember = counterMembers[static_cast<size_t>(m_cullResults[index])];
            m_statistics.*counterMember += {1, triangleCount};
            m_statistics.countsByTile[chunk.column()].*counterMember += {1, triangleCount};
        }
        ++index;
    });
    m_statistics.elapsedMs =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

} // namespace voxplan
