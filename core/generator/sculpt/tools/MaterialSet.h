#pragma once

#include "core/generator/sculpt/Palette.h"
#include "core/generator/settings/DistrictStyle.h"

namespace voxplan {

/// The `Fittings` materials of a style, resolved to voxels.
struct MaterialSet {
    MaterialSet(const DetailMaterials& fittings, const Palette& palette)
        : paint(palette.createVoxel(fittings.paint)),
          metal(palette.createVoxel(fittings.metal)),
          concrete(palette.createVoxel(fittings.concrete)),
          stone(palette.createVoxel(fittings.stone)),
          timber(palette.createVoxel(fittings.timber)),
          cloth(palette.createVoxel(fittings.cloth)),
          canvas(palette.createVoxel(fittings.canvas)),
          glass(palette.createVoxel(fittings.glass)),
          fire(palette.createVoxel(fittings.fire)),
          water(palette.createVoxel(fittings.water)),
          rubble(palette.createVoxel(fittings.rubble)),
          iron(paint.withTint(Color::fromHex(0x3a3633))),
          steel(paint.withTint(Color::fromHex(0x8f9294))),
          rust(metal.withTint(Color::fromHex(0x96583a))) {}

    Voxel paint;
    Voxel metal;
    Voxel concrete;
    Voxel stone;
    Voxel timber;
    Voxel cloth;
    Voxel canvas;
    Voxel glass;
    Voxel fire;
    Voxel water;
    Voxel rubble;
    Voxel iron;
    Voxel steel;
    Voxel rust;
};

} // namespace voxplan
