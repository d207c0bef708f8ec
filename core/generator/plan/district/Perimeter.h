#pragma once

#include "core/generator/base/Polygon.h"

namespace voxplan {

inline constexpr double outerRingInset = 12;
/// Minimum distance between the old town's ring and the outer ring.
inline constexpr double minRingGap = 20;

/// Returns the position of the wall outside the corner of `ring` with index `corner`.
Vec2 computeWallPosition(const Polygon& ring, size_t corner);

/// Returns the distance from `center` to `ring` along `direction`. `ring` must satisfy `isStarShapedRing`.
double computeRingRadius(const Polygon& ring, Vec2i center, Vec2 direction);

/// Returns whether `ring` winds once around `center`, clockwise and with a strictly monotonic angle.
bool isStarShapedRing(const Polygon& ring, Vec2i center);

} // namespace voxplan
