#include "core/generator/plan/roads/ExitPaths.h"

#include "core/generator/plan/LiquidContainment.h"
#include "core/generator/plan/district/Perimeter.h"

#include <numbers>

namespace voxplan {
namespace {

constexpr double extensionStep = 16;
constexpr int maxExtensionSteps = 28;

/// Appends `getPoint(1)`, `getPoint(2)` and so on to `path` until one is obstructed, and returns each result.
template <typename GetPoint>
std::vector<RoadPath> extendPath(RoadPath path, const Terrain& terrain, const WorldPlan& plan,
                                 GetPoint&& getPoint) {
    constexpr int clearance = 8;
    std::vector<RoadPath> paths;
    for (int step = 1; step <= maxExtensionSteps; ++step) {
        path.push_back(getPoint(step));
        const Rect area = Rect::fromCenterAndRadius(path.back().rounded(), clearance);
        const Raster<GradedColumn> columns = copyGradedColumns(plan.grading, area);
        if (!std::ranges::all_of(columns.values(), &GradedColumn::isUnused) ||
            intersectsLiquid(terrain, plan.grading, area)) {
            break;
        }
        paths.push_back(path);
    }
    return paths;
}

} // namespace

std::vector<std::vector<RoadPath>> listLongerPaths(const Exit& exit, const Terrain& terrain,
                                                   const WorldPlan& plan) {
    constexpr double distanceFromWall = 30;
    const Vec2 direction = (exit.path.back() - exit.path[exit.path.size() - 2]).normalized();
    std::vector<std::vector<RoadPath>> pathGroups{extendPath(exit.path, terrain, plan, [&](int step) {
        return exit.path.back() + direction * (extensionStep * step);
    })};
    const DistrictPlan& district = plan.districts[exit.districtIndex];
    const Vec2 roadStart = Vec2::fromVec2i(exit.gate->roadStart);
    const Vec2 radialOffset = roadStart - Vec2::fromVec2i(district.marketCenter);
    const double turnsPerStep =
        extensionStep / (2 * std::numbers::pi * (radialOffset.length() + distanceFromWall));
    for (const int sign : {1, -1}) {
        pathGroups.push_back(extendPath(
            {roadStart, roadStart + exit.gate->outwardDirection * (distanceFromWall / 2)}, terrain, plan,
            [&](int step) {
                const Vec2 heading =
                    Vec2::fromAngle(computeAngleInTurns(radialOffset) + sign * step * turnsPerStep);
                return Vec2::fromVec2i(district.marketCenter) +
                       heading * (computeRingRadius(district.perimeter, district.marketCenter, heading) +
                                  distanceFromWall);
            }));
    }
    return pathGroups;
}

std::vector<RoadPath> listShorterPaths(RoadPath path) {
    constexpr double step = 8;
    std::vector<RoadPath> paths;
    while (path.size() > 1) {
        const Vec2 lastSegment = path.back() - path[path.size() - 2];
        if (lastSegment.length() > 1.5 * step) {
            path.back() = path.back() - lastSegment.normalized() * step;
        } else {
            path.pop_back();
        }
        if (path.size() > 1) {
            paths.push_back(path);
        }
    }
    return paths;
}

} // namespace voxplan
