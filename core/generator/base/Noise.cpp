#include "core/generator/base/Noise.h"

#include "core/generator/base/Random.h"
#include "core/generator/base/Vector.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/generator/base/Noise.cpp"
#include <hwy/foreach_target.h>

#include "core/generator/base/Simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace voxplan::HWY_NAMESPACE {
namespace {

constexpr int fractionBits = 20;
constexpr uint32_t phaseUnitsPerCell = 1U << fractionBits;
constexpr uint32_t primeU = 0x9e3779b1U;
constexpr uint32_t primeV = 0x85ebca77U;
constexpr uint32_t primeW = 0xc2b2ae3dU;

HWY_INLINE UintVector mixHash(UintVector hash) {
    return (hash ^ hn::ShiftRight<15>(hash)) * splatUint(0x2c1b3c6dU);
}

/// Converts `hash`, read as a signed integer, to a float in ±2³¹.
HWY_INLINE FloatVector toSignedFloats(UintVector hash) {
    return hn::ConvertTo(floatTag, hn::BitCast(intTag, hash));
}

/// One axis of a phase: the hashes of the cell's two boundaries, the offset from each, and the interpolation
/// weight.
struct LatticeAxis {
    UintVector lowHash;
    UintVector highHash;
    FloatVector lowOffset;
    FloatVector highOffset;
    FloatVector weight;
};

HWY_INLINE LatticeAxis splitPhase(UintVector phase, uint32_t prime) {
    const FloatVector t =
        toSignedFloats(phase & splatUint(phaseUnitsPerCell - 1)) * splatFloat(1.0F / phaseUnitsPerCell);
    return {hn::ShiftRight<fractionBits>(phase) * splatUint(prime),
            hn::ShiftRight<fractionBits>(phase + splatUint(phaseUnitsPerCell)) * splatUint(prime), t,
            t - splatFloat(1), t * t * t * (t * (t * splatFloat(6) - splatFloat(15)) + splatFloat(10))};
}

/// A position on one octave's lattice. The lattice is rotated so that no feature aligns with a world axis.
struct Phase {
    UintVector u;
    UintVector v;

    /// Scales by √5 and rotates by 27°. Integer arithmetic makes the wraparound harmless.
    HWY_INLINE Phase toNextOctave() const {
        return {u + u + v + splatUint(0x3c6ef372U), v + v - u + splatUint(0x510e527fU)};
    }
};

/// The first octave's lattice.
struct Lattice {
    explicit Lattice(const NoiseParameters& noise)
        : key(noise.seed),
          step((Vec2::fromAngle(key("turn").uniform01()) * (phaseUnitsPerCell / noise.wavelength)).rounded()),
          verticalStep(
              static_cast<uint32_t>(roundToInt(phaseUnitsPerCell * noise.flattening / noise.wavelength))) {}

    HWY_INLINE UintVector computeVerticalPhase(UintVector y) const {
        return y * splatUint(verticalStep) + splatUint(startW);
    }

    HWY_INLINE Phase computePhase(const SamplePositions& positions, size_t i) const {
        const UintVector x = loadUints(positions.x + i);
        const UintVector z = loadUints(positions.z + i);
        const UintVector stepX = splatUint(static_cast<uint32_t>(step.x));
        const UintVector stepZ = splatUint(static_cast<uint32_t>(step.z));
        return {x * stepX + z * stepZ + splatUint(startU), z * stepX - x * stepZ + splatUint(startV)};
    }

    /// Transforms the vector (`x`, `z`) from world axes to lattice axes, in phase units.
    HWY_INLINE void transformToLattice(FloatVector& x, FloatVector& z) const {
        const FloatVector stepX = splatFloat(static_cast<float>(step.x));
        const FloatVector stepZ = splatFloat(static_cast<float>(step.z));
        const FloatVector u = x * stepX + z * stepZ;
        z = z * stepX - x * stepZ;
        x = u;
    }

