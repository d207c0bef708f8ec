#include "core/generator/plan/district/Perimeter.h"

#include "core/generator/base/Translation.h"
#include "core/generator/plan/district/Steps.h"

#include <map>
#include <ranges>
#include <set>
#include <utility>

namespace voxplan {
namespace {

constexpr double gateHalfWidth = 13;

Vec2 getIncomingDirection(const Polygon& ring, size_t corner) {
    return getPolygonEdge(ring, (corner + ring.size() - 1) % ring.size()).delta().normalized();
}

Vec2 computeRingTangent(const Polygon& ring, size_t corner) {
    return (getIncomingDirection(ring, corner) + getPolygonEdge(ring, corner).delta().normalized())
        .normalized();
}

/// Moves the outer ring's corners so that the wall passes through the edited positions.
class WallMover {
public:
    explicit WallMover(DistrictPlanningContext& context)
        : m_context(context), m_ring(context.outerRing), m_initialCorners(context.movedRing) {
        for (size_t corner = 0; corner < m_ring.corners.size(); ++corner) {
            m_keys.push_back(
                context.deriveKey("corner", computeWallPosition(m_ring.corners, corner).rounded()));
        }
    }

    WallPoint getWallPoint(size_t corner) const {
        const auto substitution = m_substitutions.find(corner);
        return {m_keys[corner], computeWallPosition(m_context.movedRing, corner).rounded(),
                m_ring.isCrossing(corner),
                substitution == m_substitutions.end() ? std::nullopt : std::optional(substitution->second)};
    }

    void moveGates(const PlanEdits& edits) {
        const std::vector<size_t>& originalCorners = m_context.plan.outerRing.crossingIndices;
        std::set<size_t> unmovedAvenues(std::from_range, std::views::iota(size_t{0}, originalCorners.size()));
        PlanEdits unmatchedEdits;
        for (const PlanEdit& edit : edits) {
            if (const std::optional<size_t> corner = findEditedCorner(edit, m_context.plan.outerRing, true)) {
                const auto avenue = static_cast<size_t>(std::ranges::find(originalCorners, *corner) -
                                                        originalCorners.begin());
                unmovedAvenues.erase(avenue);
                applyCornerEdit(reassignGate(avenue, edit.position, edit.key), edit);
            } else {
                unmatchedEdits.push_back(edit);
            }
        }
        for (const PlanEdit& edit : unmatchedEdits) {
            if (unmovedAvenues.empty()) {
                m_context.editConflicts.push_back({edit, formatTranslated("has no gate left to move")});
                continue;
            }
            // Project the edit onto the current wall, whose shape fits this terrain and district size.
            const Vec2i target = projectOntoWall(edit.position);
            const size_t avenue = std::ranges::min(unmovedAvenues, {}, [&](size_t candidate) {
                return (computeWallPosition(m_initialCorners, originalCorners[candidate]) -
                        Vec2::fromVec2i(target))
                    .length();
            });
            unmovedAvenues.erase(avenue);
            const size_t corner = reassignGate(avenue, target, edit.key);
            moveCornerToward(corner, target);
            m_substitutions[corner] = {
                edit.position, computeWallPosition(m_initialCorners, originalCorners[avenue]).rounded()};
        }
    }

    void moveCorners(const PlanEdits& edits) {
        PlanEdits unmatchedEdits;
        for (const PlanEdit& edit : edits) {
            if (const std::optional<size_t> corner = findEditedCorner(edit, m_ring, false)) {
                m_keys[*corner] = edit.key;
                applyCornerEdit(*corner, edit);
            } else {
                unmatchedEdits.push_back(edit);
            }
        }
        // For an edit made on a different wall, the corner in the same direction from the market center gets
        // the same displacement.
        for (const PlanEdit& edit : unmatchedEdits) {
            const Vec2i origin = edit.replacedPosition.value_or(edit.position);
            const std::optional<size_t> corner = findNearestFreeCorner(projectOntoWall(origin));
            if (!corner) {
                m_context.editConflicts.push_back({edit, formatTranslated("has no corner left to move")});
                continue;
            }
            const Vec2i originalPosition = computeWallPosition(m_initialCorners, *corner).rounded();
            m_keys[*corner] = edit.key;
            moveCornerToward(*corner, originalPosition + (edit.position - origin));
            m_substitutions[*corner] = {edit.position, originalPosition};
        }
    }

