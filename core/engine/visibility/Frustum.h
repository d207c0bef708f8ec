#pragma once

#include "core/engine/visibility/Camera.h"
#include "core/engine/visibility/ChunkRectangle.h"

#include <array>

namespace voxplan {

/// A rectangle in normalized device coordinates, where the viewport is [-1, 1] on both axes. The default
/// value is empty.
struct NdcRect {
    float left = 2;
    float bottom = 2;
    float right = -2;
    float top = -2;

    static constexpr NdcRect fullViewport() { return {-1, -1, 1, 1}; }
    bool empty() const { return left > right || bottom > top; }

    NdcRect intersected(const NdcRect& other) const {
        return {std::max(left, other.left), std::max(bottom, other.bottom), std::min(right, other.right),
                std::min(top, other.top)};
    }

    void unite(const NdcRect& other) {
        *this = {std::min(left, other.left), std::min(bottom, other.bottom), std::max(right, other.right),
                 std::max(top, other.top)};
    }
};

/// A camera's view frustum. All tests are conservative: they can report a hidden box as visible, but never
/// the reverse.
class Frustum {
public:
    /// A position in view space: right, up and forward.
    using ViewSpacePoint = std::array<float, 3>;

    Frustum(const Camera& camera, double aspect);

    bool isOrthographic() const { return m_orthographic; }
    /// The common origin of all rays. For an orthographic camera it is 1e12 voxels behind the position.
    Vec3 eye() const { return m_eye; }
    /// Bounding box of the voxels in which a perspective camera's rays start.
    const Box& nearVoxels() const { return m_nearVoxels; }

    ViewSpacePoint toViewSpace(Vec3i position) const;
    /// Tests the box with the minimum corner `corner` and the dimensions `size`.
    bool intersects(const ViewSpacePoint& corner, Vec3i size) const;
    bool intersects(const Box& box) const { return intersects(toViewSpace(box.min), box.size()); }
    bool crossesNearPlane(const ViewSpacePoint& corner, Vec3i size) const;
    /// Returns the NDC bounds of `rectangle`, which is perpendicular to `axis` in the chunk at `origin`.
    NdcRect projectRectangle(const ViewSpacePoint& origin, const ChunkRectangle& rectangle, int axis) const;

private:
    using Corners = std::array<std::array<float, 4>, 3>;

    /// Returns the maximum increase of a linear function with `gradient` over a box of `size`, from its
    /// minimum corner.
    static float computeMaxIncrease(const ViewSpacePoint& gradient, Vec3i size);
    NdcRect projectWithNearClipping(const Corners& corners) const;

    Vec3 m_position;
    Vec3 m_eye;
    Box m_nearVoxels;
    bool m_orthographic;
    float m_nearDepth;
    /// World-space gradient of each view-space component.
    std::array<Vec3, 3> m_axes;
    std::array<ViewSpacePoint, 3> m_gradients{};
    /// World-space gradients of the signed distances inside the right, left, top and bottom planes.
    std::array<ViewSpacePoint, 4> m_sidePlaneGradients{};
};

} // namespace voxplan
