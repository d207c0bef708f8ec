#pragma once

#include "core/engine/visibility/Camera.h"
#include "core/generator/base/Color.h"

#include <vector>

namespace voxplan {

/// Lines to draw over the world.
struct Outline {
    static Outline fromBox(const Box& box, Color color);
    /// Returns three great circles of the sphere inscribed in `cube`.
    static Outline fromSphere(const Box& cube, Color color);
    /// Returns the edges of the view frustum of `camera`, out to `depth`.
    static Outline fromFrustum(const Camera& camera, double aspect, double depth, Color color);

    friend bool operator==(const Outline&, const Outline&) = default;

    /// Two per line segment.
    std::vector<Vec3> endpoints;
    Color color;
};

} // namespace voxplan