    /// Moving a corner shifts its neighbors' wall positions slightly, so every target is applied again.
    void refineCorners() {
        for (const auto& [corner, target] : m_targets) {
            tryMoveCorner(corner, target);
        }
    }

private:
    std::optional<size_t> findEditedCorner(const PlanEdit& edit, const Ring& ring, bool isGate) const {
        double minDistance = 12;
        std::optional<size_t> nearestCorner;
        for (size_t corner = 0; corner < ring.corners.size(); ++corner) {
            // A stroke may have moved the corner inward before or after the edit, so test both positions.
            const Vec2 editOrigin = Vec2::fromVec2i(edit.replacedPosition.value_or(edit.position));
            const double cornerDistance =
                std::min((computeWallPosition(ring.corners, corner) - editOrigin).length(),
                         (computeWallPosition(m_initialCorners, corner) - editOrigin).length());
            if (ring.isCrossing(corner) == isGate && cornerDistance < minDistance) {
                minDistance = cornerDistance;
                nearestCorner = corner;
            }
        }
        return nearestCorner;
    }

    /// Skips gates, moved corners, and corners so near a gate that they get no tower.
    std::optional<size_t> findNearestFreeCorner(Vec2i position) const {
        constexpr double minGateDistance = gateHalfWidth + 3 * Tower::radius;
        std::optional<size_t> nearest;
        double minDistance = std::numeric_limits<double>::max();
        for (size_t corner = 0; corner < m_initialCorners.size(); ++corner) {
            const bool isNearGate = std::ranges::any_of(m_ring.crossingIndices, [&](size_t gate) {
                return distance(m_context.movedRing[gate], m_context.movedRing[corner]) < minGateDistance;
            });
            if (const double cornerDistance =
                    (computeWallPosition(m_initialCorners, corner) - Vec2::fromVec2i(position)).length();
                !isNearGate && !m_targets.contains(corner) && cornerDistance < minDistance) {
                minDistance = cornerDistance;
                nearest = corner;
            }
        }
        return nearest;
    }

    /// Returns the point of the wall on the ray from the market center through `position`.
    Vec2i projectOntoWall(Vec2i position) const {
        Polygon wall;
        for (size_t corner = 0; corner < m_initialCorners.size(); ++corner) {
            wall.push_back(computeWallPosition(m_initialCorners, corner).rounded());
        }
        const Vec2i center = m_context.plan.marketCenter;
        const Vec2 direction =
            position == center ? Vec2{1, 0} : Vec2::fromVec2i(position - center).normalized();
        return center + (direction * computeRingRadius(wall, center, direction)).rounded();
    }

    /// Returns the index of the corner through which `avenue` now exits.
    size_t reassignGate(size_t avenue, Vec2i target, RandomKey key) {
        const size_t nearest = chooseGateCorner(avenue, target);
        m_keys[std::exchange(m_ring.crossingIndices[avenue], nearest)] = m_keys[nearest];
        m_keys[nearest] = key;
        return nearest;
    }

    /// A gate moved far along the wall switches to another corner, but never to one adjacent to the next
    /// gate.
    size_t chooseGateCorner(size_t avenue, Vec2i target) const {
        const size_t cornerCount = m_ring.corners.size();
        const size_t currentCorner = m_ring.crossingIndices[avenue];
        const auto getTargetDistance = [&](size_t corner) {
            return (computeWallPosition(m_initialCorners, corner) - Vec2::fromVec2i(target)).length();
        };
        size_t bestCorner = currentCorner;
        for (const size_t step : {size_t{1}, cornerCount - 1}) {
            for (size_t corner = (currentCorner + step) % cornerCount;
                 !m_ring.isCrossing(corner) && !m_ring.isCrossing(corner + step);
                 corner = (corner + step) % cornerCount) {
                bestCorner = getTargetDistance(corner) < getTargetDistance(bestCorner) ? corner : bestCorner;
            }
        }
        return bestCorner;
    }

