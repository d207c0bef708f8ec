#pragma once

#include "core/generator/plan/WorldPlan.h"
#include "core/generator/sculpt/Sculptor.h"

#include <functional>
#include <variant>

namespace voxplan {

/// The plan element that a structure is sculpted from. For paving, it is the district.
using StructureSource =
    std::variant<const DistrictPlan*, const Road*, const Tower*, const Curtain*, const Building*,
                 const Archway*, const Landmark*, const Prop*, const Pole*, const Cable*>;

/// A plan element that has voxels: its bounds, and the function that sculpts it when a chunk first needs it.
struct Structure {
    Box bounds;
    std::function<void(Sculptor&)> sculpt;
    /// The name of the element's kind in the plan.
    const char* kind = "";
    /// The element's id in the plan. Empty for paving.
    std::optional<RandomKey> key;
    StructureSource source;
};

} // namespace voxplan
