#pragma once

#include "core/generator/base/Geometry.h"
#include "core/generator/base/Interval.h"

#include <optional>
#include <string>
#include <vector>

namespace voxplan {

enum class HeightEncoding : uint8_t { Gray, Alpha, TerrainRgb, Terrarium };
inline constexpr const char* heightEncodingNames[] = {"grey", "alpha", "terrain-rgb", "terrarium"};

enum class ByteOrder : uint8_t { Little, Big };
inline constexpr const char* byteOrderNames[] = {"little", "big"};

/// How to decode a heightmap file. An unset option is detected from the data.
struct HeightmapOptions {
    /// For images.
    std::optional<HeightEncoding> encoding;
    /// For raw files. `width` is the pixel count of a row.
    std::optional<int> width;
    std::optional<ByteOrder> byteOrder;
    std::optional<bool> isSigned;
};

/// The decoded pixels of a heightmap file.
struct HeightSamples {
    Vec2i size;
    /// Row-major from the north, scaled to the 16-bit range. Signed samples are offset by 32768.
    std::vector<uint16_t> values;
    Interval<uint16_t> valueRange;
    int sourceBitDepth = 16;
    /// The elevations in meters of sample values 0 and 65535, if the encoding defines them.
    std::optional<Interval<double>> elevations;
    /// User-facing sentences, each preceded by a space, that report any detected non-default interpretation.
    std::string detectionNote;
};

} // namespace voxplan
