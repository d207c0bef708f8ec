#pragma once

#include "core/generator/base/Geometry.h"

#include <memory>
#include <string>
#include <vector>

namespace voxplan {

/// A 16-bit height image for graph nodes to sample. It is immutable, so copies of a document share it.
struct Heightmap {
    static constexpr int maxSideLength = 8192;
    /// The limit on the total size of `encodedData` in a document. A heightmap of the maximum size fits even
    /// if it is incompressible.
    static constexpr size_t maxTotalBytes = size_t{172} << 20U;

    std::string name = "heightmap";
    /// The pixel counts from west to east and from north to south.
    Vec2i size{1, 1};
    std::string encodedData;
    /// Row-major, starting in the north. Not serialized; decoded from `encodedData` on load.
    std::vector<uint16_t> samples;
};

using Heightmaps = std::vector<std::shared_ptr<const Heightmap>>;

/// The heightmap's name is a hash of its contents.
std::shared_ptr<const Heightmap> createHeightmap(Vec2i size, std::vector<uint16_t> samples);

/// Returns null if no heightmap is called `name`.
std::shared_ptr<const Heightmap> findHeightmap(const Heightmaps& heightmaps, const std::string& name);

/// Throws an Error if a side of `size` exceeds `Heightmap::maxSideLength`.
void checkHeightmapSize(Vec2i size);
/// Throws an Error if the total size of `heightmaps` exceeds the document limits.
void checkHeightmapLimits(const Heightmaps& heightmaps);

/// Decodes the `samples` of heightmaps loaded from a document. Throws an Error that identifies any invalid
/// entry.
void decodeHeightmaps(Heightmaps& heightmaps);

} // namespace voxplan
