// Converts a row of 32 voxels to a 32-bit mask. It is included once per Highway target, so the include guard
// toggles.
#if defined(VOXPLAN_STATE_ROWS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VOXPLAN_STATE_ROWS_INL
#undef VOXPLAN_STATE_ROWS_INL
#else
#define VOXPLAN_STATE_ROWS_INL
#endif

#include "core/generator/base/Chunk.h"
#include "core/generator/base/Simd-inl.h"

#include <cstring>

HWY_BEFORE_NAMESPACE();
namespace voxplan::HWY_NAMESPACE {

inline constexpr hn::CappedTag<StateId, chunkSize> stateTag;
inline constexpr size_t stateLaneCount = hn::MaxLanes(stateTag);

HWY_INLINE uint64_t packMaskBits(hn::Mask<decltype(stateTag)> mask) {
    uint8_t bytes[8]{};
    hn::StoreMaskBits(stateTag, mask, bytes);
    uint32_t packed = 0;
    std::memcpy(&packed, bytes, stateLaneCount / 8);
    return packed;
}

HWY_INLINE uint64_t computeStateMask(StateId state, const StateId* row) {
    uint64_t matchMask = 0;
    for (size_t z = 0; z < chunkSize; z += stateLaneCount) {
        matchMask |= packMaskBits(hn::LoadU(stateTag, row + z) == hn::Set(stateTag, state)) << z;
    }
    return matchMask;
}

} // namespace voxplan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
