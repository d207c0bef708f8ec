#pragma once

// The SIMD kernels that fill a brick of terrain.

#include "core/generator/generate/Underground.h"
#include "core/generator/terrain/BrickSampling.h"

namespace voxplan {

/// The 8 × 8 columns of one brick stack, with Z varying fastest.
struct StackColumns {
    template <typename T>
    using PerColumn = std::array<T, brickExtent.footprint().area()>;

    alignas(16) PerColumn<int16_t> ground;
    /// Dirt extends from this altitude up to the top voxel. Above `ground` on bare rock.
    PerColumn<int16_t> soilBottom;
    /// The highest water voxel. At most `ground` if the column has no water.
    PerColumn<int16_t> waterTop;
    /// The water level under an overhang, regardless of the ground above it.
    PerColumn<int16_t> waterLevel;
    /// Caves are not carved above this altitude.
    PerColumn<int16_t> caveCeiling;
    PerColumn<StateId> top;
    PerColumn<StateId> dirt;
    PerColumn<StateId> water;
    PerColumn<uint16_t> biome;
    /// `bandOffset` displaces the rock bands vertically, and `bandPhase` gradually varies their materials.
    PerColumn<uint16_t> bandOffset;
    PerColumn<uint16_t> bandPhase;
};

/// The part of a brick covered by one underground span of one biome.
struct UndergroundPass {
    const UndergroundSpan* span = nullptr;
    /// If unset, the pass applies to every column.
    std::optional<uint16_t> biome;
    /// The pass paints from this brick layer upward, so passes must run from bottom to top.
    int firstLayer = 0;
};

/// `bottom` is the altitude of the brick's lowest layer.
void paintUnderground(const StackColumns& columns, int bottom, int bandThickness, const UndergroundPass& pass,
                      Chunk::Brick brick);

/// Paints soil, top, water and air over the brick's underground materials.
void paintSurface(const StackColumns& columns, int bottom, Chunk::Brick brick);

/// Sets each voxel at or below the cave ceiling to air, unless its bit in `solid` is set.
void carveCaves(const StackColumns& columns, int bottom, const BrickBits& solid, Chunk::Brick brick);

} // namespace voxplan
