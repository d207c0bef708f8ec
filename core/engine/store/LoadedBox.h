#pragma once

#include "core/engine/store/VoxelStore.h"
#include "core/generator/generate/VoxelStatistics.h"

namespace voxplan {

/// Throws an Error if `box` is empty, is outside the world, or has more than `maxVolume` voxels.
void validateBox(const Box& box, int64_t maxVolume);

/// A box of a world, fully generated into its own store.
class LoadedBox {
public:
    static constexpr int64_t maxVolume = int64_t{1} << 32U;

    /// `world` must outlive this object.
    LoadedBox(const World& world, const Box& box, Progress& progress);

    const World& world() const { return m_world; }
    const Box& box() const { return m_box; }
    /// The store holds every chunk that overlaps the box, so it may extend past the box.
    const VoxelStore& store() const { return m_store; }

    void accumulateStatistics(VoxelStatistics& statistics, Progress& progress) const;

private:
    const World& m_world;
    Box m_box;
    VoxelStore m_store;
};

} // namespace voxplan
