#include "core/io/import/RawHeightmap.h"

#include "core/generator/base/Error.h"
#include "core/generator/settings/Heightmap.h"

#include <QtEndian>

#include <algorithm>

namespace voxplan {
namespace {

struct SampleFormat {
    int byteCount = 2;
    ByteOrder byteOrder = ByteOrder::Little;
    bool isSigned = false;
};

/// A view of raw bytes as 16-bit sample values.
class RawSampleView {
public:
    RawSampleView(QByteArrayView bytes, SampleFormat format) : m_bytes(bytes), m_format(format) {}

    const SampleFormat& format() const { return m_format; }
    int size() const { return static_cast<int>(m_bytes.size() / m_format.byteCount); }

    int operator[](int index) const {
        const char* sample = m_bytes.data() + qsizetype{index} * m_format.byteCount;
        const int value = m_format.byteCount == 1                ? static_cast<uint8_t>(*sample) * 257
                          : m_format.byteOrder == ByteOrder::Big ? qFromBigEndian<uint16_t>(sample)
                                                                 : qFromLittleEndian<uint16_t>(sample);
        return m_format.isSigned ? value ^ 0x8000 : value;
    }

    /// Estimates the mean absolute difference between values that are `lag` samples apart.
    double measureDifference(int lag) const {
        const int pairCount = size() - lag;
        const int stride = computeStride(pairCount);
        double sum = 0;
        for (int index = 0; index < pairCount; index += stride) {
            sum += std::abs((*this)[index + lag] - (*this)[index]);
        }
        return pairCount > 0 ? sum / ceilDiv(pairCount, stride) : 0;
    }

    /// Returns the difference between adjacent samples relative to that between unrelated samples: near 0 for
    /// terrain, and near 1 for noise.
    double measureRoughness() const {
        constexpr int64_t shufflePrime = 2'654'435'761;
        const int stride = computeStride(size());
        double sum = 0;
        for (int index = 0; index < size(); index += stride) {
            sum += std::abs((*this)[static_cast<int>(index * shufflePrime % size())] - (*this)[index]);
        }
        return sum == 0 ? 0 : measureDifference(1) * ceilDiv(size(), stride) / sum;
    }

    /// Counts adjacent samples that differ by nearly the full range, which indicates integer wraparound.
    int countWraps() const {
        int count = 0;
        for (int index = 1; index < size(); ++index) {
            count += std::abs((*this)[index] - (*this)[index - 1]) > 0xe000 ? 1 : 0;
        }
        return count;
    }

private:
    /// The stride is odd, so that it does not stay in one column of a map whose width is a power of two.
    static int computeStride(int count) {
        constexpr int maxSampleCount = 200'000;
        return std::max(count / maxSampleCount, 0) | 1;
    }

