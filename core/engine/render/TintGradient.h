#pragma once

#include "core/engine/render/Light.h"
#include "core/generator/settings/Material.h"

#include <span>

namespace voxplan {

/// Period of the tint noise, in voxels.
inline constexpr int tintNoisePeriod = 512;

/// Returns each column's position on the tint gradient at altitude 0, in row-major order from the north.
std::span<const uint8_t> getTintNoiseTable();

/// Returns the tint noise at `voxel`, from 0 to 1. The noise is sheared with altitude, so that it also varies
/// on walls.
double sampleTintNoise(Vec3i voxel);

/// Returns the color multiplier of `material` at the end of its tint gradient.
Rgb computeTintGradientFactor(const Material& material);

} // namespace voxplan
