#include "core/generator/plan/roads/Routing.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/terrain/ColumnLattice.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/graph/prim_minimum_spanning_tree.hpp>

#include <map>

namespace voxplan {
namespace {

/// An integer, so that sums do not depend on the order of addition.
using RouteCost = int64_t;

struct RouteEdge {
    RouteCost cost = 0;
};

/// The terrain between two districts as a coarse grid, with one graph vertex per cell.
class CostField {
public:
    CostField(const Rect& area, double maxSlope, const Terrain& terrain, const WorldPlan& plan)
        : m_cellSize(std::max(area.longSide() / 512, 4) * latticeSpacing),
          m_heights(terrain.sampleHeights(area.toGridCoordinates(m_cellSize), m_cellSize)),
          m_costFactors(m_heights.bounds(), 1),
          m_maxSlope(maxSlope) {
        const Raster<int> waterLevels = terrain.sampleWaterLevels(grid(), m_cellSize);
        forEach(grid(), [&](Vec2i cell) {
            const auto waterElevation = static_cast<float>(waterLevels[cell]);
            m_costFactors[cell] = m_heights[cell] < waterElevation + 1 ? 9 : 1;
            m_heights[cell] = std::max(m_heights[cell], waterElevation + 3);
        });
        for (const DistrictPlan& district : plan.districts) {
            const double clearance = 20 + m_cellSize;
            forEach(district.bounds.expanded(roundToInt(clearance))
                        .toGridCoordinates(m_cellSize)
                        .intersected(grid()),
                    [&](Vec2i cell) {
                        const Vec2 position = Vec2::fromVec2i(cell * m_cellSize);
                        m_costFactors[cell] +=
                            contains(district.perimeter, position)                               ? 5000.0F
                            : computeDistanceToOutline(district.perimeter, position) < clearance ? 40.0F
                                                                                                 : 0.0F;
                    });
        }
        for (const Road* road : plan.listRoads()) {
            for (const Road::Station& station : road->stations) {
                forEach(Rect::fromCenterAndRadius(station.position, 12)
                            .toGridCoordinates(m_cellSize)
                            .intersected(grid()),
                        [&](Vec2i cell) { m_costFactors[cell] += 3; });
            }
        }
    }

    const Rect& grid() const { return m_heights.bounds(); }
    size_t toVertex(Vec2 position) const { return grid().indexOf((position * (1.0 / m_cellSize)).rounded()); }
    Vec2 toPosition(size_t vertex) const { return Vec2::fromVec2i(grid().pointAt(vertex) * m_cellSize); }

