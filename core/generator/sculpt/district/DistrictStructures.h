#pragma once

// The structures of a district, other than buildings and props. Each is defined in its own file.

#include "core/generator/sculpt/Sculptor.h"
#include "core/generator/sculpt/district/DistrictContext.h"

namespace voxplan {

/// Returns an empty box if the district paves no column of `tile`. `districtIndex` indexes the plan's
/// districts.
Box computePavingBounds(const Grading& grading, size_t districtIndex, Vec2i tile);
void sculptPaving(Sculptor& sculptor, const DistrictContext& districtContext, size_t districtIndex);

Box computeBounds(const Curtain& curtain);
void sculpt(Sculptor& sculptor, const DistrictContext& district, const Curtain& curtain);

Box computeBounds(const Tower& tower);
void sculpt(Sculptor& sculptor, const DistrictContext& district, const Tower& tower);

Box computeBounds(const Landmark& landmark);
void sculpt(Sculptor& sculptor, const DistrictContext& district, const Landmark& landmark);

Box computeBounds(const Archway& archway);
void sculpt(Sculptor& sculptor, const DistrictContext& district, const Archway& archway);

/// Replaces the fraction `snowCover` of the sky-exposed voxels with snow. Shapes are unchanged, so snow
/// blocks no path.
void applySnow(Sculptor& sculptor, const DistrictContext& district);

} // namespace voxplan
