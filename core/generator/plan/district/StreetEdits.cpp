#include "core/generator/plan/district/StreetEdits.h"

#include "core/generator/base/Translation.h"
#include "core/generator/plan/district/Perimeter.h"
#include "core/generator/plan/district/Planarization.h"
#include "core/generator/plan/edits/EditConversion.h"

#include <map>
#include <set>
#include <utility>

namespace voxplan {
namespace {

bool isOnRing(const Segment& line, const Polygon& ring) {
    return std::ranges::all_of(std::array{0.0, 0.5, 1.0}, [&](double fraction) {
        return computeDistanceToOutline(ring, line.pointAt(fraction)) < streetSnapTolerance;
    });
}

bool hasEndpointAtGate(const DistrictPlanningContext& context, const Segment& line) {
    return std::ranges::any_of(context.plan.gates, [&](const Gate& gate) {
        return gate.center == line.from || gate.center == line.to;
    });
}

template <typename PositionMap>
void moveEndpoints(std::vector<EditableStreet>& streets, PositionMap&& mapPosition) {
    for (EditableStreet& street : streets) {
        const Segment line = Segment{mapPosition(street.line.from), mapPosition(street.line.to)}.normalized();
        street.needsPlanarization = std::exchange(street.line, line) != line || street.needsPlanarization;
    }
}

std::vector<EditableStreet> toEditableStreets(const DistrictPlanningContext& context,
                                              const std::vector<Street>& streets, const Polygon& outerRing) {
    std::vector<EditableStreet> editableStreets;
    for (const Street& street : streets) {
        editableStreets.push_back(
            {street, false,
             isOnRing(street.line, outerRing) || isOnRing(street.line, context.marketRing.corners)});
    }
    return editableStreets;
}

class StreetEditor {
public:
    StreetEditor(DistrictPlanningContext& context, const std::vector<Street>& streets)
        : m_context(context), m_streets(toEditableStreets(context, streets, context.movedRing)) {}

    const std::vector<EditableStreet>& applyEdits() {
        moveJunctions();
        PlanEdits edits = m_context.filterEdits(PlanEdit::Kind::Street);
        std::ranges::stable_sort(edits, {},
                                 [](const PlanEdit& streetEdit) { return !streetEdit.isRemoved(); });
        for (const PlanEdit& building : m_context.filterEdits(PlanEdit::Kind::Building)) {
            removeStreetsUnder(toBuilding(building));
        }
        for (const PlanEdit& street : edits) {
            street.isRemoved() ? removeStreet(street) : addStreet(street);
        }
        planarizeStreets(m_streets);
        return m_streets;
    }

private:
    bool isInsidePerimeter(Vec2i point) const {
        return contains(m_context.plan.perimeter, Vec2::fromVec2i(point));
    }

    void moveJunctions() {
        constexpr double matchTolerance = 4;
        std::map<Vec2i, Vec2i> moves;
        for (const PlanEdit& junctionEdit : m_context.filterEdits(PlanEdit::Kind::Junction)) {
            const auto getJunctionDistance = [&](const Junction& junction) {
                return distance(junction.position,
                                junctionEdit.replacedPosition.value_or(junctionEdit.position));
            };
            const Junction& nearest =
                *std::ranges::min_element(m_context.plan.junctions, {}, getJunctionDistance);
            if (getJunctionDistance(nearest) > matchTolerance) {
                m_context.editConflicts.push_back(
                    {junctionEdit,
                     formatTranslated("is no longer where it was moved from, so it is not moved")});
            } else if (!isInsidePerimeter(junctionEdit.position)) {
                m_context.editConflicts.push_back(
                    {junctionEdit, formatTranslated("would lie outside the wall, so it is not moved")});
            } else {
                moves[nearest.position] = junctionEdit.position;
            }
        }
        const auto mapPosition = [&](Vec2i point) { return moves.contains(point) ? moves[point] : point; };
        moveEndpoints(m_streets, mapPosition);
        std::erase_if(m_context.plan.junctions,
                      [&](const Junction& junction) { return moves.contains(junction.position); });
        for (Polygon* ring : {&m_context.marketRing.corners, &m_context.plan.oldTown}) {
            std::ranges::transform(*ring, ring->begin(), mapPosition);
        }
    }

