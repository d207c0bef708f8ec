#include "core/engine/render/Textures.h"

#include "core/engine/render/Graffiti.h"
#include "core/engine/render/Patterns.h"
#include "core/generator/base/Parallel.h"

namespace voxplan {

TextureImage createMaterialTexture(const Material& material) {
    constexpr double defaultAccentBrightness = 0.8;
    const auto toChannelVector = [](Color color) {
        return Vec3::fromVec3i({color.red, color.green, color.blue});
    };
    const auto toClampedColor = [](Vec3 channelValues) {
        const auto clampChannel = [](double value) {
            return static_cast<uint8_t>(std::clamp(roundToInt(value), 0, 255));
        };
        return Color{clampChannel(channelValues.x), clampChannel(channelValues.y),
                     clampChannel(channelValues.z)};
    };
    const Vec3 mainColor = toChannelVector(material.color);
    const Vec3 accentColor =
        material.accent ? toChannelVector(*material.accent) : mainColor * defaultAccentBrightness;
    const uint8_t opacity = material.kind == MaterialKind::Liquid        ? 200
                            : material.kind == MaterialKind::Transparent ? 215
                                                                         : 255;

    TextureImage image;
    Vec3 colorSum;
    int visibleTexelCount = 0;
    forEach(Rect{{}, {TextureImage::sizeInTexels, TextureImage::sizeInTexels}}, [&](Vec2i texel) {
        const PatternSample sample = samplePattern(material.texture, texel);
        const Vec3 channelValues =
            (mainColor + (accentColor - mainColor) * sample.accentWeight) * sample.brightness;
        const bool isTransparent = isAlphaTested(material.kind) && sample.isHole;
        image[texel] = {toClampedColor(channelValues), isTransparent ? uint8_t{0} : opacity};
        colorSum = isTransparent ? colorSum : colorSum + channelValues;
        visibleTexelCount += isTransparent ? 0 : 1;
    });
    image.averageColor = toClampedColor(colorSum * (1.0 / visibleTexelCount));
    return image;
}

std::vector<TextureImage> createPaletteTextures(const Palette& palette) {
    const std::vector<Material>& materials = palette.materials();
    std::vector<TextureImage> images(materials.size() + Decal::patternCount);
    parallelFor(images.size(), [&](size_t index) {
        images[index] = index < materials.size() ? createMaterialTexture(materials[index])
                                                 : createDecalTexture(index - materials.size());
    });
    return images;
}

} // namespace voxplan
