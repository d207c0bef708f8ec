#include "core/generator/plan/roads/Roads.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/base/Translation.h"
#include "core/generator/plan/roads/ExitPaths.h"
#include "core/generator/plan/roads/Routing.h"

#include <fmt/format.h>

namespace voxplan {
namespace {

constexpr double maxApproachSlope = 0.2;

class RoadPlanner {
public:
    RoadPlanner(const Settings& settings, const Terrain& terrain, WorldPlan& plan, RoadBuilder& builder,
                std::set<const Gate*>& deadEndGates)
        : m_terrain(terrain), m_plan(plan), m_builder(builder), m_deadEndGates(deadEndGates) {
        std::ranges::copy_if(settings.planEdits, std::back_inserter(m_unusedEdits),
                             [](const PlanEdit& edit) { return edit.kind == PlanEdit::Kind::Highway; });
        const auto highways = settings.getGenerators<HighwaySettings>();
        m_highway = highways.empty() ? nullptr : highways.front();
        m_exits.resize(plan.districts.size());
        parallelFor(m_exits.size(), [&](size_t index) {
            const DistrictPlan& district = plan.districts[index];
            for (const Gate& gate : district.gates) {
                m_exits[index].push_back(computeGateExit(
                    gate, index, settings.findDistrict(district.id)->hasRiverBridges, terrain));
            }
        });
    }

    /// Returns false if it added to `deadEndGates`, in which case the roads must be planned again.
    bool plan(Progress& progress) {
        const bool buildsHighwayCrossings = m_highway != nullptr && m_highway->disableDistrictBridges;
        if (!buildsHighwayCrossings) {
            buildExits([](const Exit& exit) { return exit.crossesWater; }, false);
        }
        if (m_highway != nullptr) {
            connectDistricts(progress);
        }
        m_hasConnectedDistricts = true;
        const size_t deadEndCount = m_deadEndGates.size();
        for (const Exit* exit : m_elevatedExits) {
            if (exit->highwayCount == 0) {
                m_deadEndGates.insert(exit->gate);
            }
        }
        if (m_deadEndGates.size() > deadEndCount) {
            return false;
        }
        buildExits([](const Exit& exit) { return exit.crossesWater; }, true);
        buildExits([](const Exit&) { return true; }, false);
        for (const PlanEdit& edit : m_unusedEdits) {
            m_plan.editConflicts.push_back(
                {edit, formatTranslated("joins districts {} and {}, and no highway does now",
                                        edit.endpointDistrictIds.min, edit.endpointDistrictIds.max)});
        }
        return true;
    }

private:
    /// Returns the distance along `exit` to the first nearby road, or nullopt if there is none.
    std::optional<double> findDistanceToRoad(const Exit& exit) const {
        constexpr int stride = 4;
        constexpr int lateralClearance = 9;
        m_builder.flushGradingNear(exit.path, lateralClearance + 2 * stride);
        double traveledLength = 0;
        for (size_t pointIndex = 1; pointIndex < exit.path.size(); ++pointIndex) {
            const Vec2 span = exit.path[pointIndex] - exit.path[pointIndex - 1];
            for (int offset = 0; offset < span.length() + stride; offset += stride) {
                const Raster<GradedColumn> columns = copyGradedColumns(
                    m_plan.grading, Rect::fromCenterAndRadius(
                                        (exit.path[pointIndex - 1] + span.normalized() * offset).rounded(),
                                        lateralClearance));
                if (std::ranges::any_of(columns.values(), [](GradedColumn graded) {
                        return graded.isUnderDeck || graded.landUse == LandUse::Route;
                    })) {
                    return traveledLength + offset - stride;
                }
            }
            traveledLength += span.length();
        }
        return std::nullopt;
    }

    /// Shortens `exit`, because intersecting roads would have different elevations. Returns whether any
    /// length remains to build.
    bool truncateAtOtherRoads(Exit& exit) const {
        if (exit.crossesWater && findDistanceToRoad(exit)) {
            exit = computeGateExit(*exit.gate, exit.districtIndex, false, m_terrain);
            return false;
        }
        const std::optional<double> length = findDistanceToRoad(exit);
        if (length) {
            exit.path.back() = exit.path.front() + exit.gate->outwardDirection * *length;
        }
        return length.value_or((exit.path.back() - exit.path.front()).length()) > 2;
    }

