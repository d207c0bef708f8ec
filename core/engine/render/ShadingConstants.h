#pragma once

#include <utility>

// Constants shared by the ray tracer and the viewport's shaders.

namespace voxplan::shading {

/// Fraction of the sun color that is added to the sky around the sun.
inline constexpr double skyGlowIntensity = 0.16;
/// Scales the sky gradient below the horizon, relative to the gradient above it.
inline constexpr double belowHorizonSkyScale = 0.1;
/// Irradiance of an emissive material, which ignores all light sources.
inline constexpr double emissiveIrradiance = 1.5;
/// Fractions of the ambient and direct light that remain at full ambient occlusion.
inline constexpr double minAmbientAoFactor = 0.35;
inline constexpr double minDirectAoFactor = 0.7;
/// Fraction of the headlight that reaches a face seen edge-on.
inline constexpr double minHeadlightFacingFactor = 0.3;
/// Reflectance of water and glass at normal incidence, and the increase at grazing incidence.
inline constexpr double baseReflectance = 0.03;
inline constexpr double grazingReflectanceGain = 0.6;

/// Each entry is declared in every shader as a `const float` of that name.
inline constexpr std::pair<const char*, double> shaderConstants[] = {
    {"skyGlowIntensity", skyGlowIntensity},     {"belowHorizonSkyScale", belowHorizonSkyScale},
    {"emissiveIrradiance", emissiveIrradiance}, {"minAmbientAoFactor", minAmbientAoFactor},
    {"minDirectAoFactor", minDirectAoFactor},   {"minHeadlightFacingFactor", minHeadlightFacingFactor},
    {"baseReflectance", baseReflectance},       {"grazingReflectanceGain", grazingReflectanceGain},
};

} // namespace voxplan::shading