    RandomKey key;
    Vec2i step;
    uint32_t verticalStep;
    uint32_t startU = key("u").bits32();
    uint32_t startV = key("v").bits32();
    uint32_t startW = key("w").bits32();
};

HWY_INLINE FloatVector evaluateCorner2D(UintVector hash, FloatVector u, FloatVector v) {
    const UintVector gradient = mixHash(hash);
    return toSignedFloats(gradient) * u + toSignedFloats(hn::ShiftLeft<10>(gradient)) * v;
}

HWY_INLINE FloatVector evaluateOctave2D(const Phase& phase, UintVector seed) {
    const LatticeAxis u = splitPhase(phase.u, primeU);
    const LatticeAxis v = splitPhase(phase.v, primeV);
    const UintVector lowRowHash = v.lowHash ^ seed;
    const UintVector highRowHash = v.highHash ^ seed;
    const FloatVector lowRowValue =
        lerp(evaluateCorner2D(u.lowHash ^ lowRowHash, u.lowOffset, v.lowOffset),
             evaluateCorner2D(u.highHash ^ lowRowHash, u.highOffset, v.lowOffset), u.weight);
    const FloatVector highRowValue =
        lerp(evaluateCorner2D(u.lowHash ^ highRowHash, u.lowOffset, v.highOffset),
             evaluateCorner2D(u.highHash ^ highRowHash, u.highOffset, v.highOffset), u.weight);
    return lerp(lowRowValue, highRowValue, v.weight) * splatFloat(1.6F * 0x1p-31F);
}

/// The noise value and its vertical derivative where a column intersects a horizontal lattice plane.
struct PlaneSample {
    FloatVector value;
    FloatVector slope;
};

HWY_INLINE PlaneSample evaluateCorner3D(UintVector hash, FloatVector u, FloatVector v) {
    const UintVector gradient = mixHash(hash);
    return {toSignedFloats(gradient) * u + toSignedFloats(hn::ShiftLeft<7>(gradient)) * v,
            toSignedFloats(hn::ShiftLeft<14>(gradient))};
}

HWY_INLINE PlaneSample lerpPlaneSamples(const PlaneSample& from, const PlaneSample& to, FloatVector t) {
    return {lerp(from.value, to.value, t), lerp(from.slope, to.slope, t)};
}

HWY_INLINE PlaneSample sampleLatticePlane(const LatticeAxis& u, const LatticeAxis& v, UintVector planeHash) {
    const UintVector lowRowHash = v.lowHash ^ planeHash;
    const UintVector highRowHash = v.highHash ^ planeHash;
    return lerpPlaneSamples(
        lerpPlaneSamples(evaluateCorner3D(u.lowHash ^ lowRowHash, u.lowOffset, v.lowOffset),
                         evaluateCorner3D(u.highHash ^ lowRowHash, u.highOffset, v.lowOffset), u.weight),
        lerpPlaneSamples(evaluateCorner3D(u.lowHash ^ highRowHash, u.lowOffset, v.highOffset),
                         evaluateCorner3D(u.highHash ^ highRowHash, u.highOffset, v.highOffset), u.weight),
        v.weight);
}

HWY_INLINE FloatVector interpolatePlanes(const PlaneSample& below, const PlaneSample& above,
                                         const LatticeAxis& w) {
    return lerp(below.value + below.slope * w.lowOffset, above.value + above.slope * w.highOffset, w.weight) *
           splatFloat(1.5F * 0x1p-31F);
}

/// Sums octaves, normalized so that the variance does not depend on the octave count.
class OctaveAccumulator {
public:
    explicit OctaveAccumulator(const NoiseParameters& noise)
        : m_gain(static_cast<float>(noise.gain)), m_ridged(noise.ridged) {
        double amplitudeSum = 0;
        double amplitude = 1;
        for (int octave = 0; octave < noise.octaveCount; ++octave) {
            amplitudeSum += m_ridged ? amplitude : amplitude * amplitude;
            amplitude *= noise.gain;
        }
        m_amplitude = static_cast<float>(1 / (m_ridged ? amplitudeSum : std::sqrt(amplitudeSum)));
    }

