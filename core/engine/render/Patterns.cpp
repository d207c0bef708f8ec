#include "core/engine/render/Patterns.h"

#include "core/engine/render/Textures.h"
#include "core/generator/base/Random.h"

namespace voxplan {
namespace {

constexpr int texturePeriod = TextureImage::sizeInTexels;
constexpr int voxelSizeInTexels = TextureImage::texelsPerVoxel;

/// Returns a random value in [0, 1) for each block of `width` × `height` texels. The blocks wrap with the
/// texture.
double hashTexelBlock(Vec2i texel, int width, int height, int salt = 0) {
    return RandomKey(static_cast<uint64_t>(salt))(
               Vec2i{floorMod(texel.x, texturePeriod) / width, floorMod(texel.z, texturePeriod) / height})
        .uniform01();
}

/// Returns smooth value noise in [0, 1], with lattice cells of `width` × `height` texels.
double sampleValueNoise(Vec2i texel, int width, int height, int salt = 0) {
    const double horizontalWeight = smoothstep(floorMod(texel.x, width), 0, width);
    const auto interpolateRow = [&](int rowOffset) {
        return mix(hashTexelBlock(texel + Vec2i{0, rowOffset}, width, height, salt),
                   hashTexelBlock(texel + Vec2i{width, rowOffset}, width, height, salt), horizontalWeight);
    };
    return mix(interpolateRow(0), interpolateRow(height), smoothstep(floorMod(texel.z, height), 0, height));
}

/// Maps `randomValue` from [0, 1] to a brightness of 1 ± `amplitude` / 2.
double varyBrightness(double randomValue, double amplitude) {
    return 1 + (randomValue - 0.5) * amplitude;
}

double sampleGrain(Vec2i texel, double amplitude) {
    return varyBrightness(hashTexelBlock(texel, 2, 2, 1), amplitude);
}

/// Blocks of `width` × `height` texels with joints between them. Each row is offset from the previous row by
/// `rowShift`.
PatternSample sampleMasonry(Vec2i texel, int width, int height, int rowShift, double jointStrength) {
    const Vec2i shiftedTexel = texel + Vec2i{texel.z / height * rowShift, 0};
    const bool isJoint = shiftedTexel.x % width == 0 || texel.z % height == 0;
    return {isJoint ? jointStrength : 0,
            varyBrightness(hashTexelBlock(shiftedTexel, width, height, 2), 0.08) * sampleGrain(texel, 0.035)};
}

/// Rounded stones: Voronoi cells around jittered centers.
PatternSample sampleCobbles(Vec2i texel) {
    constexpr int size = 8;
    double nearestDistance = texturePeriod;
    double secondNearestDistance = texturePeriod;
    double shade = 0;
    forEach(Rect::fromCenterAndRadius(floorDiv(texel, size), 1), [&](Vec2i stone) {
        const Vec2i corner = stone * size;
        const Vec2 center =
            Vec2::fromVec2i(corner) +
            Vec2{hashTexelBlock(corner, size, size, 3), hashTexelBlock(corner, size, size, 4)} * (size * 0.7);
        const double centerDistance = (center - Vec2::fromVec2i(texel)).length();
        secondNearestDistance = std::min(secondNearestDistance, std::max(centerDistance, nearestDistance));
        shade = centerDistance < nearestDistance ? hashTexelBlock(corner, size, size, 5) : shade;
        nearestDistance = std::min(nearestDistance, centerDistance);
    });
    return {secondNearestDistance - nearestDistance < 0.9 ? 0.85 : 0,
            varyBrightness(shade, 0.13) * sampleGrain(texel, 0.03)};
}

/// A texel's position in the sprite of one plant voxel.
struct Sprite {
    explicit Sprite(Vec2i texel)
        : x(texel.x % voxelSizeInTexels),
          heightAboveBase(voxelSizeInTexels - 1 - texel.z % voxelSizeInTexels),
          key(RandomKey()(floorDiv(texel, voxelSizeInTexels))) {}

    /// Returns the relative height in [0, 1] of the first of `stalkCount` stalks that covers this texel, or
    /// nullopt if none does.
    std::optional<double> findStalkFraction(int stalkCount, double maxHeight, double curvature,
                                            double thickness) const {
        for (int stalkIndex = 0; stalkIndex < stalkCount; ++stalkIndex) {
            const double lateralOffset = (stalkIndex + key(stalkIndex).uniform01()) / stalkCount * 2 - 1;
            const double heightFraction =
                heightAboveBase / (maxHeight * key("tall")(stalkIndex).uniformReal(0.55, 1));
            const double centerX = 7.5 + lateralOffset * (6.5 - curvature) +
                                   lateralOffset * curvature * heightFraction * heightFraction;
            if (heightFraction <= 1 && std::abs(x - centerX) < thickness * (1.1 - 0.45 * heightFraction)) {
                return heightFraction;
            }
        }
        return std::nullopt;
    }

