#pragma once

#include "core/generator/base/WeightedChoice.h"
#include "core/generator/plan/WorldPlan.h"
#include "core/generator/sculpt/tools/MaterialSet.h"

namespace voxplan {

/// The data that the structures of one district share: its plan, and its style resolved to voxels.
struct DistrictContext {
    DistrictContext(const DistrictPlan& district, const DistrictStyle& districtStyle, const Palette& palette)
        : plan(district),
          style(districtStyle),
          materials(districtStyle.detailMaterials, palette),
          roof(palette.createVoxel(districtStyle.roof)),
          dome(palette.createVoxel(districtStyle.dome)),
          foundation(palette.createVoxel(districtStyle.foundation)),
          floor(palette.createVoxel(districtStyle.floor)),
          rampart(palette.createVoxel(districtStyle.rampart)),
          road(palette.createVoxel(districtStyle.road)),
          alley(palette.createVoxel(districtStyle.alley)),
          pavement(palette.createVoxel(districtStyle.pavement)),
          yard(palette.createVoxel(districtStyle.yard)),
          garden(palette.createVoxel(districtStyle.garden)),
          snow(palette.createVoxel(districtStyle.snow)) {
        for (const WallFinish& finish : districtStyle.wallFinishes) {
            walls.addOption(palette.createVoxel(finish.material).withTint(finish.tint), finish.probability);
        }
    }

    /// Returns the root random key for the damage to the element with `elementKey`.
    RandomKey deriveDamageKey(RandomKey elementKey) const { return plan.frontline.key(elementKey.bits()); }

    const DistrictPlan& plan;
    const DistrictStyle& style;
    MaterialSet materials;
    WeightedChoice<Voxel> walls;
    Voxel roof;
    Voxel dome;
    Voxel foundation;
    Voxel floor;
    Voxel rampart;
    Voxel road;
    Voxel alley;
    Voxel pavement;
    Voxel yard;
    Voxel garden;
    Voxel snow;
};

} // namespace voxplan
