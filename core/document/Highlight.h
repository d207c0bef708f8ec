#pragma once

#include "core/editing/Element.h"
#include "core/generator/generate/World.h"

namespace voxplan {

/// World-space geometry that highlights a plan element.
struct Highlight {
    Box box;
    /// The element's outline on the ground, as pairs of line endpoints. Set only for an element that has no
    /// structure.
    std::vector<Vec3> lineVertices;
};

std::vector<Highlight> computeHighlights(const World& world, const std::vector<Element>& elements);

} // namespace voxplan
