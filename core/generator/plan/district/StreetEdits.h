#pragma once

#include "core/generator/plan/district/DistrictPlanningContext.h"

namespace voxplan {

/// Returns `streets` adjusted to `context.movedRing`: extended where the ring moved outward, and clipped
/// where it moved inward.
std::vector<Street> fitStreetsToMovedRing(const DistrictPlanningContext& context,
                                          const std::vector<Street>& streets);

/// Records the junctions and applies the user's edits to `streets`. Returns the new block boundaries, or
/// nullopt if there are no relevant edits.
std::optional<std::vector<Street>> applyStreetEdits(DistrictPlanningContext& context,
                                                    std::vector<Street>& streets);

} // namespace voxplan
