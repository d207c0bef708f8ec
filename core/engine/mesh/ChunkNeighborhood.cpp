#include "core/engine/mesh/ChunkNeighborhood.h"

#include "core/engine/mesh/SmartSurface.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/engine/mesh/ChunkNeighborhood.cpp"
#include <hwy/foreach_target.h>

#include "core/engine/mesh/StateRows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxplan::HWY_NAMESPACE {
namespace {

/// Most voxels are air or plain opaque states, which one table lookup classifies for a whole row. The others
/// are classified one state at a time. Returns a bit for each class found, except Opaque.
unsigned classifyRowsKernel(const StateId* HWY_RESTRICT states, TraitTable& traits,
                            ChunkNeighborhood::RowsByClass& rows) {
    constexpr hn::Repartition<uint8_t, decltype(stateTag)> byteTag;
    alignas(16) static constexpr uint8_t singleBits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
    const auto opaqueTable = hn::BitCast(stateTag, hn::LoadDup128(byteTag, traits.plainOpaqueMask().data()));
    const auto bitTable = hn::BitCast(stateTag, hn::LoadDup128(byteTag, singleBits));
    unsigned classMask = 0;
    const auto addToClass = [&](StateId state, size_t row, uint64_t voxelMask) {
        const StateTraits::Class stateClass = traits.getOrCompute(state).stateClass;
        rows[stateClass][row] |= voxelMask;
        classMask |= 1U << stateClass;
    };
    for (size_t row = 0; row < rows.front().size(); ++row, states += ChunkNeighborhood::sideLength) {
        const StateId* interiorStates = states + 1;
        uint64_t opaqueMask = 0;
        uint64_t remainingMask = ~computeStateMask(air, interiorStates) & 0xffffffffU;
        for (size_t z = 0; remainingMask != 0 && z < chunkSize; z += stateLaneCount) {
            const auto clampedStates = hn::Min(hn::LoadU(stateTag, interiorStates + z),
                                               hn::Set(stateTag, TraitTable::plainStateCount - 1));
            // The high byte of each lane indexes a zero entry.
            const auto bit = hn::TableLookupBytes(
                bitTable, hn::Or(hn::And(clampedStates, hn::Set(stateTag, 7)), hn::Set(stateTag, 0x800)));
            opaqueMask |= packMaskBits(hn::TestBit(
                              hn::TableLookupBytes(opaqueTable, hn::ShiftRight<3>(clampedStates)), bit))
                          << z;
        }
        rows[StateTraits::Opaque][row] = opaqueMask << 1U;
        for (remainingMask &= ~opaqueMask; remainingMask != 0;) {
            const StateId state = interiorStates[std::countr_zero(remainingMask)];
            const uint64_t voxelMask = computeStateMask(state, interiorStates);
            addToClass(state, row, voxelMask << 1U);
            remainingMask &= ~voxelMask;
        }
        if ((states[0] | interiorStates[chunkSize]) != air) {
            addToClass(states[0], row, 1U);
            addToClass(interiorStates[chunkSize], row, uint64_t{2} << chunkSize);
        }
    }
    return classMask;
}

} // namespace
} // namespace voxplan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxplan {

namespace {

HWY_EXPORT(classifyRowsKernel);

/// Returns true if every brick that overlaps `box` is uniformly air or not loaded.
bool isAirOrUnloaded(const VoxelStore::Reader& reader, const Box& box) {
    const auto isEmpty = [](const VoxelStore::Region& region) {
        return region.voxels == nullptr && (region.state == air || region.state == unknownState);
    };
    bool areAllEmpty = true;
    forEach(box.toGridCoordinates(chunkSize), [&](Vec3i chunkPosition) {
        if (!areAllEmpty) {
            return;
        }
        const Box overlap = getChunkBox(chunkPosition).intersected(box);
        const bool isUniform = reader.findRegion(overlap.min).size >= chunkSize;
        forEach((isUniform ? Box::fromCenterAndRadius(overlap.min, 0) : overlap).toGridCoordinates(brickSize),
                [&](Vec3i brickPosition) {
                    areAllEmpty = areAllEmpty && isEmpty(reader.findRegion(brickPosition * brickSize));
                });
    });
    return areAllEmpty;
}

} // namespace

ChunkNeighborhood::ChunkNeighborhood(const Palette& palette) : m_traits(palette), m_states(extent.volume()) {}

bool ChunkNeighborhood::load(const VoxelStore& store, Vec3i chunkPosition, const std::optional<Box>& clip,
                             const World* smartSurfaceWorld) {
    const Box box = extent.translated(chunkPosition * chunkSize);
    {
        const VoxelStore::Reader reader(store);
        if ((clip && box.intersected(*clip).empty()) || isAirOrUnloaded(reader, box)) {
            return false;
        }
        reader.copyBox(box, m_states);
        for (const auto& [cell, displayState] :
             smartSurfaceWorld != nullptr ? computeSmartSurfaceOverrides(*smartSurfaceWorld, reader, box)
                                          : StateOverrides()) {
            m_states[box.indexOf(cell)] = displayState;
        }
    }
    if (clip && box.intersected(*clip) != box) {
        const Box clippedBox = box.intersected(*clip);
        forEach(Box{box.min, {box.max.x, box.max.y, box.min.z + 1}}, [&](Vec3i rowStart) {
            StateId* row = &m_states[box.indexOf(rowStart)];
            const bool intersectsClip = clippedBox.contains({rowStart.x, rowStart.y, clippedBox.min.z});
            std::fill_n(row, intersectsClip ? clippedBox.min.z - box.min.z : 0, air);
            std::fill(row + (intersectsClip ? clippedBox.max.z - box.min.z : 0), row + sideLength, air);
        });
    }
    for (const auto stateClass : {StateTraits::Cutout, StateTraits::Translucent, StateTraits::Plant,
                                  StateTraits::Shaped, StateTraits::Unknown}) {
        if (hasClass(stateClass)) {
            (*m_rows)[stateClass].fill(0);
        }
    }
    m_classMask = HWY_DYNAMIC_DISPATCH(classifyRowsKernel)(m_states.data(), m_traits, *m_rows);
    m_shapedCells.clear();
    if (hasClass(StateTraits::Shaped)) {
        forEach(extent.footprint(), [&](Vec2i row) {
            forEachBit(rows(StateTraits::Shaped)[getRowIndex(row.x, row.z)],
                       [&](int bit) { m_shapedCells.push_back({row.x, row.z, bit - 1}); });
        });
    }
    return true;
}

} // namespace voxplan
#endif
