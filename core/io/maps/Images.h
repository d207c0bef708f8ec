#pragma once

#include "core/engine/render/Light.h"
#include "core/engine/render/Textures.h"

#include <QBuffer>
#include <QImage>

#include <span>

namespace voxplan {

inline QRgb toQRgb(Color color) {
    return qRgb(color.red, color.green, color.blue);
}

inline Color lerpColor(Color from, Color to, double t) {
    const auto lerpChannel = [&](double a, double b) {
        return static_cast<uint8_t>(roundToInt(mix(a, b, std::clamp(t, 0.0, 1.0))));
    };
    return {lerpChannel(from.red, to.red), lerpChannel(from.green, to.green),
            lerpChannel(from.blue, to.blue)};
}

inline QImage toQImage(const TextureImage& texture) {
    static_assert(sizeof(Texel) == 4);
    return QImage(reinterpret_cast<const uchar*>(texture.texels.data()), TextureImage::sizeInTexels,
                  TextureImage::sizeInTexels, QImage::Format_RGBA8888)
        .copy();
}

/// `pixels` is in row-major order, top row first.
inline QImage toQImage(std::span<const Color> pixels, int width, int height) {
    static_assert(sizeof(Color) == 3);
    return QImage(reinterpret_cast<const uchar*>(pixels.data()), width, height, qsizetype{3} * width,
                  QImage::Format_RGB888)
        .copy();
}

inline QByteArray encodePng(const QImage& image) {
    constexpr int fastCompressionQuality = 75;
    QBuffer png;
    image.save(&png, "png", fastCompressionQuality);
    return png.data();
}

/// Returns the weighted squared distance between `a` and `b`. Green has the highest weight.
constexpr int computeColorDistance(Color a, Color b) {
    const auto computeSquare = [](int value) { return value * value; };
    return 3 * computeSquare(a.red - b.red) + 4 * computeSquare(a.green - b.green) +
           2 * computeSquare(a.blue - b.blue);
}

inline Color applyColorTint(Color color, Color tint) {
    return tint == white ? color : toSrgb(toLinearRgb(color) * toLinearRgb(tint));
}

} // namespace voxplan
