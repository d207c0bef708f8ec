#include "core/generator/sculpt/StructureSpatialIndex.h"

namespace voxplan {

StructureSpatialIndex::StructureSpatialIndex(std::span<const Structure> structures) {
    for (size_t index = 0; index < structures.size(); ++index) {
        forEach(structures[index].bounds.toGridCoordinates(chunkSize),
                [&](Vec3i chunk) { m_indicesByChunk[chunk].push_back(index); });
    }
}

std::span<const size_t> StructureSpatialIndex::findOverlapping(Vec3i chunk) const {
    const auto entry = m_indicesByChunk.find(chunk);
    return entry == m_indicesByChunk.end() ? std::span<const size_t>() : entry->second;
}

} // namespace voxplan
