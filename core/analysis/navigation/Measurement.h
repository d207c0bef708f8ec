#pragma once

#include "core/generator/generate/World.h"

namespace voxplan {

/// Distance, walking path and line of sight between two positions, computed from the voxels.
struct Measurement {
    /// Beyond this horizontal distance in voxels, only `straightDistance()` is available.
    static constexpr int maxPathDistance = 2000;

    /// The standing position at each end: the voxel above the ground, floor or bridge.
    Vec3i from;
    Vec3i to;
    /// Waypoints of the shortest walking path. Empty if no path was found.
    std::vector<Vec3i> path;
    /// The first voxel that blocks the line of sight from `from` to `to` at eye height.
    std::optional<Vec3i> obstacle;

    double straightDistance() const { return Vec3::fromVec3i(to - from).length(); }
    double pathLength() const;
    bool exceedsMaxPathDistance() const { return distance(from.column(), to.column()) > maxPathDistance; }
};

Measurement measureRoute(const World& world, Vec2i from, Vec2i to, Progress& progress);

} // namespace voxplan
