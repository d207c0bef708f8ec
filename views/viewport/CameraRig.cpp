#include "views/viewport/CameraRig.h"

namespace voxplan {
namespace {

constexpr double maxCameraPitch = 1.55;
constexpr double minPivotDistance = 2;
constexpr double maxPivotDistance = 3000;
constexpr double flyingSpeed = 32;
constexpr double walkingSpeed = 5;
/// The near plane scales with the pivot distance. This value keeps it from intersecting walls.
constexpr double firstPersonPivotDistance = 20;

} // namespace

Vec3 CameraRig::forward() const {
    return {std::sin(m_yaw) * std::cos(m_pitch), std::sin(m_pitch), -std::cos(m_yaw) * std::cos(m_pitch)};
}

void CameraRig::moveBy(Vec3 offset) {
    constexpr double limit = maxWorldCoordinate + maxPivotDistance;
    for (int axis = 0; axis < 3; ++axis) {
        m_position[axis] = std::clamp(m_position[axis] + offset[axis], -limit, limit);
    }
}

void CameraRig::placeCharacter(Vec3 footPosition) {
    m_character = CharacterController(footPosition);
    m_position = m_character.eyePosition();
}

void CameraRig::setMode(Mode mode) {
    m_mode = mode;
    if (mode != Mode::Orbit) {
        m_orthographic = false;
        m_distance = firstPersonPivotDistance;
    }
    if (mode == Mode::Walk) {
        placeCharacter(m_position - CharacterController().eyePosition());
    }
}

void CameraRig::setCamera(const Camera& camera) {
    const Vec3 direction = camera.forward();
    m_position = camera.position;
    m_yaw = std::atan2(camera.right().z, camera.right().x);
    m_pitch = std::asin(std::clamp(direction.y, -1.0, 1.0));
    m_distance = std::clamp((camera.target - camera.position).length(), minPivotDistance, maxPivotDistance);
    m_orthographic = camera.orthographic;
    setMode(m_orthographic ? Mode::Orbit : m_mode);
}

void CameraRig::centerOn(Vec3 point) {
    constexpr double flyingDistance = 48;
    if (m_mode == Mode::Walk) {
        placeCharacter(point);
    } else {
        moveBy(point - m_position - forward() * (m_mode == Mode::Fly ? flyingDistance : m_distance));
    }
}

void CameraRig::rotate(double deltaX, double deltaY) {
    const Vec3 previousPivot = pivot();
    const double radiansPerHeight = m_mode == Mode::Orbit ? 3.2 : 2;
    m_yaw += deltaX * radiansPerHeight;
    m_pitch = std::clamp(m_pitch - deltaY * radiansPerHeight, -maxCameraPitch, maxCameraPitch);
    if (m_mode == Mode::Orbit) {
        moveBy(previousPivot - pivot());
    }
}

void CameraRig::pan(double deltaX, double deltaY) {
    if (m_mode == Mode::Walk) {
        return;
    }
    const Vec3 rightVector = camera().right();
    const double foreshortening = std::max(std::abs(std::sin(m_pitch)), 0.3);
    moveBy((rightVector * -deltaX + cross({0, 1, 0}, rightVector) * (deltaY / foreshortening)) *
           (m_distance * 0.93));
}

void CameraRig::zoom(double wheelSteps) {
    if (m_mode != Mode::Orbit) {
        moveBy(forward() * (m_mode == Mode::Fly ? wheelSteps * flyingSpeed / 4 : 0));
        return;
    }
    const double distance =
        std::clamp(m_distance * std::exp2(-wheelSteps / 4), minPivotDistance, maxPivotDistance);
    moveBy(forward() * (m_distance - distance));
    m_distance = distance;
}

void CameraRig::advance(Vec3 direction, double seconds, bool isSprinting) {
    const Vec3 rightVector = camera().right();
    const Vec3 forwardVector = m_mode == Mode::Fly ? forward() : cross({0, 1, 0}, rightVector);
    if (m_mode == Mode::Walk) {
        const Vec3 horizontalDirection = rightVector * direction.x + forwardVector * direction.z;
        m_character.advance(
            Vec2{horizontalDirection.x, horizontalDirection.z} *
                (walkingSpeed * (isSprinting ? 2 : 1) / std::max(horizontalDirection.length(), 1.0)),
            direction.y > 0, seconds, m_collisionQuery);
        m_position = m_character.eyePosition();
        return;
    }
    const double speed =
        (m_mode == Mode::Fly ? flyingSpeed : std::max(m_distance * 0.6, 8.0)) * (isSprinting ? 5 : 1);
    moveBy((rightVector * direction.x + Vec3{0, direction.y, 0} + forwardVector * direction.z) *
           (speed * seconds));
}

} // namespace voxplan
