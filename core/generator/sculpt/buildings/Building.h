#pragma once

#include "core/generator/sculpt/Sculptor.h"
#include "core/generator/sculpt/district/DistrictContext.h"

namespace voxplan {

Box computeBounds(const Building& building);
void sculpt(Sculptor& sculptor, const DistrictContext& district, const Building& building);

} // namespace voxplan
