#include "views/viewport/rendering/ChunkBatch.h"

namespace voxplan {
namespace {

RenderMaterial getGroupMaterial(size_t group) {
    return group < ChunkGeometry::Cutouts        ? RenderMaterial::Opaque
           : group == ChunkGeometry::Translucent ? RenderMaterial::Translucent
                                                 : RenderMaterial::Cutout;
}

} // namespace

ChunkBatch::ChunkBatch(const RenderPasses& passes, Qt3DCore::QNode* parent)
    : VertexSet(sizeof(ChunkGeometry::Vertex) / 4, parent), m_passes(passes) {}

void ChunkBatch::updateChunks(std::span<const ChunkGeometry* const> chunks) {
    constexpr qsizetype quadBytes = ChunkGeometry::bytesPerQuad;
    const QByteArray oldVertices = vertices();
    std::map<Vec3i, const ChunkGeometry*> updatedChunks;
    qsizetype requiredBytes = oldVertices.size();
    for (const ChunkGeometry* geometry : chunks) {
        if (geometry->quadCount() > 0 || m_chunkEntries.contains(geometry->chunk)) {
            updatedChunks[geometry->chunk] = geometry;
            requiredBytes += static_cast<qsizetype>(geometry->quadCount()) * quadBytes;
            for (const QuadRange range : m_chunkEntries[geometry->chunk].quadRanges) {
                requiredBytes -= range.count * quadBytes;
            }
        }
    }
    if (updatedChunks.empty()) {
        return;
    }
    // Ordered by group, so that all shadow-casting quads come first.
    QByteArray newVertices;
    newVertices.reserve(requiredBytes);
    Box extent;
    for (size_t group = 0; group < ChunkGeometry::GroupCount; ++group) {
        m_shadowQuadCount = group == ChunkGeometry::Plants
                                ? static_cast<uint32_t>(newVertices.size() / quadBytes)
                                : m_shadowQuadCount;
        for (auto& [chunk, chunkEntry] : m_chunkEntries) {
            QuadRange& range = chunkEntry.quadRanges[group];
            const QByteArrayView quadData =
                updatedChunks.contains(chunk)
                    ? updatedChunks[chunk]->groups[group]
                    : QByteArrayView(oldVertices).sliced(range.first * quadBytes, range.count * quadBytes);
            range = {static_cast<uint32_t>(newVertices.size() / quadBytes),
                     static_cast<uint32_t>(quadData.size() / quadBytes)};
            newVertices.append(quadData);
            chunkEntry.submittedState.reset();
            extent = quadData.empty() ? extent : extent.united(getChunkBox(chunk));
        }
    }
    setVertices(newVertices, ChunkGeometry::computeBatchOrigin(updatedChunks.begin()->first), extent);
}

size_t ChunkBatch::selectChunks(const std::function<ChunkDrawState(Vec3i chunk)>& getDrawState) {
    size_t quadCount = 0;
    for (auto& [chunk, chunkEntry] : m_chunkEntries) {
        chunkEntry.drawState = getDrawState(chunk);
        for (size_t group = 0; group < ChunkGeometry::GroupCount; ++group) {
            quadCount +=
                (chunkEntry.drawState.groupMask >> group & 1U) != 0 ? chunkEntry.quadRanges[group].count : 0;
        }
    }
    return 2 * quadCount;
}

void ChunkBatch::submitIndices() {
    if (std::ranges::all_of(m_chunkEntries, [](const auto& entry) {
            return entry.second.submittedState == entry.second.drawState;
        })) {
        return;
    }
    std::map<RenderMaterial, std::vector<QuadRange>> quadRanges;
    for (auto& [chunk, chunkEntry] : m_chunkEntries) {
        chunkEntry.submittedState = chunkEntry.drawState;
        for (size_t group = 0; group < ChunkGeometry::GroupCount; ++group) {
            if (const QuadRange range = chunkEntry.quadRanges[group];
                (chunkEntry.drawState.groupMask >> group & 1U) != 0 && range.count > 0) {
                const RenderMaterial material =
                    chunkEntry.drawState.debugMaterial.value_or(getGroupMaterial(group));
                getOrCreateDrawable(material);
                quadRanges[material].push_back(range);
            }
        }
    }
    for (const auto& [material, drawable] : m_drawables) {
        if (material != RenderMaterial::ShadowCaster) {
            drawable->setIndices(buildQuadIndices(quadRanges[material]));
        }
    }
}

size_t ChunkBatch::countSubmittedTriangles() const {
    size_t triangleCount = 0;
    for (const auto& [material, drawable] : m_drawables) {
        triangleCount += material != RenderMaterial::ShadowCaster ? drawable->triangleCount() : 0;
    }
    return triangleCount;
}

void ChunkBatch::setShadowIndices(Qt3DCore::QBuffer* quadIndices) {
    if (quadIndices != nullptr) {
        getOrCreateDrawable(RenderMaterial::ShadowCaster)
            .setSharedIndices(quadIndices, 6 * m_shadowQuadCount);
    } else if (m_drawables.contains(RenderMaterial::ShadowCaster)) {
        getOrCreateDrawable(RenderMaterial::ShadowCaster).setIndices({});
    }
}

Drawable& ChunkBatch::getOrCreateDrawable(RenderMaterial material) {
    Drawable*& drawable = m_drawables[material];
    if (drawable == nullptr) {
        drawable = new Drawable(*this, m_passes, material);
    }
    return *drawable;
}

} // namespace voxplan