    /// Builds the road along the first path on which it reaches the ground, if there is one.
    std::optional<Road> buildGroundedRoad(Exit& exit, RoadSpec spec) {
        std::optional<Road> road = m_builder.buildIfGrounded(spec);
        const auto tryPath = [&](const RoadPath& path) {
            spec.path = path;
            if (!road && (road = m_builder.buildIfGrounded(spec))) {
                exit.path = path;
            }
        };
        if (road) {
            return road;
        }
        m_builder.flushGrading();
        for (const std::vector<RoadPath>& pathGroup : listLongerPaths(exit, m_terrain, m_plan)) {
            for (const RoadPath& path : pathGroup) {
                if (road || findDistanceToRoad({.path = path})) {
                    break;
                }
                tryPath(path);
            }
        }
        std::ranges::for_each(listShorterPaths(exit.path), tryPath);
        return road;
    }

    /// Builds the exits that have no road yet and satisfy `shouldBuild`.
    void buildExits(bool (*shouldBuild)(const Exit&), bool asHighway) {
        for (std::vector<Exit>& exits : m_exits) {
            for (Exit& exit : exits) {
                if (exit.builtEndSurface || exit.highwayCount > 0 || !shouldBuild(exit)) {
                    continue;
                }
                if (!truncateAtOtherRoads(exit)) {
                    continue;
                }
                const RoadSpec spec{exit.gate->key("road"), asHighway ? m_highway->width : Gate::passageWidth,
                                    asHighway ? m_highway->maxSlope : maxApproachSlope, exit.path,
                                    exit.gate->surfaceHalfVoxels};
                // A highway may later continue from the end of a bridge.
                const bool canEndElevated = !m_hasConnectedDistricts && !m_deadEndGates.contains(exit.gate);
                const std::optional<Road> road =
                    canEndElevated ? m_builder.buildRoad(spec) : buildGroundedRoad(exit, spec);
                if (!road) {
                    continue;
                }
                if (road->endsInSpan()) {
                    m_elevatedExits.push_back(&exit);
                }
                exit.builtEndSurface = roundToInt(2 * road->stations.back().elevation());
                (asHighway ? m_plan.highway.crossings : m_plan.districts[exit.districtIndex].approaches)
                    .push_back(*road);
            }
        }
    }

    /// A route starts at the exit's far end, so it would have to double back to a waypoint near the exit.
    bool isNearExit(size_t districtIndex, Vec2i waypoint) const {
        constexpr double tolerance = 24;
        return std::ranges::any_of(m_exits[districtIndex], [&](const Exit& exit) {
            return Segment{exit.path[exit.path.size() - 2].rounded(), exit.path.back().rounded()}.distanceTo(
                       Vec2::fromVec2i(waypoint)) < tolerance;
        });
    }

    Polyline takeWaypoints(IndexPair districtIndices) {
        const DistrictPlan& from = m_plan.districts[districtIndices.first];
        const DistrictPlan& to = m_plan.districts[districtIndices.second];
        constexpr int maxDetour = 1500;
        const auto edit =
            std::ranges::find(m_unusedEdits, Interval{from.id, to.id}, &PlanEdit::endpointDistrictIds);
        if (edit == m_unusedEdits.end()) {
            return {};
        }
        Polyline waypoints = edit->points;
        std::erase_if(waypoints, [&](Vec2i point) {
            return isNearExit(districtIndices.first, point) || isNearExit(districtIndices.second, point);
        });
        const size_t droppedCount = std::erase_if(waypoints, [&](Vec2i point) {
            return !from.bounds.united(to.bounds).expanded(maxDetour).contains(point) ||
                   std::ranges::any_of(m_plan.districts, [&](const DistrictPlan& district) {
                       return district.bounds.contains(point) &&
                              (contains(district.perimeter, Vec2::fromVec2i(point)) ||
                               computeDistanceToOutline(district.perimeter, Vec2::fromVec2i(point)) < 24);
                   });
        });
        if (droppedCount > 0) {
            m_plan.editConflicts.push_back(
                {*edit, formatTranslated("has a waypoint in a town or too far off, which it does not pass")});
        }
        m_unusedEdits.erase(edit);

        return waypoints;
    }

