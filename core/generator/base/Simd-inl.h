// Aliases and helpers for Highway's 32-bit vectors. The file is included once per target, hence the toggling
// include guard. Kernels must not use MulAdd or the approximate reciprocals: their results differ between
// targets.

#if defined(VOXPLAN_SIMD_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef VOXPLAN_SIMD_INL
#undef VOXPLAN_SIMD_INL
#else
#define VOXPLAN_SIMD_INL
#endif

#include "core/generator/base/Noise.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace voxplan::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

static_assert(!HWY_HAVE_SCALABLE, "`lanes` is the lane count only on targets with fixed-size vectors");

inline constexpr hn::CappedTag<float, maxSimdLanes> floatTag;
inline constexpr hn::CappedTag<int32_t, maxSimdLanes> intTag;
inline constexpr hn::CappedTag<uint32_t, maxSimdLanes> uintTag;
inline constexpr size_t simdLaneCount = hn::MaxLanes(floatTag);

using FloatVector = hn::Vec<decltype(floatTag)>;
using UintVector = hn::Vec<decltype(uintTag)>;

HWY_INLINE FloatVector splatFloat(float value) {
    return hn::Set(floatTag, value);
}

HWY_INLINE UintVector splatUint(uint32_t value) {
    return hn::Set(uintTag, value);
}

HWY_INLINE FloatVector loadFloats(const float* source) {
    return hn::LoadU(floatTag, source);
}

HWY_INLINE UintVector loadUints(const int32_t* source) {
    return hn::BitCast(uintTag, hn::LoadU(intTag, source));
}

HWY_INLINE void storeFloats(FloatVector values, float* destination) {
    hn::StoreU(values, floatTag, destination);
}

HWY_INLINE FloatVector lerp(FloatVector from, FloatVector to, FloatVector t) {
    return from + (to - from) * t;
}

HWY_INLINE FloatVector clamp(FloatVector values, float low, float high) {
    return hn::Min(hn::Max(values, splatFloat(low)), splatFloat(high));
}

} // namespace voxplan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
