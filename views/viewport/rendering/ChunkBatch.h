#pragma once

#include "views/viewport/rendering/ChunkGeometry.h"
#include "views/viewport/rendering/Drawable.h"
#include "views/viewport/rendering/RenderPasses.h"

namespace voxplan {

/// How one chunk is to be drawn.
struct ChunkDrawState {
    /// One bit per ChunkGeometry group.
    uint16_t groupMask = 0;
    /// In the culling debug view, the material that overrides all materials of the chunk.
    std::optional<RenderMaterial> debugMaterial;

    friend bool operator==(ChunkDrawState, ChunkDrawState) = default;
};

/// Stores many chunks in one vertex buffer, because a Qt 3D draw call has a nearly constant cost regardless
/// of its size. Unselected chunks are omitted from the index buffer, so they never reach the graphics driver.
class ChunkBatch : public VertexSet {
public:
    ChunkBatch(const RenderPasses& passes, Qt3DCore::QNode* parent);

    /// Adds `chunks`, replacing existing chunks with the same coordinates.
    void updateChunks(std::span<const ChunkGeometry* const> chunks);

    /// Selects what the next `submitIndices` call draws. Returns the triangle count.
    size_t selectChunks(const std::function<ChunkDrawState(Vec3i chunk)>& getDrawState);
    void submitIndices();
    size_t countSubmittedTriangles() const;

    uint32_t shadowQuadCount() const { return m_shadowQuadCount; }
    /// `quadIndices` must index all quads in order, because culled chunks also cast shadows. Null disables
    /// shadows.
    void setShadowIndices(Qt3DCore::QBuffer* quadIndices);

private:
    struct ChunkEntry {
        std::array<QuadRange, ChunkGeometry::GroupCount> quadRanges;
        ChunkDrawState drawState;
        std::optional<ChunkDrawState> submittedState;
    };

    Drawable& getOrCreateDrawable(RenderMaterial material);

    const RenderPasses& m_passes;
    std::map<Vec3i, ChunkEntry> m_chunkEntries;
    std::map<RenderMaterial, Drawable*> m_drawables;
    uint32_t m_shadowQuadCount = 0;
};

} // namespace voxplan
