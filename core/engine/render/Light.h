#pragma once

// Linear RGB colors, and the daylight model shared by the viewport and the ray tracer.

#include "core/generator/base/Color.h"
#include "core/generator/base/Vector.h"

namespace voxplan {

struct Rgb {
    float red = 0;
    float green = 0;
    float blue = 0;

    friend constexpr Rgb operator+(Rgb a, Rgb b) {
        return {a.red + b.red, a.green + b.green, a.blue + b.blue};
    }
    friend constexpr Rgb operator*(Rgb a, Rgb b) {
        return {a.red * b.red, a.green * b.green, a.blue * b.blue};
    }

    friend constexpr Rgb operator*(Rgb a, double scale) {
        const auto factor = static_cast<float>(scale);
        return a * Rgb{factor, factor, factor};
    }
};

constexpr Rgb mix(Rgb from, Rgb to, double t) {
    return from * (1 - t) + to * t;
}

Rgb toLinearRgb(Color color);
Color toSrgb(Rgb linear);

/// Compresses the highlights of `light`, so that sunlit white surfaces keep their detail.
Rgb toneMap(Rgb light);

/// Lighting at one time of day. At night, `sunDirection` and `sunColor` describe the moon.
struct Daylight {
    /// Distance in voxels at which the haze opacity is about two thirds.
    static constexpr double hazeDistance = 4800;

    static Daylight fromHour(double hour);

    Vec3 sunDirection;
    Rgb sunColor;
    Rgb skyAmbient;
    Rgb groundAmbient;
    Rgb zenithColor;
    Rgb horizonColor;

    Rgb computeSkyRadiance(Vec3 direction) const;
    Rgb computeAmbientLight(Vec3 normal) const {
        return mix(groundAmbient, skyAmbient, normal.y * 0.5 + 0.5);
    }
};

} // namespace voxplan
