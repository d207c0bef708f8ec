#include "core/analysis/navigation/Measurement.h"

#include "core/analysis/navigation/WalkabilityRules.h"
#include "core/generator/generate/AreaSampling.h"

#include <map>
#include <queue>
#include <unordered_map>
#include <utility>

namespace voxplan {
namespace {

/// Generates each chunk on first access.
class LazyVoxels {
public:
    explicit LazyVoxels(const World& world) : m_world(world) {}

    StateId at(Vec3i cell) {
        const Vec3i position = floorDiv(cell, chunkSize);
        if (m_cachedChunk == nullptr || position != m_cachedPosition) {
            const auto [entry, isNew] = m_chunks.try_emplace(position);
            if (isNew) {
                m_world.generate(
                    position.column(), {position.y, position.y + 1},
                    [&storedChunk = entry->second](Vec3i, const Chunk& chunk) { storedChunk = chunk; });
            }
            m_cachedChunk = &entry->second;
            m_cachedPosition = position;
        }
        return m_cachedChunk->at(cell - position * chunkSize);
    }

private:
    const World& m_world;
    std::map<Vec3i, Chunk> m_chunks;
    const Chunk* m_cachedChunk = nullptr;
    Vec3i m_cachedPosition;
};

class RouteFinder {
public:
    explicit RouteFinder(const World& world)
        : m_world(world), m_voxels(world), m_walkability(m_voxels, world.palette()) {}

    /// Returns the valid standing position that is nearest to `column`.
    Vec3i findStandingPosition(Vec2i column) {
        constexpr int maxSearchHeight = 64;
        const int groundElevation = findStandingElevation(m_world, column);
        const bool hasDeck = m_world.plan().grading.at(column).isUnderDeck;
        for (const int searchHeight : {1, 3, maxSearchHeight}) {
            for (const Vec2i offset :
                 {Vec2i{}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}, {2, 2}, {-2, -2}, {2, -2}, {-2, 2}}) {
                for (int step = 0; step < (hasDeck ? maxSearchHeight : searchHeight); ++step) {
                    if (const Vec3i cell = toVec3i(
                            column + offset, groundElevation + (hasDeck ? maxSearchHeight - 1 - step : step));
                        m_walkability.canStand(cell)) {
                        return cell;
                    }
                }
            }
        }
        return toVec3i(column, groundElevation);
    }

    std::optional<Vec3i> findSightObstacle(Vec3i from, Vec3i to) {
        constexpr Vec3 eyeOffset{0.5, 1.6, 0.5};
        constexpr double stepLength = 0.1;
        const Vec3 displacement = Vec3::fromVec3i(to - from);
        const int stepCount = floorToInt(displacement.length() / stepLength);
        for (int step = 1; step < stepCount; ++step) {
            const Vec3i subvoxel = ((Vec3::fromVec3i(from) + eyeOffset +
                                     displacement * (static_cast<double>(step) / stepCount)) *
                                    2)
                                       .floored();
            const Vec3i cell = floorDiv(subvoxel, 2);
            const Voxel& voxel = m_world.palette().voxel(m_voxels.at(cell));
            const MaterialKind kind = m_world.palette().getMaterialKind(voxel);
            if ((kind == MaterialKind::Solid || kind == MaterialKind::Emissive ||
                 kind == MaterialKind::Cutout) &&
                (voxel.shape & getOctantBit(subvoxel - cell * 2)) != 0) {
                return cell;
            }
        }
        return std::nullopt;
    }

