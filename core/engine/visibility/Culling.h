#pragma once

#include "core/engine/visibility/ChunkGrid.h"
#include "core/engine/visibility/CullingStatistics.h"
#include "core/engine/visibility/Frustum.h"

namespace voxplan {

enum class CullResult : uint8_t { OutsideView, Occluded, Drawn };

/// Portal-based occlusion culling. The traversal starts at the camera, follows open space, and clips the view
/// to a rectangle in normalized device coordinates (NDC) at each portal. Chunks that it does not reach are
/// occluded. Back faces are culled, so a ray that starts in solid voxels, or enters them from an unloaded
/// chunk, is not occluded until it reaches a chunk with no opaque voxel.
class Visibility {
public:
    Visibility() = default;
    Visibility(const ChunkGrid& grid, const Frustum& frustum);

    /// `chunk` must be loaded and have faces.
    CullResult getCullResult(Vec3i chunk) const { return m_cullResults[m_bounds.indexOf(chunk)]; }
    const CullingStatistics& statistics() const { return m_statistics; }
    /// Bounding box of the chunks that the traversal reached, loaded or not, including the adjacent chunks
    /// where it left the grid.
    const Box& reachedBounds() const { return m_reachedBounds; }

private:
    Box m_bounds;
    Box m_reachedBounds;
    std::vector<CullResult> m_cullResults;
    CullingStatistics m_statistics;
};

} // namespace voxplan