    void removeStreetsUnder(const Building& building) {
        for (EditableStreet& street : m_streets) {
            if (street.line.distanceTo(Vec2::fromVec2i(building.mainRect().center())) <
                    building.boundingRect().longSide() + street.width &&
                !hasEndpointAtGate(m_context, street.line)) {
                forEachColumnNearSegment(
                    street.line, street.width / 2.0, [&](Vec2i column, double /*distance*/) {
                        street.isRemoved = street.isRemoved || building.containsColumn(column);
                    });
            }
        }
    }

    void removeStreet(const PlanEdit& streetEdit) {
        const Segment line{streetEdit.points.front(), streetEdit.points.back()};
        const auto isOnSegment = [](Vec2i point, const Segment& other) {
            return other.distanceTo(Vec2::fromVec2i(point)) < streetSnapTolerance;
        };
        bool wasFound = false;
        for (size_t index = 0; index < m_streets.size(); ++index) {
            // The removed line may be only the part of a street between two user-drawn streets.
            if (isOnSegment(line.from, m_streets[index].line) &&
                isOnSegment(line.to, m_streets[index].line)) {
                splitStreetAt(m_streets, index, line.from);
                splitStreetAt(m_streets, index, line.to);
            } else if (isOnSegment(line.from, m_streets[index].line) ||
                       isOnSegment(line.to, m_streets[index].line)) {
                const Segment existingLine = m_streets[index].line;
                const Vec2i endpoint = isOnSegment(line.from, existingLine) ? line.from : line.to;
                if ((isOnSegment(existingLine.from, line) &&
                     distance(existingLine.from, endpoint) > 2 * streetSnapTolerance) ||
                    (isOnSegment(existingLine.to, line) &&
                     distance(existingLine.to, endpoint) > 2 * streetSnapTolerance)) {
                    splitStreetAt(m_streets, index, endpoint);
                }
            }
            if (EditableStreet& street = m_streets[index];
                isOnSegment(street.line.from, line) && isOnSegment(street.line.to, line)) {
                wasFound = street.isRemoved = true;
            }
        }
        if (!wasFound) {
            m_context.editConflicts.push_back(
                {streetEdit, formatTranslated("is no longer there to be removed")});
        }
    }

    void addStreet(const PlanEdit& streetEdit) {
        const Street newStreet{streetEdit.key, streetEdit.street,
                               Segment{streetEdit.points.front(), streetEdit.points.back()}.normalized(),
                               streetEdit.width, true};
        const auto duplicate = std::ranges::find(m_streets, newStreet.line, &EditableStreet::line);
        if (newStreet.line.from == newStreet.line.to) {
            m_context.editConflicts.push_back(
                {streetEdit, formatTranslated("has no length, so it is not built")});
        } else if (duplicate != m_streets.end()) {
            // Keep the same index, so that locking a street does not move the props along it.
            *duplicate = {newStreet, duplicate->needsPlanarization, duplicate->isBorder};
        } else if (isInsidePerimeter(newStreet.line.from) && isInsidePerimeter(newStreet.line.to) &&
                   !intersectsWall(newStreet.line)) {
            m_streets.push_back({newStreet, true});
        } else {
            addStreetClippedToRing(streetEdit, newStreet);
        }
    }

