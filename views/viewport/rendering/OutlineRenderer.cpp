#include "views/viewport/rendering/OutlineRenderer.h"

#include "views/viewport/rendering/Vectors.h"

namespace voxplan {
namespace {

struct LineVertex {
    QVector3D position;
    uint32_t color;
};

} // namespace

OutlineRenderer::OutlineRenderer(const RenderPasses& passes, Qt3DCore::QNode* parent)
    : VertexSet(sizeof(LineVertex) / 4, parent),
      m_lines(new Drawable(*this, passes, RenderMaterial::Lines)) {}

void OutlineRenderer::prepareDraw(std::span<const Outline> outlines, const FrameParameters& frame) {
    std::vector<LineVertex> lineVertices;
    std::vector<uint32_t> indices;
    for (const Outline& outline : outlines) {
        // OpenGL guarantees only a line width of one pixel, so each line is redrawn one pixel right and one
        // pixel up.
        for (const uint32_t pixelOffsetIndex : {0U, 1U, 2U}) {
            for (const Vec3 endpoint : outline.endpoints) {
                indices.push_back(static_cast<uint32_t>(lineVertices.size()));
                lineVertices.push_back({toQVector3D(frame.toSceneCoordinates(endpoint)),
                                        outline.color.hex() | pixelOffsetIndex << 24U});
            }
        }
    }
    setVertices(toByteArray(lineVertices));
    m_lines->setIndices(toByteArray(indices));
}

} // namespace voxplan
