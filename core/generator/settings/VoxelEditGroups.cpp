#include "core/generator/settings/VoxelEditGroups.h"

#include <algorithm>
#include <set>

namespace voxplan {

VoxelEditGroups::VoxelEditGroups(VoxelEdits edits) : m_edits(std::move(edits)) {
    std::map<Vec3i, Box> boundsByBrick;
    for (const auto& chunk : m_edits) {
        std::array<Box, bricksPerChunk> localBounds{};
        chunk->forEachVoxel([&](Vec3i local, size_t /*editIndex*/) {
            Box& bounds = localBounds[brickGrid.indexOf(floorDiv(local, brickSize))];
            bounds = bounds.united(Box::fromCenterAndRadius(local, 0));
        });
        for (const Box& local : localBounds) {
            if (const Box bounds = local.translated(chunk->chunk * chunkSize); !bounds.empty()) {
                boundsByBrick[floorDiv(bounds.min, brickSize)] = bounds;
            }
        }
    }
    while (!boundsByBrick.empty()) {
        Box& groupBounds = m_bounds.emplace_back();
        for (std::vector pending{boundsByBrick.begin()->first}; !pending.empty();) {
            const Vec3i brick = pending.back();
            pending.pop_back();
            if (const auto entry = boundsByBrick.extract(brick)) {
                groupBounds = groupBounds.united(entry.mapped());
                m_groupByBrick[brick] = m_bounds.size() - 1;
                forEach(Box::fromCenterAndRadius(brick, 1),
                        [&](Vec3i neighbor) { pending.push_back(neighbor); });
            }
        }
    }
}

void VoxelEditGroups::forEachVoxelInChunk(const ChunkEdits& chunk, const Visitor& visitor) const {
    auto brick = m_groupByBrick.end();
    chunk.forEachVoxel([&](Vec3i local, size_t editIndex) {
        const Vec3i cell = chunk.chunk * chunkSize + local;
        if (brick == m_groupByBrick.end() || brick->first != floorDiv(cell, brickSize)) {
            brick = m_groupByBrick.find(floorDiv(cell, brickSize));
        }
        visitor(brick->second, cell, chunk.edits[editIndex]);
    });
}

void VoxelEditGroups::forEachVoxel(const Visitor& visitor) const {
    for (const auto& chunk : m_edits) {
        forEachVoxelInChunk(*chunk, visitor);
    }
}

VoxelEdits VoxelEditGroups::translateGroups(std::span<const Vec3i> offsets) const {
    std::set<Vec3i> changedChunks;
    for (const auto& [brick, group] : m_groupByBrick) {
        if (offsets[group] != Vec3i{}) {
            const Box source = brickExtent.translated(brick * brickSize);
            for (const Box& box : {source, source.translated(offsets[group])}) {
                forEach(box.toGridCoordinates(chunkSize), [&](Vec3i chunk) { changedChunks.insert(chunk); });
            }
        }
    }
    VoxelEdits result;
    std::vector<VoxelEdit> distinctEdits;
    std::map<std::tuple<VoxelEdit::Kind, std::string_view, uint32_t, int>, size_t> indexByEdit;
    std::vector<std::pair<Vec3i, size_t>> stationaryVoxels;
    std::vector<std::pair<Vec3i, size_t>> movedVoxels;
    for (const auto& chunk : m_edits) {
        if (!changedChunks.contains(chunk->chunk)) {
            result.push_back(chunk);
            continue;
        }
        forEachVoxelInChunk(*chunk, [&](size_t group, Vec3i cell, const VoxelEdit& edit) {
            const auto [entry, isNew] = indexByEdit.try_emplace(
                {edit.kind, edit.material, edit.tint.hex(), edit.shape}, distinctEdits.size());
            if (isNew) {
                distinctEdits.push_back(edit);
            }
            (offsets[group] == Vec3i{} ? stationaryVoxels : movedVoxels)
                .emplace_back(cell + offsets[group], entry->second);
        });
    }
    stationaryVoxels.append_range(movedVoxels);
    result.append_range(buildVoxelEdits(stationaryVoxels, distinctEdits));
    validateAndSortVoxelEdits(result);
    return result;
}

} // namespace voxplan
