#pragma once

#include "core/generator/generate/World.h"

namespace voxplan {

/// Returns boxes that contain every generated voxel that can differ between `before` and `after`, which must
/// support an incremental update. Ignores voxel edits. Boxes for terrain changes span all altitudes.
std::vector<Box> computeChangedBoxes(const World& before, const World& after);

} // namespace voxplan
