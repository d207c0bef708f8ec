#include "core/generator/sculpt/StampCache.h"

namespace voxplan {

StampCache::StampCache(const Palette& palette, const Grading& grading, std::vector<Structure> structures)
    : m_palette(palette),
      m_grading(grading),
      m_structures(std::move(structures)),
      m_spatialIndex(m_structures),
      m_slots(m_structures.size()) {
    for (const Structure& structure : m_structures) {
        m_bounds = m_bounds.united(structure.bounds);
    }
}

size_t StampCache::cachedBytes() const {
    const std::scoped_lock lock(m_cacheMutex);
    return m_cachedBytes;
}

void StampCache::blitToChunk(Chunk& chunk, Vec3i chunkPosition) const {
    for (const size_t structureIndex : m_spatialIndex.findOverlapping(chunkPosition)) {
        getOrCreateStamp(structureIndex)->blitToChunk(chunk, chunkPosition, m_palette);
    }
}

const Structure* StampCache::findOwner(Vec3i cell) const {
    const Structure* owner = nullptr;
    for (const size_t structureIndex : m_spatialIndex.findOverlapping(floorDiv(cell, chunkSize))) {
        const std::shared_ptr<const Stamp> stamp = getOrCreateStamp(structureIndex);
        if (stamp->bounds.contains(cell) && stamp->states[stamp->bounds.indexOf(cell)] != unknownState) {
            owner = &m_structures[structureIndex];
        }
    }
    return owner;
}

std::shared_ptr<const Stamp> StampCache::getOrCreateStamp(size_t structureIndex) const {
    Slot& slot = m_slots[structureIndex];
    const std::scoped_lock sculptLock(slot.sculptMutex);
    if (auto cachedStamp = slot.stamp.lock()) {
        return cachedStamp;
    }

    const Box& bounds = m_structures[structureIndex].bounds;
    Sculptor sculptor(m_palette, bounds,
                      copyGradedColumns(m_grading, bounds.footprint().expanded(groundMargin)));
    m_structures[structureIndex].sculpt(sculptor);
    auto stamp = std::make_shared<const Stamp>(sculptor.createStamp());
    slot.stamp = stamp;

    const std::scoped_lock lock(m_cacheMutex);
    m_cache.push_back(stamp);
    for (m_cachedBytes += stamp->byteCount(); m_cachedBytes > maxCacheBytes; m_cache.pop_front()) {
        m_cachedBytes -= m_cache.front()->byteCount();
    }
    return stamp;
}

} // namespace voxplan
