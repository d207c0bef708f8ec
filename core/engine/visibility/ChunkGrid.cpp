#include "core/engine/visibility/ChunkGrid.h"

namespace voxplan {

void ChunkGrid::update(std::span<const Rect> removedTiles, std::span<const PositionedEntry> addedEntries) {
    Box bounds = m_bounds;
    if (!removedTiles.empty()) {
        for (const Rect& tileRange : removedTiles) {
            forEach(Box::fromFootprint(tileRange, m_bounds.min.y, m_bounds.max.y).intersected(m_bounds),
                    [&](Vec3i chunk) { m_entries[m_bounds.indexOf(chunk)] = {}; });
        }
        bounds = {};
        forEach(m_bounds, [&](Vec3i chunk) {
            bounds = m_entries[m_bounds.indexOf(chunk)].connectivity
                         ? bounds.united(Box::fromCenterAndRadius(chunk, 0))
                         : bounds;
        });
    }
    for (const auto& [chunk, entry] : addedEntries) {
        bounds = bounds.united(Box::fromCenterAndRadius(chunk, 0));
    }
    if (bounds != m_bounds) {
        std::vector<Entry> entries(static_cast<size_t>(bounds.volume()));
        forEach(bounds.intersected(m_bounds), [&](Vec3i chunk) {
            entries[bounds.indexOf(chunk)] = std::move(m_entries[m_bounds.indexOf(chunk)]);
        });
        m_entries = std::move(entries);
        m_bounds = bounds;
    }
    for (const auto& [chunk, entry] : addedEntries) {
        m_entries[m_bounds.indexOf(chunk)] = entry;
    }
}

} // namespace voxplan
