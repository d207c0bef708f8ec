#pragma once

#include "core/generator/base/Vector.h"

#include <functional>

namespace voxplan {

/// The collision class of one half-voxel cell.
enum class CollisionType : uint8_t { Empty, Solid, Liquid, NotLoaded };

using CollisionQuery = std::function<CollisionType(Vec3i subvoxel)>;

/// Simulates a character with gravity, swimming, collisions and steps of up to one voxel.
class CharacterController {
public:
    explicit CharacterController(Vec3 footPosition = {}) : m_footPosition(footPosition) {}

    Vec3 footPosition() const { return m_footPosition; }
    /// The eye height is smoothed after a step up.
    Vec3 eyePosition() const;
    /// Whether the character stays still without input. It is suspended while the ground below it is not
    /// loaded.
    bool isAtRest() const { return m_isAtRest; }

    /// `velocity` is the horizontal input velocity, in voxels per second.
    void advance(Vec2 velocity, bool isJumping, double seconds, const CollisionQuery& queryCollision);

private:
    void simulateStep(Vec2 velocity, bool isJumping, double seconds, const CollisionQuery& queryCollision);
    void moveHorizontally(Vec3 offset, bool canClimb, const CollisionQuery& queryCollision);

    Vec3 m_footPosition;
    double m_verticalVelocity = 0;
    /// How far the eye lags below its normal height after a step up, in voxels.
    double m_eyeLag = 0;
    bool m_isGrounded = false;
    bool m_isAtRest = false;
};

/// Returns `forward` if it is unobstructed, and otherwise the horizontal direction with the longest sight
/// distance.
Vec3 findUnobstructedDirection(Vec3 forward, const std::function<double(Vec3 direction)>& getSightDistance);

} // namespace voxplan
