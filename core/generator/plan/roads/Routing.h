#pragma once

#include "core/generator/plan/roads/Exits.h"

#include <set>

namespace voxplan {

/// Two indices, the lower first.
using IndexPair = std::pair<size_t, size_t>;

/// Returns `requiredPairs` plus the pairs that complete a minimum spanning tree of `positions`. They are
/// sorted by their higher index, so that a new district's roads are built last.
std::vector<IndexPair> selectPairsToConnect(const std::vector<Vec2i>& positions,
                                            std::set<IndexPair> requiredPairs);

struct Route {
    Exit* from;
    Exit* to;
    /// A smooth polyline from the end of `from` to the end of `to`.
    std::vector<Vec2> path;
};

/// Returns the cheapest route from an exit in `from` to an exit in `to`, through `waypoints` in order. The
/// cost grows with length, slope and water, and far more inside districts and near existing roads.
Route findRoute(std::span<Exit> from, std::span<Exit> to, const Polyline& waypoints, double maxSlope,
                const Terrain& terrain, const WorldPlan& plan);

} // namespace voxplan
