#pragma once

#include "core/generator/plan/district/DistrictPlanningContext.h"

#include <initializer_list>

namespace voxplan {

/// Levels the ground and places `prop` if its whole footprint has one of `allowedLandUses` and a walkable
/// margin surrounds it. The margin prevents props from blocking doors and streets.
bool tryPlaceProp(DistrictPlanningContext& context, Prop prop,
                  std::initializer_list<LandUse> allowedLandUses);

/// Tries positions on an outward spiral from `prop` until it fits or `maxDistance` is exceeded.
bool tryPlacePropNear(DistrictPlanningContext& context, const Prop& prop, int maxDistance,
                      std::initializer_list<LandUse> allowedLandUses);

/// Calls `visit(position, key)` at intervals of about `spacing` along `street`, excluding its endpoints.
template <typename Visitor>
void forEachPointAlong(const Street& street, double spacing, Visitor&& visit) {
    const int pointCount = roundToInt(street.line.delta().length() / spacing);
    for (int step = 0; step < pointCount; ++step) {
        visit(street.line.pointAt((step + 0.5) / pointCount), street.key(step));
    }
}

/// Returns the `buildings` that have the highest key within `minDistance`. Unlike greedy selection, a change
/// affects no result beyond `minDistance`.
std::vector<const Building*> selectSpacedBuildings(const std::vector<const Building*>& buildings,
                                                   double minDistance);

} // namespace voxplan
