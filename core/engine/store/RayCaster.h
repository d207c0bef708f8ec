#pragma once

#include "core/engine/store/VoxelStore.h"
#include "core/generator/base/Vector.h"

#include <optional>

namespace voxplan {

struct Ray {
    Vec3 origin;
    /// Normalized.
    Vec3 direction;

    Vec3 at(double distance) const { return origin + direction * distance; }
};

struct RayHit {
    Vec3i cell;
    StateId state = air;
    double distance = 0;
    /// An index into `faceNormals`.
    int face = 0;
};

/// Traverses a store along one ray with a 3D DDA, skipping empty bricks and chunks.
class RayCaster {
public:
    /// Voxels outside `bounds`, or beyond `maxDistance`, are not hit.
    RayCaster(const VoxelStore::Reader& reader, const Palette& palette, const Box& bounds, const Ray& ray,
              double maxDistance);

    /// Returns the hit on the shape of the next voxel that the ray enters. Voxels that are not loaded are
    /// skipped.
    std::optional<RayHit> findNextHit();

private:
    /// Advances to the first voxel beyond the aligned cube of `nodeSize` that contains the current voxel.
    void skipEmptyNode(int nodeSize);
    void advanceCell();
    void initializeDda();
    std::optional<RayHit> intersectShape(StateId state, Shape shape) const;

    const VoxelStore::Reader& m_reader;
    const Palette& m_palette;
    Ray m_ray;
    std::array<double, 3> m_inverseDirection{};
    std::array<int, 3> m_stepSign{};
    std::array<int, 3> m_cell{};
    /// For each axis, the ray distance at which the ray exits the current voxel.
    std::array<double, 3> m_exitDistances{};
    double m_distance = 0;
    double m_maxDistance;
    size_t m_entryAxis = 1;
};

} // namespace voxplan
