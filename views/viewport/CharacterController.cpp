#include "views/viewport/CharacterController.h"

namespace voxplan {
namespace {

/// The body fits a doorway that is one voxel wide and two high.
constexpr double bodyRadius = 0.3;
constexpr double bodyHeight = 1.8;
constexpr double eyeHeight = 1.6;
constexpr double gravity = 26;
constexpr double jumpSpeed = 8.2;
constexpr double maxFallSpeed = 50;
constexpr double swimSpeed = 3;
/// Short enough to prevent tunneling.
constexpr double maxStepSeconds = 1.0 / 120;

bool bodyOverlaps(CollisionType collisionType, Vec3 footPosition, const CollisionQuery& queryCollision) {
    constexpr double epsilon = 1e-6;
    const Vec3i minSubvoxel = ((footPosition + Vec3{-bodyRadius, epsilon, -bodyRadius}) * 2).floored();
    const Vec3i maxSubvoxel = ((footPosition + Vec3{bodyRadius, bodyHeight, bodyRadius}) * 2).floored();
    bool hasOverlap = false;
    forEach(Box{minSubvoxel, maxSubvoxel + Vec3i{1, 1, 1}},
            [&](Vec3i subvoxel) { hasOverlap = hasOverlap || queryCollision(subvoxel) == collisionType; });
    return hasOverlap;
}

double floorToHalfVoxel(double altitude) {
    return std::floor(altitude * 2 + 1e-6) / 2;
}

} // namespace

Vec3 CharacterController::eyePosition() const {
    return m_footPosition + Vec3{0, eyeHeight - m_eyeLag, 0};
}

void CharacterController::advance(Vec2 velocity, bool isJumping, double seconds,
                                  const CollisionQuery& queryCollision) {
    if (seconds <= 0) {
        return;
    }
    const int stepCount = static_cast<int>(std::ceil(seconds / maxStepSeconds));
    for (int stepIndex = 0; stepIndex < stepCount; ++stepIndex) {
        simulateStep(velocity, isJumping, seconds / stepCount, queryCollision);
    }
}

void CharacterController::moveHorizontally(Vec3 offset, bool canClimb, const CollisionQuery& queryCollision) {
    for (const double stepHeight : {0.0, 0.5, 1.0}) {
        Vec3 nextPosition = m_footPosition + offset;
        nextPosition.y = stepHeight == 0 ? nextPosition.y : floorToHalfVoxel(nextPosition.y + stepHeight);
        if ((stepHeight == 0 || canClimb) &&
            !bodyOverlaps(CollisionType::Solid, nextPosition, queryCollision)) {
            m_eyeLag = std::min(m_eyeLag + nextPosition.y - m_footPosition.y, 1.0);
            m_footPosition = nextPosition;
            return;
        }
    }
}

void CharacterController::simulateStep(Vec2 velocity, bool isJumping, double seconds,
                                       const CollisionQuery& queryCollision) {
    constexpr double eyeRecoverySpeed = 7;
    m_isAtRest = queryCollision((m_footPosition * 2).floored() - Vec3i{0, 1, 0}) == CollisionType::NotLoaded;
    if (m_isAtRest) {
        return;
    }
    // Push the character up if it was placed inside solid voxels, or voxels were added around it.
    while (bodyOverlaps(CollisionType::Solid, m_footPosition, queryCollision)) {
        m_footPosition.y = floorToHalfVoxel(m_footPosition.y + 0.5);
    }
    const bool isSwimming = bodyOverlaps(CollisionType::Liquid, m_footPosition, queryCollision);
    moveHorizontally({velocity.x * seconds, 0, 0}, m_isGrounded || isSwimming, queryCollision);
    moveHorizontally({0, 0, velocity.z * seconds}, m_isGrounded || isSwimming, queryCollision);
    m_eyeLag = std::max(m_eyeLag - eyeRecoverySpeed * seconds, 0.0);

    m_verticalVelocity =
        std::max(m_verticalVelocity - gravity * seconds, isSwimming ? -swimSpeed : -maxFallSpeed);
    if (isJumping && (isSwimming || m_isGrounded)) {
        m_verticalVelocity = isSwimming ? swimSpeed : jumpSpeed;
    }
    const Vec3 nextPosition = m_footPosition + Vec3{0, m_verticalVelocity * seconds, 0};
    const bool isBlocked = bodyOverlaps(CollisionType::Solid, nextPosition, queryCollision);
    m_isGrounded = isBlocked && m_verticalVelocity < 0;
    m_footPosition.y = m_isGrounded ? floorToHalfVoxel(m_footPosition.y)
                       : isBlocked  ? m_footPosition.y
                                    : nextPosition.y;
    m_verticalVelocity = isBlocked ? 0 : m_verticalVelocity;
    m_isAtRest = m_isGrounded && m_eyeLag == 0;
}

Vec3 findUnobstructedDirection(Vec3 forward, const std::function<double(Vec3 direction)>& getSightDistance) {
    constexpr double minClearDistance = 16;
    constexpr double maxSightDistance = 120;
    constexpr int directionCount = 64;
    Vec3 bestDirection = forward;
    double bestDistance = getSightDistance(forward);
    if (bestDistance >= minClearDistance) {
        return forward;
    }
    const Vec3 right = cross(forward, {0, 1, 0});
    // Directions are ordered by increasing angle from `forward`, so the smallest rotation wins a tie.
    for (int index = 1; index < directionCount; ++index) {
        const int angleSteps = index % 2 == 0 ? -index / 2 : (index + 1) / 2;
        const Vec2 rotation = Vec2::fromAngle(static_cast<double>(angleSteps) / directionCount);
        const Vec3 direction = (forward * rotation.x + right * rotation.z).normalized();
        if (const double sightDistance = std::min(getSightDistance(direction), maxSightDistance);
            sightDistance > bestDistance) {
            bestDistance = sightDistance;
            bestDirection = direction;
        }
    }
    return bestDirection;
}

} // namespace voxplan
