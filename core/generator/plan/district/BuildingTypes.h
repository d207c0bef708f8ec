#pragma once

#include "core/generator/plan/district/DistrictPlanningContext.h"

namespace voxplan {

/// Sets the type, floor count and courtyard of `building`, which must have only its main wing.
void chooseTypeAndHeight(const DistrictSettings& settings, Vec2i marketCenter, Building& building,
                         LandUse frontage);

} // namespace voxplan
