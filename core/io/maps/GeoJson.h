#pragma once

#include "core/generator/plan/PlanFeatures.h"

namespace voxplan {

/// Formats `features` as a FeatureCollection with `[x, z]` coordinates, one feature per line.
std::string formatGeoJson(std::span<const PlanFeature> features);

} // namespace voxplan
