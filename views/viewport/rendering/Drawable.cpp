#include "views/viewport/rendering/Drawable.h"

#include "views/viewport/rendering/Vectors.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>

namespace voxplan {

QByteArray buildQuadIndices(std::span<const QuadRange> ranges) {
    constexpr std::array<uint32_t, 6> corners{0, 1, 2, 0, 2, 3};
    qsizetype quadCount = 0;
    for (const QuadRange range : ranges) {
        quadCount += range.count;
    }
    QByteArray bytes(quadCount * qsizetype{sizeof(corners)}, Qt::Uninitialized);
    auto* index = reinterpret_cast<uint32_t*>(bytes.data());
    for (const QuadRange range : ranges) {
        for (uint32_t firstVertex = 4 * range.first; firstVertex < 4 * (range.first + range.count);
             firstVertex += 4) {
            index = std::ranges::transform(corners, index, [=](uint32_t corner) {
                        return firstVertex + corner;
                    }).out;
        }
    }
    return bytes;
}

VertexSet::VertexSet(uint wordsPerVertex, Qt3DCore::QNode* parent)
    : QEntity(parent),
      m_wordsPerVertex(wordsPerVertex),
      m_buffer(new Qt3DCore::QBuffer(this)),
      m_transform(new Qt3DCore::QTransform(this)) {
    addComponent(m_transform);
}

void VertexSet::setVertices(const QByteArray& vertices, Vec3i origin, const Box& bounds) {
    m_buffer->setData(vertices);
    m_origin = origin;
    m_bounds = bounds;
}

QByteArray VertexSet::vertices() const {
    return m_buffer->data();
}

void VertexSet::setSceneOrigin(Vec3i sceneOrigin) {
    m_transform->setTranslation(toQVector3D(Vec3::fromVec3i(m_origin - sceneOrigin)));
}

Drawable::Drawable(VertexSet& vertices, const RenderPasses& passes, RenderMaterial material)
    : QEntity(&vertices),
      m_vertexSet(vertices),
      m_material(material),
      m_renderer(new Qt3DRender::QGeometryRenderer(this)) {
    using Qt3DCore::QAttribute;
    using Qt3DCore::QGeometryView;
    auto* geometry = new Qt3DCore::QGeometry(this);
    m_vertexAttribute = new QAttribute(vertices.m_buffer, "packedVertex", QAttribute::UnsignedInt,
                                       vertices.m_wordsPerVertex, 0, 0, 4 * vertices.m_wordsPerVertex);
    m_indexAttribute = new QAttribute(new Qt3DCore::QBuffer(this), QAttribute::UnsignedInt, 1, 0);
    m_indexAttribute->setAttributeType(QAttribute::IndexAttribute);
    geometry->addAttribute(m_vertexAttribute);
    geometry->addAttribute(m_indexAttribute);

    // The bounds are arbitrary: they only stop Qt 3D from computing bounds from the packed vertices. Qt 3D
    // accepts explicit bounds only with a QGeometryView.
    auto* view = new QGeometryView(this);
    view->setGeometry(geometry);
    view->setPrimitiveType(material == RenderMaterial::Lines ? QGeometryView::Lines
                                                             : QGeometryView::Triangles);
    m_renderer->setView(view);
    m_renderer->setMinPoint({-1, -1, -1});
    m_renderer->setMaxPoint({1, 1, 1});
    addComponent(m_renderer);
    addComponent(passes.getMaterial(material));
    setIndexCount(0);
}

void Drawable::setIndexCount(uint count) {
    m_vertexAttribute->setCount(static_cast<uint>(m_vertexSet.vertices().size()) /
                                (4 * m_vertexSet.m_wordsPerVertex));
    m_indexAttribute->setCount(count);

    setEnabled(count > 0);
}

void Drawable::setIndices(const QByteArray& indices) {
    if (!indices.isEmpty()) {
        m_indexAttribute->buffer()->setData(indices);
    }
    setIndexCount(static_cast<uint>(indices.size() / qsizetype{sizeof(uint32_t)}));
}

void Drawable::setSharedIndices(Qt3DCore::QBuffer* indices, uint count) {
    m_indexAttribute->setBuffer(indices);
    setIndexCount(count);
}

void Drawable::setSortIndex(size_t sortIndex) {
    m_renderer->setSortIndex(static_cast<float>(sortIndex));
}

size_t Drawable::triangleCount() const {
    return m_indexAttribute->count() / 3;
}

} // namespace voxplan