    QByteArrayView m_bytes;
    SampleFormat m_format;
};

/// Format detection is unreliable below this sample count.
constexpr int minDetectionSampleCount = 256;

bool isSquareNumber(qsizetype count) {
    const qsizetype side = roundToInt(std::sqrt(count));
    return side * side == count;
}

RawSampleView detectSignedness(QByteArrayView bytes, ByteOrder byteOrder, std::optional<bool> isSigned) {
    const RawSampleView unsignedView(bytes, {2, byteOrder, false});
    const RawSampleView signedView(bytes, {2, byteOrder, true});
    if (!isSigned && unsignedView.size() >= minDetectionSampleCount) {
        // A ramp wraps at the end of each row, but signed it would also wrap in the middle.
        isSigned = unsignedView.countWraps() > 0 && signedView.countWraps() == 0 &&
                   signedView.measureDifference(1) < unsignedView.measureDifference(1) &&
                   signedView.measureRoughness() < 0.5;
    }
    return isSigned.value_or(false) ? signedView : unsignedView;
}

RawSampleView detectFormat(QByteArrayView bytes, const HeightmapOptions& options) {
    constexpr double maxTerrainRoughness = 0.6;
    const RawSampleView defaultView =
        detectSignedness(bytes, options.byteOrder.value_or(ByteOrder::Little), options.isSigned);
    if (options.byteOrder || defaultView.size() < minDetectionSampleCount) {
        return defaultView;
    }
    const RawSampleView swappedView = detectSignedness(bytes, ByteOrder::Big, options.isSigned);
    const RawSampleView& bestView =
        2 * swappedView.measureRoughness() < defaultView.measureRoughness() ? swappedView : defaultView;
    if (bestView.measureRoughness() > maxTerrainRoughness) {
        throw Error(
            "the data is noise as 16-bit samples in either byte order. It may have a header, or samples of "
            "another size. To import it anyway, set --byte-order.");
    }
    return bestView;
}

/// Returns a score below 1 if samples `width` apart differ less than those half a row to either side, as they
/// do for the correct width.
double scoreWidth(const RawSampleView& view, int width) {
    const double misalignedDifference =
        std::min(view.measureDifference(width / 2), view.measureDifference(width + width / 2));
    return misalignedDifference == 0 ? 1 : view.measureDifference(width) / misalignedDifference;
}

/// Returns the width at which consecutive rows are clearly correlated, if there is one.
std::optional<int> estimateWidth(const RawSampleView& view) {
    constexpr int minSide = 8;
    std::optional<int> bestWidth;
    double bestScore = 0.5;
    for (int width = minSide; width <= std::min(Heightmap::maxSideLength, view.size() / minSide); ++width) {
        if (view.size() % width == 0) {
            if (const double score = scoreWidth(view, width); score < bestScore) {
                bestScore = score;
                bestWidth = width;
            }
        }
    }
    return bestWidth;
}

int determineWidth(const RawSampleView& view, const HeightmapOptions& options) {
    if (options.width) {
        return *options.width;
    }
    const int side = roundToInt(std::sqrt(view.size()));
    const std::optional<int> estimatedWidth = estimateWidth(view);
    if (estimatedWidth && *estimatedWidth != side &&
        (!isSquareNumber(view.size()) || scoreWidth(view, side) > 2 * scoreWidth(view, *estimatedWidth))) {
        throw Error("the samples are not a square image, but appear to be {0} × {1}. Set --width {0}, or the "
                    "actual width.",
                    *estimatedWidth, view.size() / *estimatedWidth);
    }
    if (!isSquareNumber(view.size())) {
        throw Error("its {} samples are not a square image. Set --width.", view.size());
    }
    return side;
}

} // namespace

HeightSamples decodeRawHeightmap(QByteArrayView bytes, const HeightmapOptions& options, bool allows8Bit) {
    const bool is8Bit = allows8Bit && !options.byteOrder && isSquareNumber(bytes.size()) &&
                        (!options.width || qsizetype{*options.width} * *options.width == bytes.size());
    const qsizetype rowBytes = qsizetype{is8Bit ? 1 : 2} * std::max(options.width.value_or(1), 1);
    if (bytes.empty() || bytes.size() % rowBytes != 0) {
        throw options.width ? Error("its {} bytes are not rows of {} 16-bit samples. Check --width.",
                                    bytes.size(), *options.width)
                            : Error("its {} bytes are not a sequence of 16-bit samples.", bytes.size());
    }
    const RawSampleView view =
        is8Bit ? RawSampleView(bytes, {.byteCount = 1, .isSigned = options.isSigned == true})
               : detectFormat(bytes, options);
    const int width = std::max(determineWidth(view, options), 1);
    HeightSamples samples{.size = {width, view.size() / width}, .sourceBitDepth = is8Bit ? 8 : 16};
    checkHeightmapSize(samples.size);
    samples.values.resize(static_cast<size_t>(view.size()));
    for (int index = 0; uint16_t& value : samples.values) {
        value = static_cast<uint16_t>(view[index++]);
    }
    if (!options.byteOrder && view.format().byteOrder == ByteOrder::Big) {
        samples.detectionNote += ' ' + formatTranslated("The samples were detected as big-endian.");
    }
    if (!options.isSigned && view.format().isSigned) {
        samples.detectionNote += ' ' + formatTranslated("The samples were detected as signed.");
    }
    return samples;
}

} // namespace voxplan