    bool isValidAtCorner(const Polygon& ring, size_t corner) const {
        constexpr double minEdgeLength = 10;
        constexpr double minTurnCosine = -0.2;
        constexpr double oldTownClearance = 9;
        bool isValid = isStarShapedRing(ring, m_context.plan.marketCenter) &&
                       m_context.maxWallBounds().contains(ring[corner]);
        for (const size_t neighbor :
             {(corner + ring.size() - 1) % ring.size(), corner, (corner + 1) % ring.size()}) {
            isValid = isValid && dot(getIncomingDirection(ring, neighbor),
                                     getPolygonEdge(ring, neighbor).delta().normalized()) >
                                     (m_ring.isCrossing(neighbor) ? 0.3 : minTurnCosine);
        }
        for (const size_t edge : {(corner + ring.size() - 1) % ring.size(), corner}) {
            isValid = isValid && getPolygonEdge(ring, edge).delta().length() >= minEdgeLength &&
                      std::ranges::none_of(m_context.plan.oldTown, [&](Vec2i oldTownCorner) {
                          return !contains(ring, Vec2::fromVec2i(oldTownCorner)) ||
                                 getPolygonEdge(ring, edge).distanceTo(Vec2::fromVec2i(oldTownCorner)) <
                                     oldTownClearance;
                      });
        }
        return isValid &&
               computeDistanceToOutline(m_context.plan.oldTown, Vec2::fromVec2i(ring[corner])) >=
                   oldTownClearance &&
               !contains(m_context.plan.oldTown, Vec2::fromVec2i(ring[corner]));
    }

    /// If moving `corner` alone would create a spike, its neighbors move by a fraction of the displacement.
    bool tryMoveCorner(size_t corner, Vec2i target) {
        constexpr int iterationCount = 4;
        const size_t cornerCount = m_ring.corners.size();
        const Vec2 displacement = Vec2::fromVec2i(target) - computeWallPosition(m_context.movedRing, corner);
        for (const double neighborWeight : {0.0, 0.35, 0.65}) {
            Polygon ring = m_context.movedRing;
            std::vector<size_t> movedCorners{corner};
            for (const size_t neighbor :
                 {(corner + 1) % cornerCount, (corner + cornerCount - 1) % cornerCount}) {
                if (neighborWeight > 0 && !m_ring.isCrossing(neighbor) && !m_targets.contains(neighbor)) {
                    ring[neighbor] = ring[neighbor] + (displacement * neighborWeight).rounded();
                    movedCorners.push_back(neighbor);
                }
            }
            for (int pass = 0; pass < iterationCount; ++pass) {
                ring[corner] = ring[corner] + target - computeWallPosition(ring, corner).rounded();
            }
            if (ring == m_context.movedRing || std::ranges::all_of(movedCorners, [&](size_t candidate) {
                    return isValidAtCorner(ring, candidate);
                })) {
                m_context.movedRing = ring;
                return true;
            }
        }
        return false;
    }

    /// Moves `corner` as near to `target` as is valid. Returns whether it reached `target`.
    bool moveCornerToward(size_t corner, Vec2i target) {
        constexpr int stepCount = 16;
        const Segment fallbackPath{target, computeWallPosition(m_context.movedRing, corner).rounded()};
        int step = 0;
        while (
            step < stepCount &&
            !tryMoveCorner(corner, fallbackPath.pointAt(static_cast<double>(step) / stepCount).rounded())) {
            ++step;
        }
        m_targets[corner] = fallbackPath.pointAt(static_cast<double>(step) / stepCount).rounded();
        return step == 0;
    }

