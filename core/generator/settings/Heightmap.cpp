#include "core/generator/settings/Heightmap.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/SchemaValidation.h"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <xxhash.h>
#include <zlib.h>

namespace voxplan {
namespace {

std::string encodeBase64(std::span<const uint8_t> bytes) {
    using namespace boost::archive::iterators;
    using Encoder = base64_from_binary<transform_width<const uint8_t*, 6, 8>>;
    std::string text(Encoder(bytes.data()), Encoder(bytes.data() + bytes.size()));
    return text.append((4 - text.size() % 4) % 4, '=');
}

/// Returns no bytes if `text` is not valid base64.
std::vector<uint8_t> decodeBase64(std::string_view text) try {
    using namespace boost::archive::iterators;
    using Decoder = transform_width<binary_from_base64<const char*>, 8, 6>;
    std::vector<uint8_t> bytes(std::min(text.find('='), text.size()) * 3 / 4);
    std::copy_n(Decoder(text.data()), bytes.size(), bytes.begin());
    return bytes;
} catch (const boost::archive::iterators::dataflow_exception&) {
    return {};
}

/// Delta-encodes `samples` as all high bytes followed by all low bytes, which compresses well.
std::vector<uint8_t> encodeSampleDeltas(const std::vector<uint16_t>& samples) {
    std::vector<uint8_t> bytes(samples.size() * 2);
    for (size_t i = 0; i < samples.size(); ++i) {
        const auto delta = static_cast<uint16_t>(samples[i] - (i == 0 ? 0 : samples[i - 1]));
        bytes[i] = static_cast<uint8_t>(delta >> 8U);
        bytes[samples.size() + i] = static_cast<uint8_t>(delta);
    }
    return bytes;
}

std::vector<uint16_t> decodeHeightmapSamples(const Heightmap& heightmap, const JsonPointer& pointer) {
    const std::vector<uint8_t> compressed = decodeBase64(heightmap.encodedData);
    const auto count = static_cast<size_t>(Rect{{}, heightmap.size}.area());
    std::vector<uint8_t> bytes(count * 2);
    uLongf length = bytes.size();
    if (uncompress(bytes.data(), &length, compressed.data(), compressed.size()) != Z_OK ||
        length != bytes.size()) {
        throwValidationError(
            pointer, formatTranslated("the heightmap data is corrupt or does not have {} × {} samples.",
                                      heightmap.size.x, heightmap.size.z));
    }
    std::vector<uint16_t> samples(count);
    uint16_t sample = 0;
    for (size_t i = 0; i < count; ++i) {
        samples[i] = sample = static_cast<uint16_t>(sample + (bytes[i] << 8U | bytes[count + i]));
    }
    return samples;
}

} // namespace

std::shared_ptr<const Heightmap> createHeightmap(Vec2i size, std::vector<uint16_t> samples) {
    const std::vector<uint8_t> bytes = encodeSampleDeltas(samples);
    std::vector<uint8_t> compressed(compressBound(bytes.size()));
    uLongf length = compressed.size();
    if (compress2(compressed.data(), &length, bytes.data(), bytes.size(), Z_BEST_SPEED) != Z_OK) {
        throw std::bad_alloc();
    }
    std::string encodedData = encodeBase64({compressed.data(), length});
    const XXH64_hash_t hash =
        XXH3_64bits_withSeed(bytes.data(), bytes.size(), static_cast<XXH64_hash_t>(size.x));
    return std::make_shared<const Heightmap>(
        Heightmap{fmt::format("{:016x}", hash), size, std::move(encodedData), std::move(samples)});
}

std::shared_ptr<const Heightmap> findHeightmap(const Heightmaps& heightmaps, const std::string& name) {
    const auto match = std::ranges::find(heightmaps, name, &Heightmap::name);
    return match == heightmaps.end() ? nullptr : *match;
}

void checkHeightmapSize(Vec2i size) {
    if (std::max(size.x, size.z) > Heightmap::maxSideLength) {
        throw Error("a heightmap can be at most {} pixels a side, and this is {} × {}.",
                    Heightmap::maxSideLength, size.x, size.z);
    }
}

void checkHeightmapLimits(const Heightmaps& heightmaps) {
    constexpr int64_t maxPixelCount = int64_t{Heightmap::maxSideLength} * Heightmap::maxSideLength;
    size_t byteCount = 0;
    int64_t pixelCount = 0;
    for (const auto& heightmap : heightmaps) {
        byteCount += heightmap->encodedData.size();
        pixelCount += Rect{{}, heightmap->size}.area();
    }
    if (byteCount > Heightmap::maxTotalBytes || pixelCount > maxPixelCount) {
        throwValidationError(JsonPointer("/heightmaps"),
                             formatTranslated("the heightmaps total {0} pixels and {1} encoded bytes; the "
                                              "maximums are {2} × {2} pixels and {3} MiB.",
                                              pixelCount, byteCount, Heightmap::maxSideLength,
                                              Heightmap::maxTotalBytes >> 20U));
    }
}

void decodeHeightmaps(Heightmaps& heightmaps) {
    checkHeightmapLimits(heightmaps);
    for (size_t index = 0; index < heightmaps.size(); ++index) {
        Heightmap heightmap = *heightmaps[index];
        heightmap.samples = decodeHeightmapSamples(heightmap, JsonPointer("/heightmaps") / index / "packed");
        heightmaps[index] = std::make_shared<const Heightmap>(std::move(heightmap));
    }
}

} // namespace voxplan