    int x;
    int heightAboveBase;
    RandomKey key;
};

PatternSample sampleStalks(Vec2i texel, int stalkCount, double maxHeight, double curvature,
                           double thickness) {
    const auto heightFraction = Sprite(texel).findStalkFraction(stalkCount, maxHeight, curvature, thickness);
    return {heightFraction.value_or(0.5), 0.9 + 0.15 * heightFraction.value_or(0.5), !heightFraction};
}

PatternSample sampleFlowers(Vec2i texel) {
    const Sprite sprite(texel);
    for (int flowerIndex = 0; flowerIndex < 3; ++flowerIndex) {
        const Vec2i blossomCenter{2 + flowerIndex * 5 + sprite.key(flowerIndex).uniformInt(0, 1),
                                  sprite.key("tall")(flowerIndex).uniformInt(5, 10)};
        if (distance({sprite.x, sprite.heightAboveBase}, blossomCenter) < 1.6) {
            return {1, sampleGrain(texel, 0.15)};
        }
        if (sprite.x == blossomCenter.x && sprite.heightAboveBase < blossomCenter.z) {
            return {};
        }
    }
    return {0, 1, !sprite.findStalkFraction(5, 4, 2, 0.7)};
}

} // namespace

PatternSample samplePattern(Texture pattern, Vec2i texel) {
    switch (pattern) {
    case Texture::Grain:
        return {hashTexelBlock(texel, 1, 1) > 0.93 ? 0.35 : 0,
                sampleGrain(texel, 0.035) * varyBrightness(sampleValueNoise(texel, 16, 16), 0.035)};
    case Texture::Rock:
        return {smoothstep(sampleValueNoise(texel, 8, 4, 6), 0.5, 0.9) * 0.55,
                sampleGrain(texel, 0.07) * varyBrightness(sampleValueNoise(texel, 16, 8), 0.1)};
    case Texture::Layers:
        return {sampleValueNoise(texel, 32, 2) > 0.68 ? 0.4 : 0,
                sampleGrain(texel, 0.035) * varyBrightness(sampleValueNoise(texel, 32, 4, 7), 0.09)};
    case Texture::Ore: return {sampleValueNoise(texel, 4, 4, 8) > 0.66 ? 1.0 : 0, sampleGrain(texel, 0.12)};
    case Texture::Turf:
        return {sampleValueNoise(texel, 8, 8) * 0.5 + hashTexelBlock(texel, 1, 2, 9) * 0.4,
                sampleGrain(texel, 0.06)};
    case Texture::Plaster:
        return {smoothstep(sampleValueNoise(texel, 16, 32, 10), 0.55, 1) * 0.25,
                sampleGrain(texel, 0.02) * varyBrightness(sampleValueNoise(texel, 8, 8), 0.025)};
    case Texture::Blocks: return sampleMasonry(texel, 16, 8, 8, 0.55);
    case Texture::Bricks: return sampleMasonry(texel, 8, 4, 4, 0.8);
    case Texture::Cobbles: return sampleCobbles(texel);
    case Texture::Tiles: return sampleMasonry(texel, 8, 8, 0, 0.45);
    case Texture::Planks: return sampleMasonry(texel, 32, 4, 12, 1);
    case Texture::Bark:
        return {sampleValueNoise(texel, 2, 8) > 0.68 ? 0.9 : 0,
                varyBrightness(sampleValueNoise(texel, 2, 16, 11), 0.14)};
    case Texture::Ribs:
        return {texel.x % 4 < 2 ? 0.55 : 0, varyBrightness(sampleValueNoise(texel, 8, 32), 0.12)};
    case Texture::Stripes: return {texel.x % 16 < 8 ? 1.0 : 0, sampleGrain(texel, 0.03)};
    case Texture::Lattice: return {0, sampleGrain(texel, 0.1), texel.x % 4 > 1 && texel.z % 4 > 1};
    case Texture::Pane:
        return {texel.x % voxelSizeInTexels == 0 || texel.z % voxelSizeInTexels == 0 ? 1.0 : 0,
                varyBrightness(sampleValueNoise(texel, 16, 16), 0.08)};
    case Texture::Ripples: return {smoothstep(sampleValueNoise(texel, 16, 4), 0.5, 1) * 0.5};
    case Texture::Leaves:
        return {hashTexelBlock(texel, 2, 2, 12), varyBrightness(sampleValueNoise(texel, 4, 4), 0.24),
                hashTexelBlock(texel, 2, 2, 13) < 0.2};
    case Texture::Blades: return sampleStalks(texel, 7, 12, 2, 0.7);
    case Texture::Flowers: return sampleFlowers(texel);
    case Texture::Shrub: return sampleStalks(texel, 7, 11, 6, 0.75);
    case Texture::Fronds: return sampleStalks(texel, 4, 15, 5, texel.z % 2 == 0 ? 1.7 : 0.8);
    case Texture::Flames: break;
    }
    return sampleStalks(texel, 4, 16, -2, 2.6);
}

} // namespace voxplan
