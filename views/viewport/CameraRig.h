#pragma once

#include "core/engine/visibility/Camera.h"
#include "views/viewport/CharacterController.h"

namespace voxplan {

/// Converts input gestures to a camera pose. Independent of the window system.
class CameraRig {
public:
    enum class Mode : uint8_t {
        /// Rotates around a pivot.
        Orbit,
        /// Rotates around the camera position.
        Fly,
        /// Like Fly, with gravity and collisions.
        Walk
    };

    Camera camera() const { return {m_position, pivot(), m_orthographic}; }
    /// The position around which the world should be loaded.
    Vec3 focus() const { return m_mode == Mode::Orbit ? pivot() : m_position; }

    Mode mode() const { return m_mode; }
    /// Keeps the camera pose. Modes other than Orbit disable the orthographic projection.
    void setMode(Mode mode);
    /// Sets the collision query that Walk mode uses.
    void setCollisionQuery(CollisionQuery query) { m_collisionQuery = std::move(query); }
    /// Whether `advance` would move the camera even with a zero `direction`.
    bool isFalling() const { return m_mode == Mode::Walk && !m_character.isAtRest(); }

    /// An orthographic `camera` switches the mode to Orbit.
    void setCamera(const Camera& camera);
    /// Centers the view on `point` and keeps the view direction. In Walk mode, places the character at
    /// `point`.
    void centerOn(Vec3 point);

    // `deltaX` and `deltaY` are in viewport heights, positive to the right and downward.

    void rotate(double deltaX, double deltaY);
    /// Moves the camera so that the ground follows the pointer.
    void pan(double deltaX, double deltaY);
    /// One wheel notch is 1. Positive `wheelSteps` zoom in.
    void zoom(double wheelSteps);
    /// The components of `direction` are right, up and forward, each in [-1, 1].
    void advance(Vec3 direction, double seconds, bool isSprinting);

private:
    Vec3 forward() const;
    Vec3 pivot() const { return m_position + forward() * m_distance; }
    void moveBy(Vec3 offset);
    void placeCharacter(Vec3 footPosition);

    Mode m_mode = Mode::Orbit;
    Vec3 m_position{0, 100, 100};
    /// In radians. Yaw is clockwise from north, and pitch is upward from the horizontal.
    double m_yaw = 0;
    double m_pitch = -0.6;
    double m_distance = 140;
    bool m_orthographic = false;
    CharacterController m_character;
    CollisionQuery m_collisionQuery;
};

} // namespace voxplan
