#include "views/viewport/rendering/SectorFeed.h"

namespace voxplan {

std::shared_ptr<SectorFeed> SectorFeed::create() {
    return {new SectorFeed, [](SectorFeed* feed) { feed->deleteLater(); }};
}

void SectorFeed::buildSector(const SectorBuildTask& work, const World& world, const VoxelStore& store) {
    std::vector<ChunkGeometry> chunks = meshSector(work, world, store);
    const std::scoped_lock lock(m_mutex);
    m_pendingChanges.undergroundRanges[work.sector] = work.undergroundRange;
    for (ChunkGeometry& geometry : chunks) {
        m_totalBytes +=
            geometry.estimateMemoryUsage() -
            std::exchange(m_chunkBytes[work.sector][geometry.chunk], geometry.estimateMemoryUsage());
        m_pendingChanges.chunks.push_back(std::move(geometry));
    }
}

void SectorFeed::removeSector(Vec2i sector) {
    for (const auto& [chunk, bytes] : m_chunkBytes[sector]) {
        m_totalBytes -= bytes;
    }
    m_chunkBytes.erase(sector);
    m_pendingChanges.undergroundRanges.erase(sector);
    std::erase_if(m_pendingChanges.chunks, [&](const ChunkGeometry& geometry) {
        return computeSectorColumns(sector).contains(geometry.chunk.column() * chunkSize);
    });
    m_pendingChanges.unloadedSectors.push_back(sector);
}

void SectorFeed::flush() {
    if (!m_pendingChanges.unloadedSectors.empty() || !m_pendingChanges.chunks.empty()) {
        Q_EMIT changed(std::exchange(m_pendingChanges, {}));
    }
}

} // namespace voxplan
