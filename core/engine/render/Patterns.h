#pragma once

#include "core/generator/base/Geometry.h"
#include "core/generator/settings/Material.h"

namespace voxplan {

struct PatternSample {
    /// Interpolates from the material's main color at 0 to its accent color at 1.
    double accentWeight = 0;
    double brightness = 1;
    /// Applies only to cutout and plant materials.
    bool isHole = false;
};

/// Returns the value of `pattern` at `texel`. X points right and Z points down.
PatternSample samplePattern(Texture pattern, Vec2i texel);

} // namespace voxplan
