#pragma once

#include "core/generator/base/Chunk.h"
#include "core/generator/base/Random.h"

#include <memory>
#include <unordered_map>
#include <utility>

namespace voxplan {

/// A value for every column of the world, stored only for tiles that have been written. Tiles are
/// copy-on-write.
template <typename T>
class SparseRaster {
public:
    using Tile = std::array<T, chunkExtent.footprint().area()>;

    static constexpr size_t indexInTile(Vec2i column) {
        return chunkExtent.footprint().indexOf({column.x & (chunkSize - 1), column.z & (chunkSize - 1)});
    }

    bool empty() const { return m_tiles.empty(); }

    /// Returns null if the tile at `tilePosition` has never been written.
    const Tile* findTile(Vec2i tilePosition) const {
        const auto entry = m_tiles.find(tilePosition);
        return entry == m_tiles.end() ? nullptr : entry->second.get();
    }

    /// Returns (position, tile) pairs in unspecified order.
    const auto& tiles() const { return m_tiles; }

    Tile& getOrCreateTile(Vec2i position) {
        std::shared_ptr<Tile>& tile = m_tiles[position];
        if (tile.use_count() != 1) {
            tile = tile ? std::make_shared<Tile>(*tile) : std::make_shared<Tile>();
        }
        return *tile;
    }

    T at(Vec2i column) const {
        const Tile* tile = findTile(floorDiv(column, chunkSize));
        return tile == nullptr ? T{} : (*tile)[indexInTile(column)];
    }

    /// Caches the last tile lookup, for spatially coherent reads. The raster must not be modified while a
    /// reader is in use.
    class Reader {
    public:
        explicit Reader(const SparseRaster& raster) : m_raster(raster), m_tile(raster.findTile(m_position)) {}

        T at(Vec2i column) {
            if (const Vec2i position = floorDiv(column, chunkSize);
                std::exchange(m_position, position) != position) {
                m_tile = m_raster.findTile(position);
            }
            return m_tile == nullptr ? T{} : (*m_tile)[indexInTile(column)];
        }

    private:
        const SparseRaster& m_raster;
        Vec2i m_position;
        const Tile* m_tile;
    };

    T& operator[](Vec2i column) { return getOrCreateTile(floorDiv(column, chunkSize))[indexInTile(column)]; }

    /// Returns whether any tile that intersects `area` has been written.
    bool mayIntersect(const Rect& area) const {
        bool hasTile = false;
        forEach(area.toGridCoordinates(chunkSize),
                [&](Vec2i tilePosition) { hasTile = hasTile || m_tiles.contains(tilePosition); });
        return hasTile;
    }

private:
    struct PointHash {
        size_t operator()(Vec2i point) const noexcept { return RandomKey()(point).bits(); }
    };

    std::unordered_map<Vec2i, std::shared_ptr<Tile>, PointHash> m_tiles;
};

} // namespace voxplan
