#pragma once

#include "core/generator/base/Random.h"
#include "core/generator/base/Vector.h"
#include "core/generator/settings/DetailGenerators.h"

namespace voxplan {

/// The positions of a district's hill and water. The terrain generates both. The planner places the old town
/// on the hill and orients the main street toward the water.
struct SiteShape {
    SiteShape(const DistrictSettings& district, RandomKey terrainSeed);

    Site kind;
    Vec2i center;
    double radius;
    /// The direction to the river or the sea, in turns.
    double waterHeading;
    /// The distance from `center` to the river's center line or to the shore.
    double waterDistance;
    Vec2i summit;
    double hillHeight;
};

} // namespace voxplan
