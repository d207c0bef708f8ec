#pragma once

#include "core/generator/generate/World.h"

namespace voxplan {

/// Returns the box to use when the user specifies none. It contains the districts and roads with a margin (or
/// `defaultSampleArea` if there are none), and every placed element, stroke, voxel edit and heightmap. Its
/// height spans from below the lowest ground to above every tree and structure.
Box computeDefaultBox(const World& world);

} // namespace voxplan
