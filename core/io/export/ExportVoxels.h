#pragma once

#include "core/engine/store/VoxelStore.h"
#include "core/generator/base/Progress.h"
#include "core/generator/generate/VoxelStatistics.h"
#include "core/generator/generate/World.h"

namespace voxplan {

ExportLayer getExportLayer(const Structure& structure);

/// The voxels of one part of a world, without the layers that the export omits.
class ExportVoxels {
public:
    /// Thickness in voxels of the ground that a hollow export keeps, both downward and behind a cliff.
    static constexpr int shellThickness = 4;

    /// Voxels removed by hollowing become `interiorState`. If `statistics` is not null, it receives each
    /// chunk before hollowing.
    ExportVoxels(const World& world, const ExportSettings& settings, const Box& part,
                 const Progress& progress, VoxelStatistics* statistics = nullptr,
                 StateId interiorState = air);

    VoxelStore& store() { return m_store; }
    const VoxelStore& store() const { return m_store; }

    /// Returns the voxel count of the part for each state id.
    std::vector<int64_t> countStates() const;

private:
    Box m_part;
    VoxelStore m_store;
};

using SparseVoxelList = std::vector<std::pair<Vec3i, StateId>>;

/// Fills the chunks of `store` that intersect `box` with `voxels`, and with air elsewhere.
void storeSparseVoxels(const SparseVoxelList& voxels, const Box& box, VoxelStore& store);

/// Reads the voxels from `start` eastward into `row`.
void readRow(const VoxelStore::Reader& reader, Vec3i start, std::span<StateId> row);

} // namespace voxplan
