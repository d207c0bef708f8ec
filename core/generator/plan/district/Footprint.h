#pragma once

#include "core/generator/plan/district/DistrictPlanningContext.h"
#include "core/generator/plan/district/Parcel.h"

namespace voxplan {

/// Returns a building that fills `site`, the buildable part of `lot`, and has a clear path from its door to a
/// street. Returns nullopt if none fits.
std::optional<Building> fitBuilding(const DistrictPlanningContext& context, const Parcel& lot,
                                    const Parcel& site, const Block& block);

inline RandomKey applyRerollCount(RandomKey key, const Block& block) {
    return block.rerollCount == 0 ? key : key("roll")(block.rerollCount);
}

} // namespace voxplan
