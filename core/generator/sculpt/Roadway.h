#pragma once

#include "core/generator/plan/Road.h"
#include "core/generator/sculpt/Sculptor.h"

#include <optional>

namespace voxplan {

struct RoadStyle {
    Voxel surface;
    std::optional<Voxel> marking;
    Voxel structure;
    /// True for masonry arches, false for a beam on piers.
    bool isArched = false;
};

Box computeBounds(const Road& road, size_t segmentIndex);
void sculpt(Sculptor& sculptor, const RoadStyle& style, const Road& road, size_t segmentIndex);

} // namespace voxplan
