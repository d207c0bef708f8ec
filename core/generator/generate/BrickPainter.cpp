#include "core/generator/generate/BrickPainter.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/generator/generate/BrickPainter.cpp"
#include <hwy/foreach_target.h>

#include "core/generator/base/Simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxplan::HWY_NAMESPACE {
namespace {

// A vector holds up to four vertically stacked rows of eight voxels, so all its rows use the same eight
// columns.
constexpr hn::CappedTag<uint16_t, 32> stateTag;
constexpr hn::CappedTag<int16_t, 32> heightTag;
constexpr size_t voxelsPerVector = hn::MaxLanes(stateTag);
using States = hn::Vec<decltype(stateTag)>;
using Heights = hn::Vec<decltype(heightTag)>;

constexpr size_t rowLength = brickSize;
constexpr size_t sliceSize = rowLength * rowLength;

constexpr std::array<int16_t, sliceSize> voxelLayers = [] {
    std::array<int16_t, sliceSize> layers{};
    for (size_t i = 0; i < sliceSize; ++i) {
        layers[i] = static_cast<int16_t>(i / rowLength);
    }
    return layers;
}();

template <typename T>
HWY_INLINE auto loadColumns(const StackColumns::PerColumn<T>& values, size_t voxel) {
    return hn::LoadDup128(hn::CappedTag<T, 32>(), &values[voxel / sliceSize * rowLength + voxel % rowLength]);
}

HWY_INLINE Heights loadLayers(size_t voxel) {
    return hn::LoadU(heightTag, &voxelLayers[voxel % sliceSize]);
}

/// The exact altitude does not matter far from the ground, so it is clamped to fit 16 bits.
HWY_INLINE Heights loadAltitudes(size_t voxel, int bottom) {
    return loadLayers(voxel) + hn::Set(heightTag, static_cast<int16_t>(std::clamp(bottom, -30000, 30000)));
}

HWY_INLINE States broadcastState(int value) {
    return hn::Set(stateTag, static_cast<uint16_t>(value));
}

HWY_INLINE States selectStates(hn::Mask<decltype(heightTag)> mask, States ifTrue, States ifFalse) {
    return hn::IfThenElse(hn::RebindMask(stateTag, mask), ifTrue, ifFalse);
}

/// Successive bands' random values differ by the golden ratio, so even a few bands approximate the material
/// probabilities.
void paintUndergroundKernel(const StackColumns& columns, int bottom, int bandThickness,
                            const UndergroundPass& pass, StateId* HWY_RESTRICT brick) {
    constexpr int goldenRatioStep = 40503;
    constexpr int signBit = 0x8000;
    const States firstBand = broadcastState(floorDiv(bottom, bandThickness));
    const States offsetInBand = broadcastState(floorMod(bottom, bandThickness));
    const States halfReciprocal = broadcastState(signBit / bandThickness + 1);
    const std::span intervals(pass.span->intervals);
    const bool coversAll = !pass.biome && pass.firstLayer == 0;
    // Processes several vectors per iteration, so that each interval is loaded once for all of them.
    constexpr size_t unrollCount = 4;
    for (size_t first = 0; first < brickVolume; first += unrollCount * voxelsPerVector) {
        Heights randomValues[unrollCount];
        States rockStates[unrollCount];
        for (size_t i = 0, voxel = first; i < unrollCount; ++i, voxel += voxelsPerVector) {
            const States height = hn::BitCast(stateTag, loadLayers(voxel)) + offsetInBand +
                                  loadColumns(columns.bandOffset, voxel);
            const States band = firstBand + hn::MulHigh(height + height, halfReciprocal);
            randomValues[i] = hn::BitCast(heightTag, band * broadcastState(goldenRatioStep) +
                                                         loadColumns(columns.bandPhase, voxel));
            rockStates[i] = broadcastState(intervals.front().state);
        }
        for (const UndergroundSpan::MaterialInterval interval : intervals.subspan(1)) {
            const Heights threshold = hn::Set(heightTag, static_cast<int16_t>(interval.threshold - signBit));
            for (size_t i = 0; i < unrollCount; ++i) {
                rockStates[i] =
                    selectStates(randomValues[i] < threshold, rockStates[i], broadcastState(interval.state));
            }
        }
        for (size_t i = 0, voxel = first; i < unrollCount; ++i, voxel += voxelsPerVector) {
            States rock = rockStates[i];
            if (!coversAll) {
                const States previous = hn::LoadU(stateTag, brick + voxel);
                if (pass.biome) {
                    rock = hn::IfThenElse(loadColumns(columns.biome, voxel) == broadcastState(*pass.biome),
                                          rock, previous);
                }
                rock = selectStates(loadLayers(voxel) <
                                        hn::Set(heightTag, static_cast<int16_t>(pass.firstLayer)),
                                    previous, rock);
            }
            hn::StoreU(rock, stateTag, brick + voxel);
        }
    }
}

void paintSurfaceKernel(const StackColumns& columns, int bottom, StateId* HWY_RESTRICT brick) {
    for (size_t voxel = 0; voxel < brickVolume; voxel += voxelsPerVector) {
        const Heights y = loadAltitudes(voxel, bottom);
        const Heights ground = loadColumns(columns.ground, voxel);
        const States soil =
            selectStates(y == ground, loadColumns(columns.top, voxel), loadColumns(columns.dirt, voxel));
        const States below = selectStates(y < loadColumns(columns.soilBottom, voxel),
                                          hn::LoadU(stateTag, brick + voxel), soil);
        const States above = selectStates(y > loadColumns(columns.waterTop, voxel), broadcastState(air),
                                          loadColumns(columns.water, voxel));
        hn::StoreU(selectStates(y > ground, above, below), stateTag, brick + voxel);
    }
}

void carveCavesKernel(const StackColumns& columns, int bottom, const uint8_t* HWY_RESTRICT solid,
                      StateId* HWY_RESTRICT brick) {
    for (size_t voxel = 0; voxel < brickVolume; voxel += voxelsPerVector) {
        const auto keepMask = hn::Or(hn::LoadMaskBits(heightTag, solid + voxel / rowLength),
                                     loadAltitudes(voxel, bottom) > loadColumns(columns.caveCeiling, voxel));
        hn::StoreU(hn::IfThenElseZero(hn::RebindMask(stateTag, keepMask), hn::LoadU(stateTag, brick + voxel)),
                   stateTag, brick + voxel);
    }
}

} // namespace
} // namespace voxplan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxplan {

HWY_EXPORT(paintUndergroundKernel);
HWY_EXPORT(paintSurfaceKernel);
HWY_EXPORT(carveCavesKernel);

void paintUnderground(const StackColumns& columns, int bottom, int bandThickness, const UndergroundPass& pass,
                      Chunk::Brick brick) {
    HWY_DYNAMIC_DISPATCH(paintUndergroundKernel)(columns, bottom, bandThickness, pass, brick.data());
}

void paintSurface(const StackColumns& columns, int bottom, Chunk::Brick brick) {
    HWY_DYNAMIC_DISPATCH(paintSurfaceKernel)(columns, bottom, brick.data());
}

void carveCaves(const StackColumns& columns, int bottom, const BrickBits& solid, Chunk::Brick brick) {
    HWY_DYNAMIC_DISPATCH(carveCavesKernel)(columns, bottom, solid.data(), brick.data());
}

} // namespace voxplan
#endif
