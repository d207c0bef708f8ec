#include "core/engine/render/Light.h"

#include "core/engine/render/ShadingConstants.h"

#include <array>

namespace voxplan {

Rgb toLinearRgb(Color color) {
    static const std::array<float, 256> table = [] {
        std::array<float, 256> values{};
        for (size_t srgbValue = 0; srgbValue < values.size(); ++srgbValue) {
            const float encoded = static_cast<float>(srgbValue) / 255;
            values[srgbValue] =
                encoded <= 0.04045F ? encoded / 12.92F : std::pow((encoded + 0.055F) / 1.055F, 2.4F);
        }
        return values;
    }();
    return {table[color.red], table[color.green], table[color.blue]};
}

Color toSrgb(Rgb linear) {
    // With this table size, one step is a fifth of an 8-bit sRGB value even near black.
    constexpr size_t stepCount = 16384;
    static const auto table = [] {
        std::array<uint8_t, stepCount + 1> srgbValues{};
        for (size_t step = 0; step <= stepCount; ++step) {
            const float value = static_cast<float>(step) / stepCount;
            srgbValues[step] = static_cast<uint8_t>(roundToInt(
                255 * (value <= 0.0031308F ? value * 12.92F : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F)));
        }
        return srgbValues;
    }();
    const auto encodeChannel = [](float value) {
        return table[static_cast<size_t>(roundToInt(std::min(std::max(0.0F, value), 1.0F) * stepCount))];
    };
    return {encodeChannel(linear.red), encodeChannel(linear.green), encodeChannel(linear.blue)};
}

Rgb toneMap(Rgb light) {
    const auto compressChannel = [](float value) {
        return value / std::sqrt(std::sqrt(1 + value * value * value * value));
    };
    return {compressChannel(light.red), compressChannel(light.green), compressChannel(light.blue)};
}

Daylight Daylight::fromHour(double hour) {
    // Each keyframe is the lighting for one sun elevation, `sunDirection.y`.
    static constexpr Daylight keyframes[] = {
        {{0, -0.22, 0},
         {0.1F, 0.15F, 0.3F},
         {0.05F, 0.075F, 0.18F},
         {0.03F, 0.04F, 0.085F},
         {0.004F, 0.009F, 0.035F},
         {0.025F, 0.04F, 0.09F}},
        {{0, 0, 0},
         {},
         {0.19F, 0.18F, 0.33F},
         {0.17F, 0.12F, 0.12F},
         {0.05F, 0.08F, 0.26F},
         {0.6F, 0.33F, 0.27F}},
        {{0, 0.1, 0},
         {1.6F, 0.74F, 0.28F},
         {0.28F, 0.29F, 0.48F},
         {0.33F, 0.22F, 0.17F},
         {0.11F, 0.21F, 0.55F},
         {0.8F, 0.58F, 0.46F}},
        {{0, 0.36, 0},
         {1.42F, 1.17F, 0.82F},
         {0.36F, 0.41F, 0.6F},
         {0.44F, 0.35F, 0.27F},
         {0.17F, 0.36F, 0.8F},
         {0.7F, 0.74F, 0.82F}},
        {{0, 0.8, 0},
         {0.95F, 0.88F, 0.74F},
         {0.34F, 0.41F, 0.58F},
         {0.42F, 0.36F, 0.3F},
         {0.13F, 0.33F, 0.85F},
         {0.62F, 0.73F, 0.88F}},
    };
    constexpr double minLightElevation = 0.07;
    const Vec2 hourAngle = Vec2::fromAngle((hour - 12) / 24);
    const Vec3 trueSunDirection =
        Vec3{-hourAngle.z, hourAngle.x * 0.85, hourAngle.x * 0.5 + 0.2}.normalized();
    const Daylight* to = std::find_if(keyframes + 1, std::end(keyframes) - 1, [&](const Daylight& keyframe) {
        return keyframe.sunDirection.y > trueSunDirection.y;
    });
    const Daylight* from = to - 1;
    const double t = std::clamp(
        (trueSunDirection.y - from->sunDirection.y) / (to->sunDirection.y - from->sunDirection.y), 0.0, 1.0);
    const auto interpolateMember = [&](Rgb Daylight::* member) { return mix(from->*member, to->*member, t); };
    Vec3 lightDirection = trueSunDirection * (trueSunDirection.y < 0 ? -1 : 1);
    lightDirection.y = std::max(lightDirection.y, minLightElevation);
    return {lightDirection.normalized(),
            interpolateMember(&Daylight::sunColor),
            interpolateMember(&Daylight::skyAmbient),
            interpolateMember(&Daylight::groundAmbient),
            interpolateMember(&Daylight::zenithColor),
            interpolateMember(&Daylight::horizonColor)};
}

Rgb Daylight::computeSkyRadiance(Vec3 direction) const {
    const double horizonFactor =
        1 - std::min(std::abs(direction.y) * (direction.y < 0 ? shading::belowHorizonSkyScale : 1), 1.0);
    const double cosSunAngle = std::max(dot(direction, sunDirection), 0.0);
    const double glow = cosSunAngle * cosSunAngle * cosSunAngle * cosSunAngle;
    return mix(zenithColor, horizonColor, horizonFactor * horizonFactor * horizonFactor * horizonFactor) +
           sunColor * (glow * shading::skyGlowIntensity);
}

} // namespace voxplan
