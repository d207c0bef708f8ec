#pragma once

#include "views/plan/tools/PlanTool.h"

namespace voxplan {

/// Snaps a street endpoint to a junction, else to a street, else to an axis through `startPoint`. Streets
/// that end at `draggedPoint` are being moved, so only their opposite endpoints are used, for axis alignment.
Vec2i snapStreetEndpoint(const PlanElementQuery& elementQuery, const PointerState& pointer,
                         std::optional<Vec2i> startPoint, std::optional<Vec2i> draggedPoint = {});

/// Returns the offset that aligns the edges of `area` with the edges of nearby buildings.
Vec2i computeAlignmentOffset(const PlanElementQuery& elementQuery, const PointerState& pointer,
                             const Rect& area, const ElementIds& ignoredIds);

} // namespace voxplan
