#pragma once

#include "core/engine/visibility/Culling.h"
#include "views/viewport/rendering/ChunkBatch.h"
#include "views/viewport/rendering/SectorFeed.h"

#include <set>

namespace voxplan {

/// The part of a world that is drawn as voxels.
class NearTerrain : public Qt3DCore::QEntity {
public:
    NearTerrain(const RenderPasses& passes, Qt3DCore::QNode* parent);

    void applyChanges(const SectorChanges& changes);
    /// Culls the chunks and submits the remaining ones.
    void prepareDraw(const FrameParameters& frame);
    void updateShadowCasters(const ShadowCamera& shadowCamera);

    const std::map<Vec3i, std::vector<Glow>>& glowsByChunk() const { return m_glows; }

    // These values are updated by `prepareDraw`.

    const CullingStatistics& statistics() const { return m_statistics; }
    /// The sectors that LodTerrain must skip.
    const std::set<Vec2i>& drawnSectors() const { return m_drawnSectors; }
    /// Whether culling proved that all visible geometry lies within `drawnSectors()`.
    bool containsVisibleSet() const { return m_containsVisibleSet; }

private:
    void selectVisibleChunks(const FrameParameters& frame, const Visibility& visibility);
    void rebuildBackdrop();

    const RenderPasses& m_passes;
    /// Keyed by batch origin.
    std::map<Vec3i, ChunkBatch*> m_batches;
    std::map<Vec2i, HeightRange> m_undergroundRanges;
    std::map<Vec3i, std::vector<Glow>> m_glows;
    ChunkGrid m_grid;
    /// All quads are triangulated identically, so all batches share one index buffer for the shadow pass.
    Qt3DCore::QBuffer* m_quadIndices;
    /// Dark walls at the boundary of the loaded underground, which hide the sky at the open ends of caves.
    VertexSet* m_backdrop;
    Drawable* m_backdropFaces;
    CullingStatistics m_statistics;
    std::set<Vec2i> m_drawnSectors;
    bool m_containsVisibleSet = false;
};

} // namespace voxplan
