#include "core/generator/terrain/NodeTypes.h"

#include "core/generator/terrain/NodeBounds.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/generator/terrain/NodeTypes.cpp"
#include <hwy/foreach_target.h>

#include "core/generator/base/Simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxplan::HWY_NAMESPACE {
namespace {

HWY_INLINE FloatVector loadRelative(const int32_t* coordinates, int32_t origin) {
    return hn::ConvertTo(floatTag, hn::LoadU(intTag, coordinates) - hn::Set(intTag, origin));
}

HWY_INLINE FloatVector addLanes(FloatVector a, FloatVector b) {
    return a + b;
}

HWY_INLINE FloatVector subtractLanes(FloatVector a, FloatVector b) {
    return a - b;
}

HWY_INLINE FloatVector multiplyLanes(FloatVector a, FloatVector b) {
    return a * b;
}

HWY_INLINE FloatVector divideLanes(FloatVector a, FloatVector b) {
    return a / hn::Max(b, splatFloat(bound::minDivisor));
}

HWY_INLINE FloatVector minLanes(FloatVector a, FloatVector b) {
    return hn::Min(a, b);
}

HWY_INLINE FloatVector maxLanes(FloatVector a, FloatVector b) {
    return hn::Max(a, b);
}

HWY_INLINE FloatVector length(FloatVector a, FloatVector b) {
    return hn::Sqrt(a * a + b * b);
}

HWY_INLINE FloatVector absLanes(FloatVector a) {
    return hn::Abs(a);
}

HWY_INLINE FloatVector floorLanes(FloatVector a) {
    return hn::Floor(a);
}

HWY_INLINE FloatVector stepLanes(FloatVector a) {
    return hn::IfThenElseZero(a > splatFloat(0), splatFloat(1));
}

HWY_INLINE FloatVector loadInput(const NodeCall& call, size_t port, size_t i) {
    return loadFloats(call.inputs[port] + (i & call.indexMasks[port]));
}

// Kernels copy `sharedCall`, so that the compiler can assume that the output does not alias it.

template <FloatVector (*BinaryOperation)(FloatVector, FloatVector)>
void runBinary(const NodeCall& sharedCall) {
    const NodeCall call = sharedCall;
    for (size_t i = 0; i < call.positions.count; i += simdLaneCount) {
        storeFloats(BinaryOperation(loadInput(call, 0, i), loadInput(call, 1, i)), call.output + i);
    }
}

void runConstant(const NodeCall& sharedCall) {
    const NodeCall call = sharedCall;
    const FloatVector value = splatFloat(std::get<float>(call.parameters));
    for (size_t i = 0; i < call.positions.count; i += simdLaneCount) {
        storeFloats(value, call.output + i);
    }
}

void runWorldY(const NodeCall& sharedCall) {
    const NodeCall call = sharedCall;
    for (size_t i = 0; i < call.positions.count; i += simdLaneCount) {
        storeFloats(loadRelative(call.positions.y + i, 0), call.output + i);
    }
}

void runNoise2D(const NodeCall& call) {
    sampleGradientNoise2D(std::get<NoiseParameters>(call.parameters), call.positions, call.inputs[0],
                          call.inputs[1], call.output);
}

void runNoise3D(const NodeCall& call) {
    sampleGradientNoise3D(std::get<NoiseParameters>(call.parameters), call.positions, call.output);
}

void runGullies(const NodeCall& call) {
    sampleGullyNoise(std::get<NoiseParameters>(call.parameters), call.positions, call.inputs[0],
                     call.inputs[1], call.output);
}

void runWhiteNoise(const NodeCall& call) {
    sampleWhiteNoise(std::get<NoiseParameters>(call.parameters).seed, call.positions, call.output);
}

template <CellularOutput Measure>
void runCellNoise(const NodeCall& call) {
    sampleCellularNoise(std::get<NoiseParameters>(call.parameters), Measure, call.positions, call.inputs[0],
                        call.inputs[1], call.output);
}

void runCallback(const NodeCall& call) {
    const ColumnFunction& function = *std::get<std::shared_ptr<const ColumnFunction>>(call.parameters);
    for (size_t i = 0; i < call.positions.count; ++i) {
        call.output[i] = function({call.positions.x[i], call.positions.z[i]});
    }
}

/// Outputs values in [0, 1], interpolated between pixel centers. The inputs offset the sample position.
void runHeightmap(const NodeCall& call) {
    const auto& [heightmap, center, pixelSize] = std::get<PlacedHeightmap>(call.parameters);
    const auto toPixelCoordinate = [scale = 1 / pixelSize](double offset, int pixelCount) {
        // The center is at a pixel corner even if `pixelCount` is odd, so that pixels align with columns.
        return std::min(std::max(0.0, offset * scale + floorDiv(pixelCount, 2) - 0.5), pixelCount - 1.0);
    };
    const auto getSample = [&image = *heightmap](int x, int z) -> double {
        return image
            .samples[static_cast<size_t>(std::min(z, image.size.z - 1)) * static_cast<size_t>(image.size.x) +
                     static_cast<size_t>(std::min(x, image.size.x - 1))];
    };
    for (size_t i = 0; i < call.positions.count; ++i) {
        const double x =
            toPixelCoordinate(call.positions.x[i] - center.x + 0.5 + call.inputs[0][i], heightmap->size.x);
        const double z =
            toPixelCoordinate(call.positions.z[i] - center.z + 0.5 + call.inputs[1][i], heightmap->size.z);
        const Vec2i pixel{static_cast<int>(x), static_cast<int>(z)};
        const auto interpolateRow = [&](int offsetZ) {
            return mix(getSample(pixel.x, pixel.z + offsetZ), getSample(pixel.x + 1, pixel.z + offsetZ),
                       x - pixel.x);
        };
        call.output[i] = static_cast<float>(mix(interpolateRow(0), interpolateRow(1), z - pixel.z) / 0xffff);
    }
}

/// Outputs a sawtooth in [0, 1]. The length of the direction is the frequency in cycles per voxel, and the
/// input offsets the phase.
void runSawtooth(const NodeCall& sharedCall) {
    const NodeCall call = sharedCall;
    const Vec2i step = (std::get<DirectedLine>(call.parameters).direction * 0x1p24).rounded();
    for (size_t i = 0; i < call.positions.count; i += simdLaneCount) {
        const UintVector phase = loadUints(call.positions.x + i) * splatUint(static_cast<uint32_t>(step.x)) +
                                 loadUints(call.positions.z + i) * splatUint(static_cast<uint32_t>(step.z));
        const FloatVector cycles =
            hn::ConvertTo(floatTag, hn::BitCast(intTag, phase & splatUint(0xffffff))) * splatFloat(0x1p-24F) +
            loadFloats(call.inputs[0] + i);
        storeFloats(cycles - hn::Floor(cycles), call.output + i);
    }
}

void runDistance(const NodeCall& sharedCall) {
    const NodeCall call = sharedCall;
    const Vec2i origin = std::get<Vec2i>(call.parameters);
    for (size_t i = 0; i < call.positions.count; i += simdLaneCount) {
        storeFloats(length(loadRelative(call.positions.x + i, origin.x),
                           loadRelative(call.positions.z + i, origin.z)),
                    call.output + i);
    }
}

void runProjection(const NodeCall& sharedCall) {
    const NodeCall call = sharedCall;
    const auto [origin, direction] = std::get<DirectedLine>(call.parameters);
    for (size_t i = 0; i < call.positions.count; i += simdLaneCount) {
        storeFloats(
            loadRelative(call.positions.x + i, origin.x) * splatFloat(static_cast<float>(direction.x)) +
                loadRelative(call.positions.z + i, origin.z) * splatFloat(static_cast<float>(direction.z)),
            call.output + i);
    }
}

template <FloatVector (*UnaryOperation)(FloatVector)>
void runUnary(const NodeCall& sharedCall) {
    const NodeCall call = sharedCall;
    for (size_t i = 0; i < call.positions.count; i += simdLaneCount) {
        storeFloats(UnaryOperation(loadFloats(call.inputs[0] + i)), call.output + i);
    }
}

void runRamp(const NodeCall& sharedCall) {
    const NodeCall call = sharedCall;
    const auto [from, to] = std::get<Ramp>(call.parameters);
    const FloatVector scale = splatFloat(1 / (to - from));
    for (size_t i = 0; i < call.positions.count; i += simdLaneCount) {
        const FloatVector t = clamp((loadFloats(call.inputs[0] + i) - splatFloat(from)) * scale, 0, 1);
        storeFloats(t * t * (splatFloat(3) - t - t), call.output + i);
    }
}

Bounds computeBoundsKernel(const float* values, size_t count) {
    // Two accumulator pairs, to shorten the dependency chain.
    FloatVector low = splatFloat(values[0]);
    FloatVector high = low;
    FloatVector otherLow = low;
    FloatVector otherHigh = low;
    size_t i = 0;
    for (; i + 2 * simdLaneCount <= count; i += 2 * simdLaneCount) {
        low = hn::Min(low, loadFloats(values + i));
        high = hn::Max(high, loadFloats(values + i));
        otherLow = hn::Min(otherLow, loadFloats(values + i + simdLaneCount));
        otherHigh = hn::Max(otherHigh, loadFloats(values + i + simdLaneCount));
    }
    Bounds bounds{hn::GetLane(hn::MinOfLanes(floatTag, hn::Min(low, otherLow))),
                  hn::GetLane(hn::MaxOfLanes(floatTag, hn::Max(high, otherHigh)))};
    for (; i < count; ++i) {
        bounds = {std::min(bounds.low, values[i]), std::max(bounds.high, values[i])};
    }
    return bounds;
}

/// Sums the contribution of each segment. Segments entirely above or below the batch's input range need no
/// per-sample work.
void runCurve(const NodeCall& sharedCall) {
    const NodeCall call = sharedCall;
    const auto& points = std::get<Curve>(call.parameters);
    const Bounds inputBounds = computeBoundsKernel(call.inputs[0], call.positions.count);
    const auto computeSegmentSlope = [&](size_t pointIndex) {
        return (points[pointIndex].out - points[pointIndex - 1].out) /
               (points[pointIndex].in - points[pointIndex - 1].in);
    };
    size_t pointIndex = 1;
    float baseValue = points.front().out;
    for (; pointIndex < points.size() && points[pointIndex].in <= inputBounds.low; ++pointIndex) {
        baseValue += (points[pointIndex].in - points[pointIndex - 1].in) * computeSegmentSlope(pointIndex);
    }
    runConstant({baseValue, call.positions, {}, call.output});
    for (; pointIndex < points.size() && !(inputBounds.high <= points[pointIndex - 1].in); ++pointIndex) {
        const float from = points[pointIndex - 1].in;
        const float to = points[pointIndex].in;
        const FloatVector gradient = splatFloat(computeSegmentSlope(pointIndex));
        for (size_t i = 0; i < call.positions.count; i += simdLaneCount) {
            const FloatVector segmentOffset =
                clamp(loadFloats(call.inputs[0] + i), from, to) - splatFloat(from);
            storeFloats(loadFloats(call.output + i) + segmentOffset * gradient, call.output + i);
        }
    }
}

/// For a fraction of 0 or 1 the output equals one input exactly, so skipping the other input is bit-exact.
void runBlend(const NodeCall& sharedCall) {
    const NodeCall call = sharedCall;
    for (size_t i = 0; i < call.positions.count; i += simdLaneCount) {
        const FloatVector from = loadFloats(call.inputs[0] + i);
        const FloatVector to = loadFloats(call.inputs[1] + i);
        const FloatVector fraction = loadFloats(call.inputs[2] + i);
        storeFloats(hn::IfThenElse(fraction <= splatFloat(0), from,
                                   hn::IfThenElse(fraction >= splatFloat(1), to, lerp(from, to, fraction))),
                    call.output + i);
    }
}

const NodeType* getNodeTypeTable() {
    static constexpr NodeType types[] = {
        {"constant", 0, false, runConstant, bound::constant},
        {"world Y", 0, true, runWorldY, nullptr},
        {"2D noise", 0, false, runNoise2D, nullptr},
        {"warped 2D noise", 2, false, runNoise2D, nullptr},
        {"3D noise", 0, true, runNoise3D, nullptr},
        {"gullies", 2, false, runGullies, nullptr},
        {"white noise", 0, false, runWhiteNoise, nullptr},
        {"cell distance", 2, false, runCellNoise<CellularOutput::Distance>, nullptr},
        {"cell edge", 2, false, runCellNoise<CellularOutput::EdgeDistance>, nullptr},
        {"cell number", 2, false, runCellNoise<CellularOutput::CellValue>, nullptr},
        {"picture", 2, false, runHeightmap, nullptr},
        {"foreign", 0, false, runCallback, nullptr},
        {"waves", 1, false, runSawtooth, nullptr},
        {"distance", 0, false, runDistance, nullptr},
        {"along", 0, false, runProjection, nullptr},
        {"add", 2, false, runBinary<addLanes>, bound::add},
        {"subtract", 2, false, runBinary<subtractLanes>, bound::subtract},
        {"multiply", 2, false, runBinary<multiplyLanes>, bound::multiply},
        {"divide", 2, false, runBinary<divideLanes>, bound::divide},
        {"min", 2, false, runBinary<minLanes>, bound::min},
        {"max", 2, false, runBinary<maxLanes>, bound::max},
        {"abs", 1, false, runUnary<absLanes>, bound::abs},
        {"floor", 1, false, runUnary<floorLanes>, bound::floor},
        {"step", 1, false, runUnary<stepLanes>, bound::step},
        {"length", 2, false, runBinary<length>, bound::length},
        {"ramp", 1, false, runRamp, bound::ramp},
        {"curve", 1, false, runCurve, bound::curve},
        {"blend", 3, false, runBlend, bound::blend},
        {"coarse", 1, false, nullptr, nullptr},
        {"shifted", 1, false, nullptr, nullptr},
    };
    static_assert(std::size(types) == static_cast<size_t>(NodeKind::Offset) + 1);
    return types;
}

} // namespace
} // namespace voxplan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxplan {

HWY_EXPORT(getNodeTypeTable);
HWY_EXPORT(computeBoundsKernel);

const NodeType& getNodeType(NodeKind kind) {
    return HWY_DYNAMIC_DISPATCH(getNodeTypeTable)()[static_cast<size_t>(kind)];
}

Bounds computeValueBounds(const float* values, size_t count) {
    return HWY_DYNAMIC_DISPATCH(computeBoundsKernel)(values, count);
}

} // namespace voxplan
#endif