    /// Returns the index pairs of the districts that an edited highway connects.
    std::set<IndexPair> collectEditedPairs() const {
        std::set<IndexPair> pairs;
        const auto findDistrictIndex = [&](int id) {
            return static_cast<size_t>(std::ranges::find(m_plan.districts, id, &DistrictPlan::id) -
                                       m_plan.districts.begin());
        };
        for (const PlanEdit& edit : m_unusedEdits) {
            if (const IndexPair pair{findDistrictIndex(edit.endpointDistrictIds.min),
                                     findDistrictIndex(edit.endpointDistrictIds.max)};
                !edit.isRemoved() && pair.first < pair.second && pair.second < m_plan.districts.size()) {
                pairs.insert(pair);
            }
        }
        return pairs;
    }

    bool consumeRemovalEdit(const DistrictPlan& from, const DistrictPlan& to) {
        return std::erase_if(m_unusedEdits, [&](const PlanEdit& edit) {
                   return edit.isRemoved() && edit.endpointDistrictIds == Interval{from.id, to.id};
               }) > 0;
    }

    void connectDistricts(Progress& progress) {
        std::vector<Vec2i> centers;
        for (const DistrictPlan& district : m_plan.districts) {
            centers.push_back(district.marketCenter);
        }
        const auto pairs = selectPairsToConnect(centers, collectEditedPairs());
        double totalLength = 0;
        progress.beginPhase(pairs.size());
        for (const auto& [a, b] : pairs) {
            progress.completeStep();
            if (consumeRemovalEdit(m_plan.districts[a], m_plan.districts[b])) {
                continue;
            }
            const double centerDistance = distance(centers[a], centers[b]);
            if (centerDistance > maxHighwayLength || totalLength + centerDistance > maxTotalHighwayLength) {
                m_plan.highway.unconnectedPairs.emplace_back(m_plan.districts[a].id, m_plan.districts[b].id);
                continue;
            }
            totalLength += centerDistance;
            m_builder.flushGrading();
            buildLink(findRoute(m_exits[a], m_exits[b], takeWaypoints({a, b}), m_highway->maxSlope, m_terrain,
                                m_plan));
            m_plan.highway.links.back().districtIds = {m_plan.districts[a].id, m_plan.districts[b].id};
        }
    }

    /// A link runs from gate to gate, or from the far end of an exit that already has a bridge.
    void buildLink(const Route& route) {
        Exit& from = *route.from;
        Exit& to = *route.to;
        RoadSpec spec{from.gate->key(to.gate->key.bits()),
                      m_highway->width,
                      m_highway->maxSlope,
                      route.path,
                      from.builtEndSurface.value_or(from.gate->surfaceHalfVoxels),
                      to.builtEndSurface.value_or(to.gate->surfaceHalfVoxels)};
        if (!from.builtEndSurface) {
            spec.path.insert(spec.path.begin(), from.path.begin(), from.path.end() - 1);
        }
        if (!to.builtEndSurface) {
            spec.path.insert(spec.path.end(), to.path.rbegin() + 1, to.path.rend());
        }
        m_plan.highway.links.push_back(m_builder.buildRoad(spec));
        ++from.highwayCount;
        ++to.highwayCount;
    }

    const Terrain& m_terrain;
    WorldPlan& m_plan;
    RoadBuilder& m_builder;
    /// The gates whose bridges no highway continued in an earlier attempt.
    std::set<const Gate*>& m_deadEndGates;
    std::vector<const Exit*> m_elevatedExits;
    bool m_hasConnectedDistricts = false;
    const HighwaySettings* m_highway = nullptr;
    /// The highway edits that have not been applied yet.
    PlanEdits m_unusedEdits;
    /// Indexed by district.
    std::vector<std::vector<Exit>> m_exits;
};

} // namespace

void planRoads(const Settings& settings, const Terrain& terrain, WorldPlan& plan, RoadBuilder& builder,
               Progress& progress) {
    const Grading districtGrading = plan.grading;
    const size_t conflictCount = plan.editConflicts.size();
    std::set<const Gate*> deadEndGates;
    while (!RoadPlanner(settings, terrain, plan, builder, deadEndGates).plan(progress)) {
        builder.discardPendingGrading();
        plan.grading = districtGrading;
        plan.highway = {};
        plan.editConflicts.resize(conflictCount);
        for (DistrictPlan& district : plan.districts) {
            district.approaches.clear();
        }
    }
}

} // namespace voxplan