    RouteCost computeStepCost(Vec2i from, Vec2i step) const {
        const double length = Vec2::fromVec2i(step).length() * m_cellSize;
        const double slopeRatio = std::abs(m_heights[from + step] - m_heights[from]) / length / m_maxSlope;
        const float costFactor = std::max({m_costFactors[from], m_costFactors[from + step],
                                           m_costFactors[from + Vec2i{step.x / 2, step.z / 2}]});
        return static_cast<RouteCost>(16 * length * (costFactor + 0.6 * slopeRatio * slopeRatio));
    }

private:
    int m_cellSize;
    Raster<float> m_heights;
    Raster<float> m_costFactors;
    double m_maxSlope;
};

/// Returns a point a short distance beyond the end of `exit`, so that a route continues in the same
/// direction.
Vec2 computeRunoutPoint(const Exit& exit) {
    constexpr double length = 22;
    return exit.path.back() + (exit.path.back() - exit.path[exit.path.size() - 2]).normalized() * length;
}

RouteCost computeExitCost(const Exit& exit) {
    constexpr RouteCost costPerKilometer = 16'000;
    return static_cast<RouteCost>(16 * (exit.path.back() - exit.path.front()).length()) +
           (exit.highwayCount * 20 + (exit.isBlocked ? 5 : 0)) * costPerKilometer;
}

/// Averages out the grid's zigzags, then applies Chaikin subdivision. The first and last segments keep their
/// direction. `waypoints` is keyed by index in `line`.
std::vector<Vec2> smoothRoute(std::vector<Vec2> line, const std::map<size_t, Vec2>& waypoints) {
    for (int pass = 0; pass < 6; ++pass) {
        const std::vector<Vec2> previousLine = line;
        for (size_t i = 2; i + 2 < line.size(); ++i) {
            line[i] = (previousLine[i - 1] + previousLine[i] * 2 + previousLine[i + 1]) * 0.25;
        }
    }
    // Averaging moves the line off each waypoint, so shift it back with a smooth falloff.
    constexpr double falloffPointCount = 7;
    for (int pass = 0; pass < 2; ++pass) {
        for (const auto& [index, waypoint] : waypoints) {
            const Vec2 correction = waypoint - line[index];
            for (size_t i = 2; i + 2 < line.size(); ++i) {
                line[i] =
                    line[i] +
                    correction * smoothstep(std::abs(static_cast<double>(i) - static_cast<double>(index)),
                                            falloffPointCount, 0);
            }
        }
    }
    for (int pass = 0; pass < 3; ++pass) {
        std::vector<Vec2> subdivided{line.front()};
        for (size_t i = 1; i < line.size(); ++i) {
            subdivided.push_back(line[i - 1] * 0.75 + line[i] * 0.25);
            subdivided.push_back(line[i - 1] * 0.25 + line[i] * 0.75);
        }
        subdivided.push_back(line.back());
        line = std::move(subdivided);
    }
    return line;
}

} // namespace

std::vector<IndexPair> selectPairsToConnect(const std::vector<Vec2i>& positions,
                                            std::set<IndexPair> requiredPairs) {
    using EdgeWeight = boost::property<boost::edge_weight_t, RouteCost>;
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property, EdgeWeight> graph(
        positions.size());
    for (size_t a = 0; a < positions.size(); ++a) {
        for (size_t b = 0; b < a; ++b) {
            boost::add_edge(a, b,
                            requiredPairs.contains({b, a})
                                ? 0
                                : dot(positions[a] - positions[b], positions[a] - positions[b]),
                            graph);
        }
    }
    std::vector<size_t> parents(positions.size());
    if (!positions.empty()) {
        boost::prim_minimum_spanning_tree(graph, parents.data());
    }
    for (size_t index = 1; index < positions.size(); ++index) {
        requiredPairs.insert(std::minmax(parents[index], index));
    }
    std::vector pairs(requiredPairs.begin(), requiredPairs.end());
    std::ranges::stable_sort(pairs, {}, &IndexPair::second);
    return pairs;
}

Route findRoute(std::span<Exit> from, std::span<Exit> to, const Polyline& waypoints, double maxSlope,
                const Terrain& terrain, const WorldPlan& plan) {
    constexpr Vec2i steps[] = {{1, 0}, {1, 1}, {2, 1}, {1, 2}};
    constexpr int detourMargin = 300;
    Rect endpointBounds = plan.districts[from.front().districtIndex].bounds.united(
        plan.districts[to.front().districtIndex].bounds);
    for (const Vec2i waypoint : waypoints) {
        endpointBounds = endpointBounds.united(Rect::fromCenterAndRadius(waypoint, 0));
    }
    const CostField field(endpointBounds.expanded(detourMargin + endpointBounds.longSide() / 16), maxSlope,
                          terrain, plan);
    // An edge that leaves the grid becomes a self-loop, so every cell has the same edge count and cells can
    // be processed in parallel.
    constexpr size_t edgesPerCell = 4 * std::size(steps);
    const auto cellCount = static_cast<size_t>(field.grid().area());
    std::vector<std::pair<uint32_t, uint32_t>> edges;
    std::vector<RouteEdge> edgeCosts;
    edges.reserve(cellCount * edgesPerCell + from.size());
    edgeCosts.reserve(edges.capacity());
    edges.resize(cellCount * edgesPerCell);
    edgeCosts.resize(edges.size());
    parallelFor(cellCount, [&](size_t vertex) {
        const Vec2i cell = field.grid().pointAt(vertex);
        size_t edge = vertex * edgesPerCell;
        for (Vec2i step : steps) {
            for (int rotation = 0; rotation < 4; ++rotation, ++edge, step = rotateQuarterClockwise(step)) {
                const bool isInside = field.grid().contains(cell + step);
                edges[edge] = {vertex, isInside ? field.grid().indexOf(cell + step) : vertex};
                edgeCosts[edge] = {isInside ? field.computeStepCost(cell, step) : 0};
            }
        }
    });
    // An extra source vertex represents the first district.
    const size_t source = cellCount;
    for (const Exit& exit : from) {
        edges.emplace_back(source, field.toVertex(computeRunoutPoint(exit)));
        edgeCosts.push_back({computeExitCost(exit)});
    }
    const boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, RouteEdge> graph(
        boost::edges_are_sorted, edges.begin(), edges.end(), edgeCosts.begin(), source + 1);
    std::vector<size_t> parents(source + 1);
    std::vector<RouteCost> costs(source + 1);
    std::vector<size_t> path{source};
    const auto runDijkstra = [&] {
        boost::dijkstra_shortest_paths_no_color_map(graph, path.back(),
                                                    boost::predecessor_map(parents.data())
                                                        .distance_map(costs.data())
                                                        .weight_map(boost::get(&RouteEdge::cost, graph)));
    };
    const auto appendPathTo = [&](size_t vertex) {
        const size_t start = path.back();
        const auto insertIndex = std::ssize(path);
        for (; vertex != start; vertex = parents[vertex]) {
            path.insert(path.begin() + insertIndex, vertex);
        }
    };
    std::map<size_t, Vec2> waypointsByIndex;
    for (const Vec2i waypoint : waypoints) {
        runDijkstra();
        appendPathTo(field.toVertex(Vec2::fromVec2i(waypoint)));
        waypointsByIndex[path.size() - 1] = Vec2::fromVec2i(waypoint);
    }
    runDijkstra();
    Exit& lastExit = *std::ranges::min_element(to, {}, [&](const Exit& exit) {
        return costs[field.toVertex(computeRunoutPoint(exit))] + computeExitCost(exit);
    });
    appendPathTo(field.toVertex(computeRunoutPoint(lastExit)));
    Exit& firstExit = *std::ranges::find(
        from, path[1], [&](const Exit& exit) { return field.toVertex(computeRunoutPoint(exit)); });
    std::vector<Vec2> line{firstExit.path.back(), computeRunoutPoint(firstExit)};
    for (size_t step = 2; step + 1 < path.size(); ++step) {
        line.push_back(field.toPosition(path[step]));
    }
    if (path.size() > 2) {
        line.push_back(computeRunoutPoint(lastExit));
    }
    line.push_back(lastExit.path.back());
    return {&firstExit, &lastExit, smoothRoute(line, waypointsByIndex)};
}

} // namespace voxplan
