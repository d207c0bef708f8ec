#pragma once

#include "core/generator/plan/Elements.h"
#include "core/generator/plan/Props.h"
#include "core/generator/settings/PlanEdit.h"

namespace voxplan {

// Conversions between plan elements and the edits that reproduce them. All positions are in world
// coordinates.

constexpr Vec2i toDirection(Heading heading) {
    return compassDirections[static_cast<size_t>(heading)];
}

constexpr Heading toHeading(Vec2i direction) {
    return static_cast<Heading>(std::ranges::find(compassDirections, direction) -
                                std::begin(compassDirections));
}

/// Leaves the elevations unset. A type, floor or wing that does not fit the building's size is dropped.
Building toBuilding(const PlanEdit& edit);
Prop toProp(const PlanEdit& edit);

PlanEdit toPlanEdit(const Building& building);
PlanEdit toPlanEdit(const Prop& prop);
PlanEdit toPlanEdit(const Pole& pole);
PlanEdit toPlanEdit(const Crater& crater);
PlanEdit toPlanEdit(const Landmark& landmark);
PlanEdit toPlanEdit(const Street& street);

} // namespace voxplan
