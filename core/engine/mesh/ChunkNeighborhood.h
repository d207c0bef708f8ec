#pragma once

#include "core/engine/mesh/StateTraits.h"
#include "core/engine/store/VoxelStore.h"
#include "core/generator/generate/World.h"

#include <bit>

namespace voxplan {

template <typename Visitor>
void forEachBit(uint64_t bits, Visitor&& visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(std::countr_zero(bits));
    }
}

/// A chunk with a one-voxel border, classified into bit rows along Z. Coordinates range from -1 to 32.
class ChunkNeighborhood {
public:
    static constexpr Box extent = chunkExtent.expanded(1);
    static constexpr size_t sideLength = extent.size().z;
    /// The bits of a row that are inside the chunk.
    static constexpr uint64_t interiorMask = uint64_t{0xffffffff} << 1U;

    /// Bit `z + 1` of a row represents the voxel at `z`.
    using Rows = std::array<uint64_t, sideLength * sideLength>;
    using RowsByClass = std::array<Rows, StateTraits::classCount>;

    static constexpr size_t getRowIndex(int x, int y) { return extent.footprint().indexOf({x, y}); }

    explicit ChunkNeighborhood(const Palette& palette);

    /// Voxels outside `clip` are read as air. Returns false early if the chunk can have no face.
    bool load(const VoxelStore& store, Vec3i chunkPosition, const std::optional<Box>& clip,
              const World* smartSurfaceWorld);

    StateId getState(Vec3i cell) const { return m_states[extent.indexOf(cell)]; }
    /// In the iteration order of `forEach(extent)`.
    const StateId* states() const { return m_states.data(); }
    /// The rows of class Air are unspecified.
    const Rows& rows(StateTraits::Class stateClass) const { return (*m_rows)[stateClass]; }
    /// Not valid for class Opaque.
    bool hasClass(StateTraits::Class stateClass) const { return (m_classMask >> stateClass & 1U) != 0; }
    const TraitTable& traits() const { return m_traits; }
    /// The cells of the partly filled voxels.
    const std::vector<Vec3i>& shapedCells() const { return m_shapedCells; }

private:
    TraitTable m_traits;
    std::vector<StateId> m_states;
    std::unique_ptr<RowsByClass> m_rows = std::make_unique<RowsByClass>();
    unsigned m_classMask = 0;
    std::vector<Vec3i> m_shapedCells;
};

} // namespace voxplan
