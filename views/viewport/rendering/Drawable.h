#pragma once

#include "views/viewport/rendering/RenderPasses.h"

#include <Qt3DCore/QEntity>

#include <span>

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QTransform;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;

} // namespace Qt3DRender

namespace voxplan {

template <typename T>
QByteArray toByteArray(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(std::span(values).size_bytes())};
}

struct QuadRange {
    uint32_t first = 0;
    uint32_t count = 0;
};

/// Returns the indices of two triangles for each quad in `ranges`.
QByteArray buildQuadIndices(std::span<const QuadRange> ranges);

/// A vertex buffer with positions relative to one origin in the world. Its Drawable children draw it.
class VertexSet : public Qt3DCore::QEntity {
    Q_OBJECT

public:
    /// Shaders read each vertex as `wordsPerVertex` 32-bit words.
    VertexSet(uint wordsPerVertex, Qt3DCore::QNode* parent);

    void setVertices(const QByteArray& vertices, Vec3i origin = {}, const Box& bounds = {{}, {1, 1, 1}});
    QByteArray vertices() const;
    const Box& bounds() const { return m_bounds; }
    void setSceneOrigin(Vec3i sceneOrigin);

private:
    friend class Drawable;

    uint m_wordsPerVertex;
    Vec3i m_origin;
    Box m_bounds;
    Qt3DCore::QBuffer* m_buffer;
    Qt3DCore::QTransform* m_transform;
};

/// One draw call over part of a VertexSet. It is disabled while it has no indices.
class Drawable : public Qt3DCore::QEntity {
    Q_OBJECT

public:
    Drawable(VertexSet& vertices, const RenderPasses& passes, RenderMaterial material);

    RenderMaterial material() const { return m_material; }
    const VertexSet& vertexSet() const { return m_vertexSet; }

    /// Each index is 32 bits.
    void setIndices(const QByteArray& indices);
    /// Draws the first `count` indices of the shared buffer `indices`.
    void setSharedIndices(Qt3DCore::QBuffer* indices, uint count);
    size_t triangleCount() const;
    /// Within a pass, the lowest `sortIndex` is drawn first.
    void setSortIndex(size_t sortIndex);

private:
    void setIndexCount(uint count);

    const VertexSet& m_vertexSet;
    RenderMaterial m_material;
    Qt3DCore::QAttribute* m_vertexAttribute;
    Qt3DCore::QAttribute* m_indexAttribute;
    Qt3DRender::QGeometryRenderer* m_renderer;
};

} // namespace voxplan
