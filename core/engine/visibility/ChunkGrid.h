#pragma once

#include "core/engine/visibility/Connectivity.h"

namespace voxplan {

/// Connectivity of the loaded chunks, stored in a dense array because culling indexes each chunk's neighbors.
class ChunkGrid {
public:
    struct Entry {
        /// Null if the chunk is not loaded.
        std::shared_ptr<const Connectivity> connectivity;
        size_t triangleCount = 0;
    };

    using PositionedEntry = std::pair<Vec3i, Entry>;

    /// Removes every chunk in `removedTiles`, then inserts `addedEntries`.
    void update(std::span<const Rect> removedTiles, std::span<const PositionedEntry> addedEntries);

    /// Bounding box of the loaded chunks, in chunk coordinates.
    const Box& bounds() const { return m_bounds; }
    /// In the iteration order of `forEach` over `bounds()`.
    std::span<const Entry> entries() const { return m_entries; }

private:
    Box m_bounds;
    std::vector<Entry> m_entries;
};

} // namespace voxplan
