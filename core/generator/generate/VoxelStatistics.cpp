#include "core/generator/generate/VoxelStatistics.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <bit>
#include <utility>

namespace voxplan {

static_assert(std::endian::native == std::endian::little, "fingerprints hash numbers as they lie in memory");

namespace {

/// Calls `visit(state, length)` for each run of equal states in `voxels`, which holds at most one brick.
template <typename Visit>
void forEachRun(std::span<const StateId> voxels, Visit&& visit) {
    // Run ends are collected first, because a branch per voxel would be mispredicted too often.
    std::array<uint16_t, brickVolume> runEnds; // NOLINT(*-member-init)
    size_t count = 0;
    for (size_t voxel = 1; voxel < voxels.size(); ++voxel) {
        runEnds[count] = static_cast<uint16_t>(voxel);
        count += voxels[voxel] != voxels[voxel - 1] ? 1 : 0;
    }
    runEnds[count++] = static_cast<uint16_t>(voxels.size());
    size_t start = 0;
    for (const size_t end : std::span(runEnds).first(count)) {
        visit(voxels[start], end - start);
        start = end;
    }
}

} // namespace

VoxelStatistics::VoxelStatistics(const Palette& palette, const Box& box)
    : m_palette(palette),
      m_box(box),
      m_chunks(box.toGridCoordinates(chunkSize)),
      m_chunkHashes(static_cast<size_t>(m_chunks.volume())),
      m_counts(palette.materials().size()) {
    for (const Material& material : palette.materials()) {
        m_nameKeys.push_back(RandomKey()(material.name));
    }
}

uint64_t VoxelStatistics::hashState(StateId state) const {
    Voxel attributes = m_palette.voxel(state);
    const MaterialId material = std::exchange(attributes.material, 0);
    return m_nameKeys[material].bits() + attributes.bits() * 0x9e3779b97f4a7c15U;
}

void VoxelStatistics::addChunk(Vec3i position, const Chunk& chunk) {
    const Box localBox = m_box.translated(position * -chunkSize).intersected(chunkExtent);
    std::vector<int64_t> counts(m_counts.size());
    thread_local std::vector<uint64_t> runHashes;
    runHashes.clear();
    const auto addRun = [&](StateId state, size_t length) {
        runHashes.push_back(hashState(state) + length * 0xd1342543de82ef95U);
        counts[m_palette.voxel(state).material] += static_cast<int64_t>(length);
    };
    forEach(localBox.toGridCoordinates(brickSize), [&](Vec3i brickPosition) {
        const Box brickBox = brickExtent.translated(brickPosition * brickSize).intersected(localBox);
        const size_t brick = Chunk::getBrickIndex(brickBox.min);
        const auto volume = static_cast<size_t>(brickBox.volume());
        if (!chunk.isMixed(brick)) {
            addRun(chunk.uniformState(brick), volume);
        } else if (volume == brickVolume) {
            forEachRun(chunk.voxels(brick), addRun);
        } else {
            std::array<StateId, brickVolume> gathered{};
            forEach(brickBox, [&](Vec3i cell) { gathered[brickBox.indexOf(cell)] = chunk.at(cell); });
            forEachRun(std::span(gathered).first(volume), addRun);
        }
    });
    m_chunkHashes[m_chunks.indexOf(position)] =
        XXH3_64bits(runHashes.data(), runHashes.size() * sizeof(uint64_t));
    const std::scoped_lock lock(m_countsMutex);
    std::ranges::transform(m_counts, counts, m_counts.begin(), std::plus());
}

std::map<std::string, int64_t> VoxelStatistics::getMaterialCounts() const {
    std::map<std::string, int64_t> countsByName;
    for (size_t material = 0; material < m_counts.size(); ++material) {
        if (m_counts[material] > 0 || material == air) {
            countsByName[m_palette.materials()[material].name] = m_counts[material];
        }
    }
    return countsByName;
}

std::string VoxelStatistics::formatFingerprint() const {
    return fmt::format("{:016x}", XXH3_64bits(m_chunkHashes.data(), m_chunkHashes.size() * sizeof(uint64_t)));
}

std::string computeFingerprint(const World& world, const Box& box, Progress& progress) {
    VoxelStatistics statistics(world.palette(), box);
    world.generate(box, progress,
                   [&](Vec3i position, const Chunk& chunk) { statistics.addChunk(position, chunk); });
    return statistics.formatFingerprint();
}

std::string computeFingerprint(const World& world, const Box& box) {
    Progress unusedProgress;
    return computeFingerprint(world, box, unusedProgress);
}

} // namespace voxplan