    void applyCornerEdit(size_t corner, const PlanEdit& edit) {
        if (!moveCornerToward(corner, edit.position)) {
            m_context.editConflicts.push_back(
                {edit, formatTranslated(
                           "would fold the wall or cut the old town, so it goes only part of the way")});
        }
    }

    DistrictPlanningContext& m_context;
    Ring& m_ring;
    Polygon m_initialCorners;
    std::vector<RandomKey> m_keys;
    std::map<size_t, Vec2i> m_targets;
    std::map<size_t, WallPoint::Substitution> m_substitutions;
};

} // namespace

Vec2 computeWallPosition(const Polygon& ring, size_t corner) {
    const Vec2 tangent = computeRingTangent(ring, corner);
    return Vec2::fromVec2i(ring[corner]) -
           tangent.rotatedClockwise() *
               (outerRingInset / std::max(dot(getIncomingDirection(ring, corner), tangent), 0.85));
}

double computeRingRadius(const Polygon& ring, Vec2i center, Vec2 direction) {
    for (size_t i = 0; i < ring.size(); ++i) {
        const Vec2 from = Vec2::fromVec2i(ring[i] - center);
        const Vec2 span = getPolygonEdge(ring, i).delta();
        if (cross(from, direction) >= 0 && cross(from + span, direction) < 0) {
            return cross(from, span) / cross(direction, span);
        }
    }
    return 0;
}

bool isStarShapedRing(const Polygon& ring, Vec2i center) {
    int windingNumber = 0;
    for (size_t i = 0; i < ring.size(); ++i) {
        const Segment edge = getPolygonEdge(ring, i);
        if (cross(edge.from - center, edge.to - center) <= 0) {
            return false;
        }
        windingNumber += edge.from.z < center.z && edge.to.z >= center.z ? 1 : 0;
    }
    return windingNumber == 1;
}

/// Each avenue exits perpendicular to the wall, between two corners.
void planPerimeter(DistrictPlanningContext& context) {
    constexpr double gatehouseDepth = 6;
    WallMover mover(context);
    mover.moveGates(context.filterEdits(PlanEdit::Kind::Gate));
    mover.moveCorners(context.filterEdits(PlanEdit::Kind::Corner));
    mover.refineCorners();

    const Polygon& ring = context.movedRing;
    DistrictPlan& plan = context.plan;
    for (size_t step = 0; step < ring.size(); ++step) {
        const size_t i = (context.outerRing.crossingIndices.front() + step) % ring.size();
        const Vec2 tangent = computeRingTangent(ring, i);
        const Vec2 outwardDirection = tangent.rotatedClockwise() * -1;
        const Vec2 corner = computeWallPosition(ring, i);
        if (context.outerRing.isCrossing(i)) {
            plan.wallPoints.push_back(mover.getWallPoint(i));
            plan.gates.push_back({context.deriveKey("gate", corner.rounded()), corner.rounded(),
                                  outwardDirection, (corner + outwardDirection * gatehouseDepth).rounded()});
            context.gateEdgeIndices.push_back(plan.perimeter.size());
            plan.perimeter.push_back((corner - tangent * gateHalfWidth).rounded());
            plan.perimeter.push_back((corner + tangent * gateHalfWidth).rounded());
            continue;
        }
        // Omit a corner whose tower would be too near another tower.
        const bool isTooNearPrevious = distance(corner.rounded(), plan.perimeter.back()) < 3 * Tower::radius;
        const bool isTooNearGate =
            context.outerRing.isCrossing(i + 1) &&
            getPolygonEdge(ring, i).delta().length() < gateHalfWidth + 2.5 * Tower::radius;
        if (!isTooNearPrevious && !isTooNearGate) {
            plan.wallPoints.push_back(mover.getWallPoint(i));
            plan.perimeter.push_back(corner.rounded());
        }
    }
}

} // namespace voxplan
