#include "core/engine/visibility/Camera.h"

#include <numbers>

namespace voxplan {
namespace {

const double tanHalfFieldOfView = std::tan(Camera::fieldOfViewDegrees * std::numbers::pi / 360);

} // namespace

Vec3 Camera::right() const {
    const Vec3 horizontalAxis = cross(forward(), {0, 1, 0});
    // The cross product is zero for a vertical view direction. North is then at the top, as on a map.
    return horizontalAxis.length() < 1e-9 ? Vec3{1, 0, 0} : horizontalAxis.normalized();
}

double Camera::computeHalfHeight(double depth) const {
    return tanHalfFieldOfView * (orthographic ? distance() : depth);
}

double Camera::nearDepth() const {
    constexpr double orthographicNearOffset = 300;
    // A larger near depth gives the depth buffer more precision at a distance.
    return orthographic ? -orthographicNearOffset : std::clamp(distance() / 200, 0.1, 4.0);
}

Ray Camera::createRay(double x, double y) const {
    return RayGenerator(*this).createRay(x, y);
}

RayGenerator::RayGenerator(const Camera& camera)
    : m_camera(camera),
      m_forward(camera.forward()),
      m_right(camera.right()),
      m_up(camera.up()),
      m_nearDepth(camera.nearDepth()),
      m_nearHalfHeight(camera.computeHalfHeight(m_nearDepth)) {}

Ray RayGenerator::createRay(double x, double y) const {
    const Vec3 nearPlaneOffset = m_forward * m_nearDepth + (m_right * x + m_up * y) * m_nearHalfHeight;
    return {m_camera.position + nearPlaneOffset,
            m_camera.orthographic ? m_forward : nearPlaneOffset.normalized()};
}

Camera Camera::fitToBox(const Box& box, double aspect) {
    const Vec3 boxCenter = (Vec3::fromVec3i(box.min) + Vec3::fromVec3i(box.max)) * 0.5;
    const Vec3 target = boxCenter - Vec3{0, box.size().y * 0.4, 0};
    const Camera unitCamera{target + Vec3{0.2, 0.62, 0.76}, target};
    double distance = 1;
    forEach(octants, [&](Vec3i corner) {
        const Vec3i size = box.size();
        const Vec3 offset =
            Vec3::fromVec3i(box.min + Vec3i{corner.x * size.x, corner.y * size.y, corner.z * size.z}) -
            target;
        const double requiredDistance = std::max(std::abs(dot(offset, unitCamera.right())) / aspect,
                                                 std::abs(dot(offset, unitCamera.up()))) /
                                        tanHalfFieldOfView;
        distance = std::max(distance, requiredDistance - dot(offset, unitCamera.forward()));
    });
    // The factor 0.76 crops the nearest corner, so that the rest of `box` appears larger.
    return {target - unitCamera.forward() * (distance * 0.76), target};
}

} // namespace voxplan