    /// Clips a street that leaves the district at the ring street inside the wall.
    void addStreetClippedToRing(const PlanEdit& streetEdit, const Street& newStreet) {
        constexpr double maxClippedLength = 48;
        const Polygon& ring = m_context.movedRing;
        std::set<double> splitFractions{0, 1};
        for (size_t index = 0; index < ring.size(); ++index) {
            if (const Segment edge = getPolygonEdge(ring, index);
                edge.intersects(newStreet.line) && cross(newStreet.line.delta(), edge.delta()) != 0) {
                splitFractions.insert(cross(Vec2::fromVec2i(edge.from - newStreet.line.from), edge.delta()) /
                                      cross(newStreet.line.delta(), edge.delta()));
            }
        }
        double builtLength = 0;
        for (auto from = splitFractions.begin(), to = std::next(from); to != splitFractions.end();
             from = to++) {
            Street clippedStreet = newStreet;
            clippedStreet.line =
                Segment{newStreet.line.pointAt(*from).rounded(), newStreet.line.pointAt(*to).rounded()}
                    .normalized();
            clippedStreet.key = builtLength == 0 ? newStreet.key : newStreet.key(clippedStreet.line.from);
            if (clippedStreet.line.delta().length() > 2 * streetSnapTolerance &&
                contains(ring, newStreet.line.pointAt((*from + *to) / 2))) {
                m_streets.push_back({clippedStreet, true});
                builtLength += clippedStreet.line.delta().length();
            }
        }
        if (builtLength == 0 || newStreet.line.delta().length() - builtLength > maxClippedLength) {
            m_context.editConflicts.push_back(
                {streetEdit, builtLength == 0 ? formatTranslated("lies outside the wall, so it is not built")
                                              : formatTranslated("is built only inside the wall")});
        }
    }

    bool intersectsWall(const Segment& line) const {
        for (size_t edge = 0; edge < m_context.plan.perimeter.size(); ++edge) {
            if (getPolygonEdge(m_context.plan.perimeter, edge).intersects(line)) {
                return true;
            }
        }
        return false;
    }

    DistrictPlanningContext& m_context;
    std::vector<EditableStreet> m_streets;
};

} // namespace

std::vector<Street> fitStreetsToMovedRing(const DistrictPlanningContext& context,
                                          const std::vector<Street>& streets) {
    const Polygon& originalRing = context.outerRing.corners;
    const Polygon& movedRing = context.movedRing;
    std::vector<EditableStreet> editableStreets = toEditableStreets(context, streets, originalRing);
    moveEndpoints(editableStreets, [&](Vec2i point) {
        for (const size_t corner : context.outerRing.crossingIndices) {
            if (point == computeWallPosition(originalRing, corner).rounded()) {
                return computeWallPosition(movedRing, corner).rounded();
            }
        }
        for (size_t edge = 0; edge < originalRing.size(); ++edge) {
            if (getPolygonEdge(originalRing, edge) != getPolygonEdge(movedRing, edge) &&
                getPolygonEdge(originalRing, edge).distanceTo(Vec2::fromVec2i(point)) < streetSnapTolerance) {
                return getPolygonEdge(movedRing, edge)
                    .pointAt(getPolygonEdge(originalRing, edge).findNearestParameter(Vec2::fromVec2i(point)))
                    .rounded();
            }
        }
        return point;
    });
    planarizeStreets(editableStreets);
    std::erase_if(editableStreets, [&](const EditableStreet& street) {
        return !street.isBorder && !contains(movedRing, street.line.pointAt(0.5)) &&
               !hasEndpointAtGate(context, street.line);
    });
    return {editableStreets.begin(), editableStreets.end()};
}

std::optional<std::vector<Street>> applyStreetEdits(DistrictPlanningContext& context,
                                                    std::vector<Street>& streets) {
    std::set<Vec2i> endpoints;
    for (const Street& street : streets) {
        endpoints.insert({street.line.from, street.line.to});
    }
    for (const Vec2i endpoint : endpoints) {
        if (!hasEndpointAtGate(context, {endpoint, endpoint})) {
            context.plan.junctions.push_back({context.deriveKey("junction", endpoint), endpoint});
        }
    }
    using Kind = PlanEdit::Kind;
    if (std::ranges::none_of(context.edits, [](const PlanEdit& planEdit) {
            return planEdit.kind == Kind::Street || planEdit.kind == Kind::Junction ||
                   planEdit.kind == Kind::Building;
        })) {
        return std::nullopt;
    }
    StreetEditor editor(context, streets);
    std::vector<Street> borders;
    streets.clear();
    for (const EditableStreet& street : editor.applyEdits()) {
        if (!street.isRemoved) {
            streets.push_back(street);
        }
        if (!street.isRemoved || street.isBorder) {
            borders.push_back(street);
        }
    }
    return borders;
}

} // namespace voxplan