    /// A* search over cardinal and diagonal steps.
    std::vector<Vec3i> findPath(Vec3i from, Vec3i to, Progress& progress) {
        constexpr size_t maxNodeCount = 1'000'000;
        struct SearchNode {
            Vec3i previous;
            float cost = 0;
            bool isClosed = false;
        };

        std::unordered_map<Vec3i, SearchNode, Vec3iHash> nodes{{from, {from}}};
        std::priority_queue<std::pair<float, Vec3i>, std::vector<std::pair<float, Vec3i>>, std::greater<>>
            openSet;
        for (openSet.emplace(0, from);
             !openSet.empty() && openSet.top().second != to && nodes.size() < maxNodeCount;) {
            const Vec3i current = openSet.top().second;
            openSet.pop();
            progress.throwIfCancelled();
            if (std::exchange(nodes[current].isClosed, true)) {
                continue;
            }
            const auto relaxEdge = [&, currentCost = nodes[current].cost](Vec3i neighbor) {
                const float cost =
                    currentCost + static_cast<float>(distance(current.column(), neighbor.column()));
                if (const auto [node, isNew] = nodes.try_emplace(neighbor, SearchNode{current, cost});
                    isNew || cost < node->second.cost) {
                    node->second = {current, cost};
                    openSet.emplace(cost + static_cast<float>(distance(neighbor.column(), to.column())),
                                    neighbor);
                }
            };
            for (const Vec2i direction : compassDirections) {
                if (const std::optional<Vec3i> neighbor = m_walkability.tryStep(current, direction)) {
                    relaxEdge(*neighbor);
                    if (const std::optional<Vec3i> diagonal =
                            m_walkability.tryStep(*neighbor, rotateQuarterClockwise(direction))) {
                        relaxEdge(*diagonal);
                    }
                }
            }
        }
        std::vector<Vec3i> path;
        if (!openSet.empty() && openSet.top().second == to) {
            for (path.push_back(to); path.back() != from;) {
                path.push_back(nodes[path.back()].previous);
            }
        }
        std::ranges::reverse(path);
        return simplifyPath(path);
    }

private:
    bool canWalkStraight(Vec3i from, Vec3i to) {
        const Vec2i displacement = to.column() - from.column();
        std::optional<Vec3i> current = from;
        while (current && current->column() != to.column()) {
            const Vec2i traveled = current->column() - from.column();
            const Vec2i stepX{displacement.x < 0 ? -1 : 1, 0};
            const Vec2i stepZ{0, displacement.z < 0 ? -1 : 1};
            const bool isStepAlongX =
                traveled.z == displacement.z ||
                (traveled.x != displacement.x && std::abs(cross(traveled + stepX, displacement)) <
                                                     std::abs(cross(traveled + stepZ, displacement)));
            current = m_walkability.tryStep(*current, isStepAlongX ? stepX : stepZ);
        }
        return current == to;
    }

    /// Removes redundant waypoints. A path of grid steps is up to about 8% longer than the straight line.
    std::vector<Vec3i> simplifyPath(const std::vector<Vec3i>& gridPath) {
        std::vector<Vec3i> waypoints;
        for (size_t step = 0; step < gridPath.size(); ++step) {
            if (step == 0 || step + 1 == gridPath.size() ||
                !canWalkStraight(waypoints.back(), gridPath[step + 1])) {
                waypoints.push_back(gridPath[step]);
            }
        }
        return waypoints;
    }

    const World& m_world;
    LazyVoxels m_voxels;
    WalkabilityRules<LazyVoxels> m_walkability;
};

} // namespace

double Measurement::pathLength() const {
    double length = 0;
    for (size_t waypointIndex = 1; waypointIndex < path.size(); ++waypointIndex) {
        length += Vec3::fromVec3i(path[waypointIndex] - path[waypointIndex - 1]).length();
    }
    return length;
}

Measurement measureRoute(const World& world, Vec2i from, Vec2i to, Progress& progress) {
    RouteFinder routeFinder(world);
    Measurement result{routeFinder.findStandingPosition(from), routeFinder.findStandingPosition(to)};
    if (!result.exceedsMaxPathDistance()) {
        result.obstacle = routeFinder.findSightObstacle(result.from, result.to);
        result.path = routeFinder.findPath(result.from, result.to, progress);
    }
    return result;
}

} // namespace voxplan