    HWY_INLINE FloatVector addOctave(FloatVector sum, FloatVector octave) const {
        if (m_ridged) {
            const FloatVector ridge =
                hn::Max(splatFloat(1) - hn::Abs(octave) * splatFloat(1.3F), splatFloat(0));
            octave = ridge * ridge;
        }
        return sum + octave * splatFloat(m_amplitude);
    }

    HWY_INLINE void advanceOctave() { m_amplitude *= m_gain; }

private:
    float m_gain;
    bool m_ridged;
    float m_amplitude = 1;
};

HWY_INLINE UintVector toPhaseOffset(FloatVector shift) {
    return hn::BitCast(uintTag, hn::ConvertTo(intTag, shift));
}

HWY_INLINE Phase computeShiftedPhase(const Lattice& lattice, const SamplePositions& positions, size_t i,
                                     const float* shiftX, const float* shiftZ) {
    const Phase phase = lattice.computePhase(positions, i);
    if (shiftX == nullptr) {
        return phase;
    }
    FloatVector u = clamp(loadFloats(shiftX + i), -1000, 1000);
    FloatVector v = clamp(loadFloats(shiftZ + i), -1000, 1000);
    lattice.transformToLattice(u, v);
    return {phase.u + toPhaseOffset(u), phase.v + toPhaseOffset(v)};
}

/// The height of the gully pattern, and a signed value for the side of the gully.
struct GullySample {
    FloatVector height;
    FloatVector side;
};

/// Evaluates parallel gullies through a random point near one lattice corner.
HWY_INLINE GullySample evaluateGullyCorner(UintVector hash, FloatVector perpendicularOffset) {
    const FloatVector cycles =
        perpendicularOffset + toSignedFloats(mixHash(hash)) * splatFloat(0.2F * 0x1p-31F);
    const FloatVector crestOffset = cycles - hn::Floor(cycles + splatFloat(0.5F));
    const FloatVector crestDistance = hn::Abs(crestOffset);
    return {splatFloat(1) - crestDistance * splatFloat(4),
            crestOffset * (splatFloat(0.5F) - crestDistance) * splatFloat(16)};
}

HWY_INLINE GullySample lerpGullySamples(const GullySample& from, const GullySample& to, FloatVector t) {
    return {lerp(from.height, to.height, t), lerp(from.side, to.side, t)};
}

HWY_INLINE GullySample evaluateGullyOctave(const Phase& phase, UintVector seed, FloatVector perpendicularU,
                                           FloatVector perpendicularV) {
    const LatticeAxis u = splitPhase(phase.u, primeU);
    const LatticeAxis v = splitPhase(phase.v, primeV);
    const FloatVector lowU = u.lowOffset * perpendicularU;
    const FloatVector highU = u.highOffset * perpendicularU;
    const FloatVector lowV = v.lowOffset * perpendicularV;
    const FloatVector highV = v.highOffset * perpendicularV;
    return lerpGullySamples(
        lerpGullySamples(evaluateGullyCorner(u.lowHash ^ v.lowHash ^ seed, lowU + lowV),
                         evaluateGullyCorner(u.highHash ^ v.lowHash ^ seed, highU + lowV), u.weight),
        lerpGullySamples(evaluateGullyCorner(u.lowHash ^ v.highHash ^ seed, lowU + highV),
                         evaluateGullyCorner(u.highHash ^ v.highHash ^ seed, highU + highV), u.weight),
        v.weight);
}

void runNoise2DKernel(const NoiseParameters& noise, const SamplePositions& positions, const float* shiftX,
                      const float* shiftZ, float* output) {
    const Lattice lattice(noise);
    const OctaveAccumulator initialAccumulator(noise);
    for (size_t i = 0; i < positions.count; i += simdLaneCount) {
        Phase phase = computeShiftedPhase(lattice, positions, i, shiftX, shiftZ);
        OctaveAccumulator accumulator = initialAccumulator;
        FloatVector sum = splatFloat(0);
        for (int octave = 0; octave < noise.octaveCount; ++octave) {
            sum = accumulator.addOctave(sum, evaluateOctave2D(phase, splatUint(noise.seed)));
            accumulator.advanceOctave();
            phase = phase.toNextOctave();
        }
        storeFloats(sum, output + i);
    }
}

void runNoise3DKernel(const NoiseParameters& noise, const SamplePositions& positions, float* output) {
    const Lattice lattice(noise);
    const OctaveAccumulator initialAccumulator(noise);
    const UintVector seed = splatUint(noise.seed);
    for (size_t i = 0; i < positions.count; i += simdLaneCount) {
        Phase phase = lattice.computePhase(positions, i);
        UintVector verticalPhase = lattice.computeVerticalPhase(loadUints(positions.y + i));
        OctaveAccumulator accumulator = initialAccumulator;
        FloatVector sum = splatFloat(0);
        for (int octave = 0; octave < noise.octaveCount; ++octave) {
            const LatticeAxis u = splitPhase(phase.u, primeU);
            const LatticeAxis v = splitPhase(phase.v, primeV);
            const LatticeAxis w = splitPhase(verticalPhase, primeW);
            sum =
                accumulator.addOctave(sum, interpolatePlanes(sampleLatticePlane(u, v, w.lowHash ^ seed),
                                                             sampleLatticePlane(u, v, w.highHash ^ seed), w));
            accumulator.advanceOctave();
            phase = phase.toNextOctave();
            verticalPhase = verticalPhase + verticalPhase;
        }
        storeFloats(sum, output + i);
    }
}

void runNoise3DColumnKernel(const NoiseParameters& noise, const SamplePositions& columns,
                            const SampleElevations& elevations, float* output) {
    const Lattice lattice(noise);
    const UintVector seed = splatUint(noise.seed);
    const size_t stride = getPaddedCount(columns.count);
    OctaveAccumulator accumulator(noise);
    for (int octave = 0; octave < noise.octaveCount; ++octave, accumulator.advanceOctave()) {
        LatticeAxis verticalAxes[SampleElevations::maxCount];
        uint32_t cellIndices[SampleElevations::maxCount];
        for (size_t elevationIndex = 0; elevationIndex < elevations.count; ++elevationIndex) {
            const auto y = static_cast<uint32_t>(elevations.first +
                                                 static_cast<int>(elevationIndex) * elevations.spacing);
            const UintVector verticalPhase =
                hn::ShiftLeftSame(lattice.computeVerticalPhase(splatUint(y)), octave);
            verticalAxes[elevationIndex] = splitPhase(verticalPhase, primeW);
            cellIndices[elevationIndex] = hn::GetLane(verticalPhase) >> fractionBits;
        }
        for (size_t i = 0; i < columns.count; i += simdLaneCount) {
            Phase phase = lattice.computePhase(columns, i);
            for (int previousOctave = 0; previousOctave < octave; ++previousOctave) {
                phase = phase.toNextOctave();
            }
            const LatticeAxis u = splitPhase(phase.u, primeU);
            const LatticeAxis v = splitPhase(phase.v, primeV);
            PlaneSample below{splatFloat(0), splatFloat(0)};
            PlaneSample above = below;
            for (size_t elevationIndex = 0; elevationIndex < elevations.count; ++elevationIndex) {
                const LatticeAxis& w = verticalAxes[elevationIndex];
                if (elevationIndex == 0 || cellIndices[elevationIndex] != cellIndices[elevationIndex - 1]) {
                    const bool isAdjacentCell = elevationIndex > 0 && cellIndices[elevationIndex] ==
                                                                          cellIndices[elevationIndex - 1] + 1;
                    below = isAdjacentCell ? above : sampleLatticePlane(u, v, w.lowHash ^ seed);
                    above = sampleLatticePlane(u, v, w.highHash ^ seed);
                }
                float* sum = output + elevationIndex * stride + i;
                storeFloats(accumulator.addOctave(octave == 0 ? splatFloat(0) : loadFloats(sum),
                                                  interpolatePlanes(below, above, w)),
                            sum);
            }
        }
    }
}

void runGullyNoiseKernel(const NoiseParameters& noise, const SamplePositions& positions, const float* slopeX,
                         const float* slopeZ, float* output) {
    // How much the side of a gully deflects the next octave. The deflection produces the branching.
    constexpr float branchingFactor = 0.8F;
    const Lattice lattice(noise);
    for (size_t i = 0; i < positions.count; i += simdLaneCount) {
        Phase phase = lattice.computePhase(positions, i);
        FloatVector uphillU = loadFloats(slopeX + i);
        FloatVector uphillV = loadFloats(slopeZ + i);
        lattice.transformToLattice(uphillU, uphillV);
        FloatVector sum = splatFloat(0);
        float amplitude = 1;
        for (int octave = 0; octave < noise.octaveCount; ++octave) {
            const FloatVector length = hn::Sqrt(uphillU * uphillU + uphillV * uphillV + splatFloat(1e-6F));
            const FloatVector perpendicularU = hn::Neg(uphillV) / length;
            const FloatVector perpendicularV = uphillU / length;
            const GullySample gully =
                evaluateGullyOctave(phase, splatUint(noise.seed), perpendicularU, perpendicularV);
            sum = sum + gully.height * splatFloat(amplitude);

            const FloatVector deflection = gully.side * splatFloat(branchingFactor);
            const FloatVector deflectedU = perpendicularV - perpendicularU * deflection;
            const FloatVector deflectedV = hn::Neg(perpendicularU) - perpendicularV * deflection;
            uphillU = deflectedU + deflectedU + deflectedV;
            uphillV = deflectedV + deflectedV - deflectedU;
            phase = phase.toNextOctave();
            amplitude *= static_cast<float>(noise.gain);
        }
        storeFloats(sum, output + i);
    }
}

void runCellularNoiseKernel(const NoiseParameters& noise, CellularOutput outputKind,
                            const SamplePositions& positions, const float* shiftX, const float* shiftZ,
                            float* output) {
    const Lattice lattice(noise);
    const FloatVector jitter = splatFloat(static_cast<float>(noise.gain) * 0x1p-32F);
    const FloatVector cellSize = splatFloat(static_cast<float>(noise.wavelength));
    for (size_t i = 0; i < positions.count; i += simdLaneCount) {
        const Phase phase = computeShiftedPhase(lattice, positions, i, shiftX, shiftZ);
        FloatVector nearestSquaredDistance = splatFloat(100);
        FloatVector secondSquaredDistance = nearestSquaredDistance;
        FloatVector cellValue = splatFloat(0);
        for (int neighborIndex = 0; neighborIndex < 9; ++neighborIndex) {
            const Vec2i neighborOffset{neighborIndex / 3 - 1, neighborIndex % 3 - 1};
            const LatticeAxis u = splitPhase(
                phase.u + splatUint(static_cast<uint32_t>(neighborOffset.x) * phaseUnitsPerCell), primeU);
            const LatticeAxis v = splitPhase(
                phase.v + splatUint(static_cast<uint32_t>(neighborOffset.z) * phaseUnitsPerCell), primeV);
            const UintVector hashU = mixHash(mixHash(u.lowHash ^ splatUint(noise.seed)) ^ v.lowHash);
            const UintVector hashV = mixHash(hashU);
            const FloatVector offsetU = splatFloat(static_cast<float>(neighborOffset.x) + 0.5F) +
                                        toSignedFloats(hashU) * jitter - u.lowOffset;
            const FloatVector offsetV = splatFloat(static_cast<float>(neighborOffset.z) + 0.5F) +
                                        toSignedFloats(hashV) * jitter - v.lowOffset;
            const FloatVector squaredDistance = offsetU * offsetU + offsetV * offsetV;
            cellValue = hn::IfThenElse(squaredDistance < nearestSquaredDistance,
                                       toSignedFloats(hn::ShiftRight<8>(mixHash(hashV))), cellValue);
            secondSquaredDistance =
                hn::Min(secondSquaredDistance, hn::Max(nearestSquaredDistance, squaredDistance));
            nearestSquaredDistance = hn::Min(nearestSquaredDistance, squaredDistance);
        }
        storeFloats(outputKind == CellularOutput::Distance ? hn::Sqrt(nearestSquaredDistance) * cellSize
                    : outputKind == CellularOutput::EdgeDistance
                        ? (hn::Sqrt(secondSquaredDistance) - hn::Sqrt(nearestSquaredDistance)) * cellSize *
                              splatFloat(0.5F)
                        : cellValue * splatFloat(0x1p-24F),
                    output + i);
    }
}

void runWhiteNoiseKernel(uint32_t seed, const SamplePositions& positions, float* output) {
    for (size_t i = 0; i < positions.count; i += simdLaneCount) {
        const UintVector rowHash = mixHash(loadUints(positions.x + i) * splatUint(primeU) + splatUint(seed));
        const UintVector hash = mixHash(mixHash(rowHash ^ (loadUints(positions.z + i) * splatUint(primeV))));
        storeFloats(toSignedFloats(hn::ShiftRight<8>(hash)) * splatFloat(0x1p-24F), output + i);
    }
}

} // namespace
} // namespace voxplan::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxplan {

