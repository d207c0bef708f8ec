#pragma once

#include "core/generator/plan/district/DistrictPlanningContext.h"

namespace voxplan {

enum class WaterOrigin : uint8_t { Natural, Stroke };

/// Returns `maxRadius` limited by water along `direction`. Water in about the inner half is reclaimed; water
/// beyond that reduces the radius.
double computeDryRadius(const Terrain& terrain, WaterOrigin waterOrigin, Vec2i center, Vec2 direction,
                        double maxRadius);

/// Returns the outer ring's corners, moved inward from water created by strokes. A district is laid out
/// without strokes, so that a stroke changes only the streets near it.
Polygon insetRingFromStrokes(const DistrictPlanningContext& context);

} // namespace voxplan
