#include "core/engine/store/RayCaster.h"

namespace voxplan {
namespace {

size_t findMinAxis(const std::array<double, 3>& values) {
    const size_t first = values[0] <= values[1] ? 0 : 1;
    return values[first] <= values[2] ? first : 2;
}

/// The range of ray distances inside a box, and the axis of the entry face.
struct RayInterval {
    double entryDistance = -1e30;
    double exitDistance = 1e30;
    size_t entryAxis = 1;
};

RayInterval intersectRayWithBox(Vec3 boxMin, Vec3 boxMax, Vec3 origin,
                                const std::array<double, 3>& inverseDirection) {
    RayInterval interval;
    for (int axis = 0; axis < 3; ++axis) {
        const double a = (boxMin[axis] - origin[axis]) * inverseDirection[static_cast<size_t>(axis)];
        const double b = (boxMax[axis] - origin[axis]) * inverseDirection[static_cast<size_t>(axis)];
        if (std::min(a, b) > interval.entryDistance) {
            interval.entryDistance = std::min(a, b);
            interval.entryAxis = static_cast<size_t>(axis);
        }
        interval.exitDistance = std::min(interval.exitDistance, std::max(a, b));
    }
    return interval;
}

} // namespace

RayCaster::RayCaster(const VoxelStore::Reader& reader, const Palette& palette, const Box& bounds,
                     const Ray& ray, double maxDistance)
    : m_reader(reader), m_palette(palette), m_ray(ray), m_maxDistance(maxDistance) {
    for (int axis = 0; axis < 3; ++axis) {
        // A near-zero component is replaced with 1e-12, so that later steps need no special case for
        // axis-aligned rays.
        double& component = m_ray.direction[axis];
        component = std::abs(component) < 1e-12 ? 1e-12 : component;
        m_inverseDirection[static_cast<size_t>(axis)] = 1 / component;
        m_stepSign[static_cast<size_t>(axis)] = component > 0 ? 1 : -1;
    }
    const RayInterval interval = intersectRayWithBox(Vec3::fromVec3i(bounds.min), Vec3::fromVec3i(bounds.max),
                                                     ray.origin, m_inverseDirection);
    m_distance = std::max(interval.entryDistance, 0.0);
    m_maxDistance = std::min(maxDistance, interval.exitDistance - 1e-7);
    m_entryAxis = interval.entryAxis;
    if (m_distance < m_maxDistance) {
        const Vec3i start = m_ray.at(m_distance).floored();
        for (int axis = 0; axis < 3; ++axis) {
            m_cell[static_cast<size_t>(axis)] =
                std::clamp(start[axis], bounds.min[axis], bounds.max[axis] - 1);
        }
        initializeDda();
    }
}

void RayCaster::initializeDda() {
    for (size_t axis = 0; axis < 3; ++axis) {
        m_exitDistances[axis] =
            (m_cell[axis] + (m_stepSign[axis] > 0 ? 1 : 0) - m_ray.origin[static_cast<int>(axis)]) *
            m_inverseDirection[axis];
    }
}

void RayCaster::advanceCell() {
    m_entryAxis = findMinAxis(m_exitDistances);
    m_distance = m_exitDistances[m_entryAxis];
    m_cell[m_entryAxis] += m_stepSign[m_entryAxis];
    m_exitDistances[m_entryAxis] += std::abs(m_inverseDirection[m_entryAxis]);
}

void RayCaster::skipEmptyNode(int nodeSize) {
    std::array<int, 3> lastCell{};
    std::array<double, 3> exitDistances{};
    for (size_t axis = 0; axis < 3; ++axis) {
        lastCell[axis] = m_stepSign[axis] > 0 ? m_cell[axis] | (nodeSize - 1) : m_cell[axis] & -nodeSize;
        exitDistances[axis] =
            m_exitDistances[axis] + (lastCell[axis] - m_cell[axis]) * m_inverseDirection[axis];
    }
    m_entryAxis = findMinAxis(exitDistances);
    m_distance = exitDistances[m_entryAxis];
    const Vec3i exitCell = m_ray.at(m_distance).floored();
    for (size_t axis = 0; axis < 3; ++axis) {
        m_cell[axis] = std::clamp(exitCell[static_cast<int>(axis)], std::min(m_cell[axis], lastCell[axis]),
                                  std::max(m_cell[axis], lastCell[axis]));
    }
    m_cell[m_entryAxis] = lastCell[m_entryAxis] + m_stepSign[m_entryAxis];
    initializeDda();
}

std::optional<RayHit> RayCaster::intersectShape(StateId state, Shape shape) const {
    const Vec3i cell{m_cell[0], m_cell[1], m_cell[2]};
    const auto createHit = [&](double distance, size_t axis) {
        return RayHit{cell, state, distance, static_cast<int>(axis) * 2 + (m_stepSign[axis] < 0 ? 1 : 0)};
    };
    if (shape == fullCubeShape) {
        return createHit(m_distance, m_entryAxis);
    }
    std::optional<RayHit> nearestHit;
    forEach(octants, [&](Vec3i octant) {
        if ((shape & getOctantBit(octant)) == 0) {
            return;
        }
        const Vec3 boxMin = Vec3::fromVec3i(cell) + Vec3::fromVec3i(octant) * 0.5;
        const RayInterval interval =
            intersectRayWithBox(boxMin, boxMin + Vec3{0.5, 0.5, 0.5}, m_ray.origin, m_inverseDirection);
        if (interval.entryDistance < interval.exitDistance && interval.exitDistance > 0 &&
            (!nearestHit || interval.entryDistance < nearestHit->distance)) {
            nearestHit = createHit(std::max(interval.entryDistance, 0.0), interval.entryAxis);
        }
    });
    return nearestHit;
}

std::optional<RayHit> RayCaster::findNextHit() {
    while (m_distance < m_maxDistance) {
        const VoxelStore::Region region = m_reader.findRegion({m_cell[0], m_cell[1], m_cell[2]});
        if (region.voxels == nullptr && (region.state == air || region.state == unknownState)) {
            skipEmptyNode(region.size);
            continue;
        }
        for (bool isInBrick = true; isInBrick && m_distance < m_maxDistance;) {
            const StateId state = region.at({m_cell[0], m_cell[1], m_cell[2]});
            const std::optional<RayHit> hit =
                state == air ? std::nullopt : intersectShape(state, m_palette.voxel(state).shape);
            advanceCell();
            if (hit) {
                return hit;
            }
            isInBrick =
                (m_cell[m_entryAxis] & (brickSize - 1)) != (m_stepSign[m_entryAxis] > 0 ? 0 : brickSize - 1);
        }
    }
    return std::nullopt;
}

} // namespace voxplan