HWY_EXPORT(runNoise2DKernel);
HWY_EXPORT(runNoise3DKernel);
HWY_EXPORT(runNoise3DColumnKernel);
HWY_EXPORT(runGullyNoiseKernel);
HWY_EXPORT(runCellularNoiseKernel);
HWY_EXPORT(runWhiteNoiseKernel);

void sampleGradientNoise2D(const NoiseParameters& noise, const SamplePositions& positions,
                           const float* shiftX, const float* shiftZ, float* output) {
    HWY_DYNAMIC_DISPATCH(runNoise2DKernel)(noise, positions, shiftX, shiftZ, output);
}

void sampleGradientNoise3D(const NoiseParameters& noise, const SamplePositions& positions, float* output) {
    HWY_DYNAMIC_DISPATCH(runNoise3DKernel)(noise, positions, output);
}

void sampleGradientNoise3D(const NoiseParameters& noise, const SamplePositions& columns,
                           const SampleElevations& elevations, float* output) {
    HWY_DYNAMIC_DISPATCH(runNoise3DColumnKernel)(noise, columns, elevations, output);
}

float computeNoise3DBound(const NoiseParameters& noise) {
    // An octave is 1.5 times a weighted mean of three offsets, and each offset's mean is at most 0.5.
    constexpr double maxOctaveValue = 2.26;
    double sum = 0;
    double sumOfSquares = 0;
    double amplitude = 1;
    for (int octave = 0; octave < noise.octaveCount; ++octave) {
        sum += amplitude;
        sumOfSquares += amplitude * amplitude;
        amplitude *= noise.gain;
    }
    return static_cast<float>(noise.ridged ? 1.01 : maxOctaveValue * sum / std::sqrt(sumOfSquares));
}

void sampleCellularNoise(const NoiseParameters& noise, CellularOutput outputKind,
                         const SamplePositions& positions, const float* shiftX, const float* shiftZ,
                         float* output) {
    HWY_DYNAMIC_DISPATCH(runCellularNoiseKernel)(noise, outputKind, positions, shiftX, shiftZ, output);
}

void sampleGullyNoise(const NoiseParameters& noise, const SamplePositions& positions, const float* slopeX,
                      const float* slopeZ, float* output) {
    HWY_DYNAMIC_DISPATCH(runGullyNoiseKernel)(noise, positions, slopeX, slopeZ, output);
}

void sampleWhiteNoise(uint32_t seed, const SamplePositions& positions, float* output) {
    HWY_DYNAMIC_DISPATCH(runWhiteNoiseKernel)(seed, positions, output);
}

} // namespace voxplan
#endif
