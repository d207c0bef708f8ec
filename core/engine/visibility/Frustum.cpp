#include "core/engine/visibility/Frustum.h"

namespace voxplan {
namespace {

/// About one pixel. It covers rounding errors and the margin by which faces are expanded to close cracks.
constexpr float ndcTolerance = 0.003F;

Frustum::ViewSpacePoint toFloatArray(Vec3 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

} // namespace

Frustum::Frustum(const Camera& camera, double aspect)
    : m_position(camera.position),
      m_eye(camera.orthographic ? camera.position - camera.forward() * 1e12 : camera.position),
      m_orthographic(camera.orthographic),
      m_nearDepth(static_cast<float>(camera.orthographic ? camera.nearDepth() - 1 : camera.nearDepth() / 2)) {
    const double halfHeight = camera.computeHalfHeight(1) * (1 + ndcTolerance);
    m_axes = {camera.right() * (1 / (halfHeight * aspect)), camera.up() * (1 / halfHeight), camera.forward()};
    std::ranges::transform(m_axes, m_gradients.begin(), toFloatArray);
    for (size_t side = 0; side < m_sidePlaneGradients.size(); ++side) {
        m_sidePlaneGradients[side] =
            toFloatArray((m_orthographic ? Vec3{} : m_axes[2]) + m_axes[side / 2] * (side % 2 == 0 ? -1 : 1));
    }
    constexpr Vec3 roundingMargin{0.01, 0.01, 0.01};
    forEach(Rect{{}, {2, 2}}, [&](Vec2i corner) {
        const Vec3 rayOrigin = camera.createRay((corner.x * 2 - 1) * aspect, corner.z * 2 - 1).origin;
        m_nearVoxels = m_nearVoxels.united({(rayOrigin - roundingMargin).floored(),
                                            (rayOrigin + roundingMargin).floored() + Vec3i{1, 1, 1}});
    });
}

Frustum::ViewSpacePoint Frustum::toViewSpace(Vec3i position) const {
    const Vec3 offset = Vec3::fromVec3i(position) - m_position;
    return toFloatArray({dot(offset, m_axes[0]), dot(offset, m_axes[1]), dot(offset, m_axes[2])});
}

float Frustum::computeMaxIncrease(const ViewSpacePoint& gradient, Vec3i size) {
    return std::max(gradient[0], 0.0F) * static_cast<float>(size.x) +
           std::max(gradient[1], 0.0F) * static_cast<float>(size.y) +
           std::max(gradient[2], 0.0F) * static_cast<float>(size.z);
}

bool Frustum::intersects(const ViewSpacePoint& corner, Vec3i size) const {
    const float halfExtent = m_orthographic ? 1 : corner[2];
    return corner[2] + computeMaxIncrease(m_gradients[2], size) >= m_nearDepth &&
           halfExtent - corner[0] + computeMaxIncrease(m_sidePlaneGradients[0], size) >= 0 &&
           halfExtent + corner[0] + computeMaxIncrease(m_sidePlaneGradients[1], size) >= 0 &&
           halfExtent - corner[1] + computeMaxIncrease(m_sidePlaneGradients[2], size) >= 0 &&
           halfExtent + corner[1] + computeMaxIncrease(m_sidePlaneGradients[3], size) >= 0;
}

bool Frustum::crossesNearPlane(const ViewSpacePoint& corner, Vec3i size) const {
    const ViewSpacePoint negatedDepthGradient{-m_gradients[2][0], -m_gradients[2][1], -m_gradients[2][2]};
    return intersects(corner, size) &&
           corner[2] - computeMaxIncrease(negatedDepthGradient, size) <= m_nearDepth + 2;
}

NdcRect Frustum::projectRectangle(const ViewSpacePoint& origin, const ChunkRectangle& rectangle,
                                  int axis) const {
    const auto u = static_cast<size_t>((axis + 1) % 3);
    const auto v = static_cast<size_t>((axis + 2) % 3);
    const auto toFloat = [](uint8_t value) { return static_cast<float>(value); };
    const std::array cornersU{toFloat(rectangle.minU), toFloat(rectangle.maxU), toFloat(rectangle.maxU),
                              toFloat(rectangle.minU)};
    const std::array cornersV{toFloat(rectangle.minV), toFloat(rectangle.minV), toFloat(rectangle.maxV),
                              toFloat(rectangle.maxV)};
    Corners corners;
    for (size_t component = 0; component < 3; ++component) {
        const ViewSpacePoint& gradient = m_gradients[component];
        const float planeValue =
            origin[component] + gradient[static_cast<size_t>(axis)] * toFloat(rectangle.plane);
        for (size_t corner = 0; corner < 4; ++corner) {
            corners[component][corner] =
                planeValue + gradient[u] * cornersU[corner] + gradient[v] * cornersV[corner];
        }
    }
    const auto findMinimum = [](const auto& values) {
        return std::min(std::min(values[0], values[1]), std::min(values[2], values[3]));
    };
    const auto findMaximum = [](const auto& values) {
        return std::max(std::max(values[0], values[1]), std::max(values[2], values[3]));
    };
    auto& [x, y, depth] = corners;
    if (findMaximum(depth) < m_nearDepth) {
        return {};
    }
    if (!m_orthographic) {
        if (findMinimum(depth) < m_nearDepth) {
            return projectWithNearClipping(corners);
        }
        for (size_t corner = 0; corner < 4; ++corner) {
            x[corner] /= depth[corner];
            y[corner] /= depth[corner];
        }
    }
    return {findMinimum(x) - ndcTolerance, findMinimum(y) - ndcTolerance, findMaximum(x) + ndcTolerance,
            findMaximum(y) + ndcTolerance};
}

NdcRect Frustum::projectWithNearClipping(const Corners& corners) const {
    constexpr float maxCoordinate = 1e30F;
    const auto& [x, y, depth] = corners;
    NdcRect result{maxCoordinate, maxCoordinate, -maxCoordinate, -maxCoordinate};
    const auto addVertex = [&](float viewX, float viewY, float viewDepth) {
        result.unite({viewX / viewDepth - ndcTolerance, viewY / viewDepth - ndcTolerance,
                      viewX / viewDepth + ndcTolerance, viewY / viewDepth + ndcTolerance});
    };
    for (size_t from = 0; from < 4; ++from) {
        const size_t to = (from + 1) % 4;
        if (depth[from] >= m_nearDepth) {
            addVertex(x[from], y[from], depth[from]);
        }
        if ((depth[from] >= m_nearDepth) != (depth[to] >= m_nearDepth)) {
            const float t = (m_nearDepth - depth[from]) / (depth[to] - depth[from]);
            addVertex(mix(x[from], x[to], t), mix(y[from], y[to], t), m_nearDepth);
        }
    }
    return result;
}

} // namespace voxplan
