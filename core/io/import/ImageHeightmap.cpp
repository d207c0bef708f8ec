#include "core/io/import/ImageHeightmap.h"

#include "core/generator/base/Error.h"
#include "core/generator/settings/Heightmap.h"

#include <QImage>
#include <QImageReader>

namespace voxplan {
namespace {

QImage readImage(const QString& path) {
    // Qt's default of 128 MiB is less than the largest heightmap, at 8 bytes a pixel.
    QImageReader::setAllocationLimit((8 * Heightmap::maxSideLength * Heightmap::maxSideLength >> 20U) + 1);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    checkHeightmapSize({reader.size().width(), reader.size().height()});
    // Qt silently reads some other formats at less than their full bit depth.
    if (!QByteArrayList{"", "png", "jpeg", "bmp"}.contains(reader.format())) {
        throw Error("a heightmap must be a PNG, JPEG or BMP image. For 16 bits, save it as PNG.");
    }
    QImage image = reader.read();
    if (image.isNull()) {
        throw Error("{}.", reader.errorString().toStdString());
    }
    return image;
}

/// Visits the pixels row by row, without applying any colour profile.
template <typename Visit>
void forEachPixel(const QImage& image, Visit&& visit) {
    // Converts in strips, because a full converted copy would use up to 512 MiB.
    constexpr int stripHeight = 64;
    for (int top = 0; top < image.height(); top += stripHeight) {
        const QImage strip = image.copy(0, top, image.width(), std::min(stripHeight, image.height() - top))
                                 .convertToFormat(QImage::Format_RGBA64);
        for (const QRgba64 pixel : std::span(reinterpret_cast<const QRgba64*>(strip.constBits()),
                                             static_cast<size_t>(strip.width()) * strip.height())) {
            visit(pixel);
        }
    }
}

int sumChannels(QRgba64 pixel) {
    return pixel.red() + pixel.green() + pixel.blue();
}

HeightEncoding detectEncoding(const QImage& image) {
    // Allows for the chroma noise of JPEG.
    constexpr int grayTolerance = 8 * 257;
    const int64_t pixelCount = int64_t{image.width()} * image.height();
    int64_t coloredCount = 0;
    int64_t translucentCount = 0;
    Interval<int> brightness{INT_MAX, 0};
    Interval<int> alpha{INT_MAX, 0};
    const auto expandRange = [](Interval<int>& range, int value) {
        range = {std::min(range.min, value), std::max(range.max, value)};
    };
    forEachPixel(image, [&](QRgba64 pixel) {
        expandRange(alpha, pixel.alpha());
        if (!pixel.isTransparent()) {
            const auto [minChannel, maxChannel] = std::minmax({pixel.red(), pixel.green(), pixel.blue()});
            coloredCount += maxChannel - minChannel > grayTolerance ? 1 : 0;
            translucentCount += pixel.isOpaque() ? 0 : 1;
            expandRange(brightness, sumChannels(pixel));
        }
    });
    const bool hasAlphaRelief = alpha.min < alpha.max && translucentCount * 4 > pixelCount;
    if (alpha.min < alpha.max && brightness.min == brightness.max) {
        return HeightEncoding::Alpha;
    }
    if (coloredCount * 100 > pixelCount) {
        throw Error(
            "the image is in colour, so its brightness may not be its height. Set --encoding to "
            "terrain-rgb or terrarium for elevation tiles, or to grey to use the brightness. A colour "
            "ramp holds no heights: export it again in greyscale.");
    }
    if (hasAlphaRelief) {
        throw Error("both the brightness and the alpha channel vary. Set --encoding to grey or alpha.");
    }
    return HeightEncoding::Gray;
}

/// Returns the elevation in meters.
double decodeElevation(QRgba64 pixel, HeightEncoding encoding) {
    const int value = pixel.red8() << 16U | pixel.green8() << 8U | pixel.blue8();
    return encoding == HeightEncoding::TerrainRgb ? value * 0.1 - 10'000 : value / 256.0 - 32'768;
}

/// Maps the minimum elevation to sample value 0 and the maximum to 65535. A transparent pixel has no data,
/// and gets the value 0.
void decodeElevations(const QImage& image, HeightEncoding encoding, HeightSamples& samples) {
    constexpr Interval<double> earthElevations{-11'100, 9'000};
    std::optional<Interval<double>> range;
    forEachPixel(image, [&](QRgba64 pixel) {
        if (const double elevation = decodeElevation(pixel, encoding); !pixel.isTransparent()) {
            range = range ? Interval{std::min(range->min, elevation), std::max(range->max, elevation)}
                          : Interval{elevation, elevation};
        }
    });
    const auto [minElevation, maxElevation] = *(samples.elevations = range.value_or(Interval{0.0, 0.0}));
    if (minElevation < earthElevations.min || maxElevation > earthElevations.max) {
        throw Error("as {}, its elevations are {:.0f} to {:.0f} m, which no terrain has. Check --encoding.",
                    heightEncodingNames[std::to_underlying(encoding)], minElevation, maxElevation);
    }
    const double scale = maxElevation > minElevation ? 0xffff / (maxElevation - minElevation) : 0;
    forEachPixel(image, [&](QRgba64 pixel) {
        samples.values.push_back(static_cast<uint16_t>(
            pixel.isTransparent() ? 0
                                  : roundToInt((decodeElevation(pixel, encoding) - minElevation) * scale)));
    });
}

} // namespace

HeightSamples decodeImageHeightmap(const QString& path, std::optional<HeightEncoding> encoding) {
    const QImage image = readImage(path);
    const bool isGray16 = image.format() == QImage::Format_Grayscale16;
    HeightSamples samples{.size = {image.width(), image.height()},
                          .sourceBitDepth = isGray16 || image.depth() == 64 ? 16 : 8};
    samples.values.reserve(static_cast<size_t>(image.width()) * image.height());
    if (encoding == HeightEncoding::Alpha && !image.hasAlphaChannel()) {
        throw Error("the image has no alpha channel. Check --encoding.");
    }
    if (!encoding) {
        encoding = isGray16 ? HeightEncoding::Gray : detectEncoding(image);
        samples.detectionNote =
            encoding == HeightEncoding::Alpha
                ? ' ' + formatTranslated("The heights were detected in the alpha channel.")
                : "";
    }
    if (encoding == HeightEncoding::Gray && isGray16) {
        for (int row = 0; row < image.height(); ++row) {
            samples.values.append_range(std::span(reinterpret_cast<const uint16_t*>(image.constScanLine(row)),
                                                  static_cast<size_t>(image.width())));
        }
    } else if (encoding == HeightEncoding::Gray) {
        forEachPixel(image, [&](QRgba64 pixel) {
            samples.values.push_back(
                static_cast<uint16_t>(int64_t{sumChannels(pixel)} * pixel.alpha() / (int64_t{3} * 0xffff)));
        });
    } else if (encoding == HeightEncoding::Alpha) {
        forEachPixel(image, [&](QRgba64 pixel) { samples.values.push_back(pixel.alpha()); });
    } else {
        decodeElevations(image, *encoding, samples);
    }
    return samples;
}

} // namespace voxplan
